add_test(NAME import_siblings COMMAND node ${CMAKE_CURRENT_LIST_DIR}/siblings.mjs
                                      $<TARGET_FILE:loopdrill>)
