find_package(Catch2 REQUIRED)
find_package(X11 REQUIRED COMPONENTS Xtst Xdamage)
include(Catch)

add_library(support STATIC support/Process.cpp support/Xvfb.cpp)
target_include_directories(support PUBLIC .)
target_link_libraries(support PRIVATE X11::Xtst X11::Xdamage)
target_compile_definitions(support PUBLIC TICTACTOE="$<TARGET_FILE:tictactoe>")
add_dependencies(support tictactoe)

add_executable(unit_tests
  rules/RulesTest.cpp
  ai/CoachTest.cpp ai/LevelsTest.cpp ai/SearchTest.cpp
  game/ModelTest.cpp game/SaveTest.cpp
  ui/InputTest.cpp ui/MonkeyTest.cpp ui/ScreensTest.cpp ui/TeachingTest.cpp)
target_include_directories(unit_tests PRIVATE .)
target_link_libraries(unit_tests PRIVATE tictactoe::ui Catch2::Catch2WithMain)
target_compile_definitions(unit_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
catch_discover_tests(unit_tests PROPERTIES TIMEOUT 600)

add_executable(program_tests program/TerminalTest.cpp program/WindowTest.cpp
                             window/PainterTest.cpp window/TonesTest.cpp)
target_link_libraries(program_tests PRIVATE tictactoe::window support Catch2::Catch2WithMain)
target_compile_definitions(program_tests PRIVATE TICTACTOE_X11=$<BOOL:${TICTACTOE_X11}>)
catch_discover_tests(program_tests PROPERTIES TIMEOUT 600 RESOURCE_LOCK displays)

add_executable(driver game/Driver.cpp)
target_link_libraries(driver PRIVATE tictactoe::game)
add_test(NAME "A driver plays a game on the model alone" COMMAND driver)
set_tests_properties("A driver plays a game on the model alone"
                     PROPERTIES PASS_REGULAR_EXPRESSION "Computer is moving to .*Result: [XOT]")

# These need Clang, and are built only on request: see the "fuzz" preset.
foreach(fuzzer FuzzMoves FuzzSave)
  add_executable(${fuzzer} EXCLUDE_FROM_ALL fuzz/${fuzzer}.cpp)
  target_include_directories(${fuzzer} PRIVATE .)
  target_link_libraries(${fuzzer} PRIVATE tictactoe::ui)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()

add_subdirectory(bench)
