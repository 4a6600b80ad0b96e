# Installs the model for other CMake projects: find_package(tictactoe) gives tictactoe::game.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)

foreach(layer rules ai game)
  set_target_properties(tictactoe_${layer} PROPERTIES EXPORT_NAME ${layer})
  install(TARGETS tictactoe_${layer} EXPORT model COMPONENT model
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/tictactoe/${layer} COMPONENT model
          DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tictactoe)
endforeach()
install(FILES include/TicTacToe.h TYPE INCLUDE COMPONENT model)
install(EXPORT model NAMESPACE tictactoe:: DESTINATION ${package_dir} COMPONENT model)

file(CONFIGURE OUTPUT package/tictactoeConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/model.cmake)
]])
write_basic_package_version_file(package/tictactoeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_dir} COMPONENT model)
