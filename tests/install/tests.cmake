add_test(NAME install COMMAND ${CMAKE_CURRENT_LIST_DIR}/check ${PROJECT_BINARY_DIR})
add_test(NAME quickjs_source COMMAND ${CMAKE_CURRENT_LIST_DIR}/quickjs-source)
