# A ZIP that runs where it is unpacked: the program, the DLLs that it loads, and their licences.
set(CPACK_GENERATOR ZIP)
install(TARGETS tictactoe tictactoe_terminal DESTINATION .)
install(FILES font/OFL.txt RENAME Manrope.txt DESTINATION licences)

# MSYS2 and vcpkg keep all their packages under one prefix, each with its licence.
cmake_path(GET SQLite3_INCLUDE_DIR PARENT_PATH prefix)
install(DIRECTORY ${prefix}/share/licenses/ DESTINATION licences OPTIONAL)
file(GLOB notices RELATIVE ${prefix}/share ${prefix}/share/*/copyright)
foreach(notice ${notices})
  cmake_path(GET notice PARENT_PATH package)
  install(FILES ${prefix}/share/${notice} RENAME ${package}.txt DESTINATION licences)
endforeach()

# This form works when cross-compiling too, where Windows' own DLLs are simply not found.
string(CONFIGURE [[
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
  set(CMAKE_OBJDUMP "@CMAKE_OBJDUMP@")
  set(folders "@prefix@/bin;@CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES@")
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:tictactoe>" DIRECTORIES ${folders}
       PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
       RESOLVED_DEPENDENCIES_VAR dlls UNRESOLVED_DEPENDENCIES_VAR part_of_windows)
  file(INSTALL ${dlls} DESTINATION "${CMAKE_INSTALL_PREFIX}")
]] copy_dlls @ONLY)
install(CODE "${copy_dlls}")
