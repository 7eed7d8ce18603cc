# What `cmake --install` and CPack ship. The program writes its own man page and completions.

include(GNUInstallDirs)

set(manual ${PROJECT_BINARY_DIR}/manual)
file(MAKE_DIRECTORY ${manual})
add_custom_command(
  TARGET loopdrill POST_BUILD
  COMMAND loopdrill manual --format man > ${manual}/loopdrill.1
  COMMAND loopdrill manual --format bash > ${manual}/loopdrill
  COMMAND loopdrill manual --format zsh > ${manual}/_loopdrill)

install(TARGETS loopdrill)
install(FILES ${manual}/loopdrill.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/loopdrill DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh reads vendor-completions under /usr, and site-functions under /usr/local.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/)usr$\" AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL ${manual}/_loopdrill DESTINATION \${CMAKE_INSTALL_PREFIX}/share/zsh/\${folder})")
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The loopdrill maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Short lessons, programs to predict or fix, and functions to write. A simulated
Node or browser event loop checks each answer and names the belief behind a
mistake, and spaced repetition brings the rule back.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ncurses-base) # the terminal descriptions
include(CPack)
