add_executable(syntax_dump ${CMAKE_CURRENT_LIST_DIR}/dump.c)
target_link_libraries(syntax_dump PRIVATE core)
add_test(NAME syntax_oracle
         COMMAND node ${CMAKE_CURRENT_LIST_DIR}/oracle.mjs $<TARGET_FILE:syntax_dump>
                 ${PROJECT_SOURCE_DIR}/tests/cases ${PROJECT_SOURCE_DIR}/src)

# Compiled here so that it stays current; its first lines say how to run it.
add_library(syntax_fuzz OBJECT ${CMAKE_CURRENT_LIST_DIR}/fuzz.c)
target_link_libraries(syntax_fuzz PRIVATE support)

add_executable(syntax_strip ${CMAKE_CURRENT_LIST_DIR}/strip.c)
target_link_libraries(syntax_strip PRIVATE core)
add_test(NAME syntax_types COMMAND node --no-warnings ${CMAKE_CURRENT_LIST_DIR}/types.mjs
                                   $<TARGET_FILE:syntax_strip>)
