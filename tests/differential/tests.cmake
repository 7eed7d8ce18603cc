# The real hosts keep to the model of time only on a quiet machine, so these run alone and try again.
add_test(NAME differential_node COMMAND node ${CMAKE_CURRENT_LIST_DIR}/node.mjs
                                        $<TARGET_FILE:simulate> --count 200 --tries 5)
add_test(NAME differential_node_26
         COMMAND ${PROJECT_SOURCE_DIR}/.deps/node-26/bin/node ${CMAKE_CURRENT_LIST_DIR}/node.mjs
                 $<TARGET_FILE:simulate> --count 200 --tries 5)
add_test(NAME differential_browser COMMAND node ${CMAKE_CURRENT_LIST_DIR}/browser.mjs
                                           $<TARGET_FILE:simulate> --count 30 --tries 5)
set_tests_properties(differential_node differential_node_26 differential_browser
                     PROPERTIES SKIP_RETURN_CODE 77 RUN_SERIAL ON)

add_test(NAME differential_failures
         COMMAND node ${CMAKE_CURRENT_LIST_DIR}/failures.mjs $<TARGET_FILE:simulate>)

add_test(NAME differential_work COMMAND node ${CMAKE_CURRENT_LIST_DIR}/work.mjs
                                        $<TARGET_FILE:simulate> --count 20 --tries 5)
set_tests_properties(differential_work PROPERTIES RUN_SERIAL ON)
