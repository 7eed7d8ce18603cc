# The folders mirror src/. Each test_NAME.c is a GLib test program, and other tests register in a
# tests.cmake of their own.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(support PUBLIC PROJECT_DIR="${PROJECT_SOURCE_DIR}"
                                          LOOPDRILL_PATH="$<TARGET_FILE:loopdrill>")
target_link_libraries(support PUBLIC core)

file(GLOB test_sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_dependencies(${name} loopdrill)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

file(GLOB registrations CONFIGURE_DEPENDS */tests.cmake)
foreach(registration ${registrations})
  include(${registration})
endforeach()

# A test that hangs must fail. The slowest takes under a minute with the sanitizers.
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 600)
