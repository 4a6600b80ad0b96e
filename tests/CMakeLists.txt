find_package(Catch2 REQUIRED)
find_package(Freetype REQUIRED)
include(Catch)

add_library(font STATIC support/Font.cpp)
target_include_directories(font PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(font PRIVATE Freetype::Freetype)
target_compile_definitions(font PUBLIC ASSETS="${PROJECT_SOURCE_DIR}/assets")

# unit_tests holds every test that needs no window. While you work on one layer, a target such as
# ai_tests builds that layer's tests alone.
add_executable(unit_tests)
function(add_tests_of layer uses)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX FaultsTest) # it causes its faults through POSIX
  endif()
  add_library(${layer}_cases OBJECT ${sources})
  target_include_directories(${layer}_cases PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${layer}_cases PUBLIC tictactoe::${uses} Catch2::Catch2WithMain)
  target_compile_definitions(${layer}_cases PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  add_executable(${layer}_tests EXCLUDE_FROM_ALL)
  target_link_libraries(${layer}_tests PRIVATE ${layer}_cases)
  target_link_libraries(unit_tests PRIVATE ${layer}_cases)
endfunction()

add_tests_of(rules game)

add_tests_of(ai game)

add_tests_of(game game)

add_tests_of(coach ui)

add_tests_of(library library)
find_package(nlohmann_json REQUIRED)
target_link_libraries(library_cases PRIVATE nlohmann_json::nlohmann_json)

add_tests_of(ui ui)
target_link_libraries(ui_cases PUBLIC font)

catch_discover_tests(unit_tests PROPERTIES TIMEOUT 1200)

add_executable(driver Driver.cpp)
target_link_libraries(driver PRIVATE tictactoe::game)
add_test(NAME "A driver plays a game on the model alone" COMMAND driver)
set_tests_properties("A driver plays a game on the model alone"
                     PROPERTIES PASS_REGULAR_EXPRESSION "Computer is moving to .*Result: [XOT]")

# These need Clang, and are built only on request: see the "fuzz" preset.
foreach(fuzzer FuzzGame FuzzMoves FuzzSave)
  add_executable(${fuzzer} EXCLUDE_FROM_ALL fuzz/${fuzzer}.cpp)
  target_include_directories(${fuzzer} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${fuzzer} PRIVATE tictactoe::library nlohmann_json::nlohmann_json font)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()

# The rest runs the real program under Xvfb.
if(WIN32 OR APPLE)
  return()
endif()

find_package(X11 REQUIRED COMPONENTS Xtst Xdamage)
add_library(support STATIC support/Process.cpp support/Xvfb.cpp)
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC font PRIVATE X11::Xtst X11::Xdamage)
target_compile_definitions(support PUBLIC TICTACTOE="$<TARGET_FILE:tictactoe>")
add_dependencies(support tictactoe)

file(GLOB sources CONFIGURE_DEPENDS program/*.cpp window/*.cpp)
if(NOT TICTACTOE_X11) # SFML alone does not give what these ask for
  list(FILTER sources EXCLUDE REGEX "(Desktop|Keyboard)Test")
endif()
add_executable(program_tests ${sources})
target_link_libraries(program_tests PRIVATE tictactoe::window support Catch2::Catch2WithMain)
target_compile_definitions(program_tests PRIVATE TICTACTOE_X11=$<BOOL:${TICTACTOE_X11}>)
catch_discover_tests(program_tests PROPERTIES TIMEOUT 1200 RESOURCE_LOCK displays)

add_subdirectory(bench)
