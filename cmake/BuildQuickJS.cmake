# Fetches QuickJS's own source archive, and installs its library and header under PREFIX.
#   cmake -D PREFIX=FOLDER [-D URL=ARCHIVE -D SHA256=HASH] -P cmake/BuildQuickJS.cmake
cmake_minimum_required(VERSION 3.22)

if(NOT URL) # release 2025-09-13
  set(URL https://github.com/bellard/quickjs/archive/f1139494d18a2053630c5ed3384a42bb70db3c53.tar.gz)
  set(SHA256 0364fd5136857117c8204c2f0c203b71b25b9f025dc1a0605ea51f0fd7f92511)
endif()

set(work ${PREFIX}-source)
function(fail)
  file(REMOVE_RECURSE ${work})
  message(FATAL_ERROR ${ARGN})
endfunction()

file(REMOVE_RECURSE ${work})
file(DOWNLOAD ${URL} ${work}/archive TLS_VERIFY ON INACTIVITY_TIMEOUT 60 STATUS status)
list(POP_FRONT status code)
if(NOT code EQUAL 0)
  fail("Could not fetch ${URL}: ${status}")
endif()
file(SHA256 ${work}/archive hash)
if(NOT hash STREQUAL SHA256)
  fail("${URL} was not used, because its SHA-256 is ${hash} and not ${SHA256}.")
endif()

file(ARCHIVE_EXTRACT INPUT ${work}/archive DESTINATION ${work}/tree)
file(GLOB source ${work}/tree/*)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(COMMAND make -j${cores} libquickjs.a WORKING_DIRECTORY ${source}
                OUTPUT_VARIABLE log ERROR_VARIABLE log RESULT_VARIABLE code)
if(NOT code EQUAL 0)
  fail("QuickJS did not compile:\n${log}")
endif()

# The library goes last, since scripts/setup takes it as the sign of a whole installation.
file(COPY ${source}/quickjs.h DESTINATION ${PREFIX}/include/quickjs)
file(COPY ${source}/libquickjs.a DESTINATION ${PREFIX}/lib/quickjs)
file(REMOVE_RECURSE ${work})
