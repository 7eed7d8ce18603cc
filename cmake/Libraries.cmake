# Finds the libraries and gathers them in the `libraries` target.

# Loading these as shared libraries takes longer than simulating a puzzle does.
option(LOOPDRILL_STATIC "Link the libraries statically where the system has their archives" ON)

if(APPLE)
  set(LOOPDRILL_STATIC OFF) # GLib's archive needs the system's frameworks
  # The system's own versions of these are too old, so Homebrew keeps its own out of the way.
  execute_process(COMMAND brew --prefix OUTPUT_VARIABLE brew OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND CMAKE_PREFIX_PATH ${brew}/opt/readline ${brew}/opt/ncurses ${brew}/opt/sqlite ${brew})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.72)
pkg_check_modules(SYSTEM REQUIRED sqlite3 readline ncursesw libcjson libcmark gumbo yaml-0.1 glib-2.0)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

set(system_libraries ${CSV_LIBRARY} ${SYSTEM_LIBRARIES})
if(LOOPDRILL_STATIC)
  set(system_libraries)
  foreach(name csv ${SYSTEM_STATIC_LIBRARIES})
    find_library(archive lib${name}.a HINTS ${SYSTEM_LIBRARY_DIRS} NO_CACHE)
    if(archive AND NOT name MATCHES "^(m|dl|pthread)$")
      list(APPEND system_libraries ${archive})
    elseif(NOT name STREQUAL "z") # SQLite lists it, but only its shell uses it
      list(APPEND system_libraries ${name})
    endif()
    unset(archive)
  endforeach()
endif()

set(quickjs_prefixes ${PROJECT_SOURCE_DIR}/.deps/quickjs $ENV{CONDA_PREFIX})
find_path(QUICKJS_INCLUDE_DIR quickjs.h HINTS ${quickjs_prefixes} PATH_SUFFIXES include/quickjs quickjs)
find_library(QUICKJS_LIBRARY libquickjs.a HINTS ${quickjs_prefixes} PATH_SUFFIXES lib/quickjs quickjs)
if(NOT QUICKJS_INCLUDE_DIR OR NOT QUICKJS_LIBRARY)
  message(FATAL_ERROR "QuickJS 2025-04-26 or later was not found. Run scripts/setup to install it.")
endif()

# The header has no version, but the library names it in its memory report.
file(STRINGS ${QUICKJS_LIBRARY} quickjs_report REGEX "QuickJS memory usage -- ")
string(REGEX MATCH "[0-9]+-[0-9]+-[0-9]+" QUICKJS_VERSION "${quickjs_report}")
if(QUICKJS_VERSION STRLESS "2025-04-26")
  message(FATAL_ERROR "${QUICKJS_LIBRARY} is older than 2025-04-26. Run scripts/setup for a newer one.")
endif()
set_source_files_properties(src/sim/simulator.c PROPERTIES
                            COMPILE_DEFINITIONS QUICKJS_VERSION="${QUICKJS_VERSION}")

add_library(quickjs INTERFACE)
target_include_directories(quickjs SYSTEM INTERFACE ${QUICKJS_INCLUDE_DIR})
target_link_libraries(quickjs INTERFACE ${QUICKJS_LIBRARY} m)

add_library(libraries INTERFACE)
target_include_directories(libraries SYSTEM INTERFACE ${SYSTEM_INCLUDE_DIRS} ${CSV_INCLUDE_DIR})
target_link_directories(libraries INTERFACE ${SYSTEM_LIBRARY_DIRS})
target_link_libraries(libraries INTERFACE quickjs ${system_libraries} Threads::Threads)
