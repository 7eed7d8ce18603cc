# Compiles data files into the program, so that it runs from anywhere. Sets embedded_sources.

file(GLOB embed_sources CONFIGURE_DEPENDS src/embed/*.c src/syntax/parse/*.c src/syntax/rewrite/*.c
     src/base/word_list.c)
add_executable(embed ${embed_sources})
target_link_libraries(embed PRIVATE quickjs PkgConfig::GLIB)
add_dependencies(embed probe_engine)

function(embed table)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  set(output ${PROJECT_BINARY_DIR}/generated/${table}.c)
  add_custom_command(OUTPUT ${output} COMMAND embed ${table} ${output} ${files}
                     WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DEPENDS embed ${files})
  set(embedded_sources ${embedded_sources} ${output} PARENT_SCOPE)
endfunction()

embed(embedded_data db/*.sql questions/*.json lessons/*.txt
      src/generate/patterns/*.txt src/present/page/*
      src/tutor/grade/props/*.js)
embed(embedded_libraries src/runtime/js/*.js src/hosts/*/js/*.js)
