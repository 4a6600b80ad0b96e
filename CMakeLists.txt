cmake_minimum_required(VERSION 3.22)
project(tictactoe VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Tic-tac-toe that tells you why you lost")

option(TICTACTOE_PROGRAM "Build the game, and not only its model" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_TESTS "Build the tests and the benchmark" OFF)
option(TICTACTOE_STRICT "Treat warnings as errors" OFF)
string(COMPARE NOTEQUAL "${CMAKE_SYSTEM_NAME}" Darwin x11_is_usual)
option(TICTACTOE_X11 "Sleep on X11's sockets instead of polling SFML" ${x11_is_usual})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${TICTACTOE_STRICT}>:-Werror>)

add_subdirectory(src)

if(TICTACTOE_PROGRAM)
  add_subdirectory(assets)
endif()

if(TICTACTOE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
