foreach(browser chromium firefox)
  add_test(NAME trace_page_${browser}
           COMMAND node ${CMAKE_CURRENT_LIST_DIR}/page.mjs $<TARGET_FILE:loopdrill> ${browser})
endforeach()
