add_test(NAME differential_scenarios COMMAND node ${CMAKE_CURRENT_LIST_DIR}/node.mjs $<TARGET_FILE:loopdrill>)
set_tests_properties(differential_scenarios PROPERTIES RUN_SERIAL ON)
