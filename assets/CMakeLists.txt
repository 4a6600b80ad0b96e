# What is installed of the game, and its package: a ZIP on Windows, and otherwise a Debian one.
if(WIN32)
  include(windows/Package.cmake)
else()
  set(app_id org.tictactoe.TicTacToe)
  install(TARGETS tictactoe)
  install(FILES ${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES art/icon.svg RENAME ${app_id}.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES tictactoe.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES font/OFL.txt RENAME Manrope-OFL.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})
  set(CPACK_GENERATOR DEB)
endif()

# A package is for players, so it leaves out the component "model".
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} tictactoe Unspecified /)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The tictactoe maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Four boards and five levels, with hints and a review of each game.
It plays in a window or in a terminal.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
