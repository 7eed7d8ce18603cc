# Refuses a QuickJS on which an assumption of src/runtime/quickjs/ fails. Every build does this,
# with or without the tests, since a wrong assumption would give wrong answers and no error.

file(GLOB fence_sources CONFIGURE_DEPENDS src/runtime/quickjs/*.c)
add_executable(probes tests/runtime/probes.c ${fence_sources} src/base/os.c
               src/base/word_list.c)
target_compile_definitions(probes PRIVATE QUICKJS_VERSION="${QUICKJS_VERSION}")
target_link_libraries(probes PRIVATE quickjs PkgConfig::GLIB Threads::Threads)

add_custom_command(OUTPUT probes.passed COMMAND probes COMMAND ${CMAKE_COMMAND} -E touch probes.passed
                   DEPENDS probes COMMENT "Probing QuickJS ${QUICKJS_VERSION}")
add_custom_target(probe_engine DEPENDS probes.passed)
