cmake_minimum_required(VERSION 3.22)
project(tictactoe VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Tic-tac-toe that tells you why you lost")

option(TICTACTOE_PROGRAM "Build the game, and not only its model" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_TESTS "Build the tests and the benchmark" OFF)
option(TICTACTOE_STRICT "Treat warnings as errors" OFF)
include(CMakeDependentOption)
cmake_dependent_option(TICTACTOE_X11 "Ask X11 for what SFML lacks" ON "UNIX;NOT APPLE" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MSVC)
  add_compile_options(/W4 /permissive- /utf-8 /bigobj /constexpr:steps100000000
                      $<$<BOOL:${TICTACTOE_STRICT}>:/WX>)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
                      -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${TICTACTOE_STRICT}>:-Werror>)
endif()

include(GNUInstallDirs)
add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
  include(src/Package.cmake)
endif()

if(TICTACTOE_PROGRAM)
  add_subdirectory(assets)
endif()

if(TICTACTOE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
