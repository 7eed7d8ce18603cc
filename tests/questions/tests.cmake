add_test(NAME differential_generated COMMAND node ${CMAKE_CURRENT_LIST_DIR}/generated.mjs
                                             $<TARGET_FILE:simulate> --count 40 --tries 5)
set_tests_properties(differential_generated PROPERTIES SKIP_RETURN_CODE 77 RUN_SERIAL ON)
