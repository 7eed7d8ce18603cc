add_test(NAME node_surface COMMAND node ${CMAKE_CURRENT_LIST_DIR}/node-surface.mjs
                                   $<TARGET_FILE:loopdrill>)
