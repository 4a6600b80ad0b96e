# One target a layer, made of every source in its folder. Each links only to layers above it here.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(tictactoe_${name} STATIC ${sources})
  add_library(tictactoe::${name} ALIAS tictactoe_${name})
endfunction()

find_package(Threads REQUIRED)

add_layer(rules)
target_include_directories(tictactoe_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(tictactoe_rules PUBLIC cxx_std_20)

add_layer(ai)
target_link_libraries(tictactoe_ai PUBLIC tictactoe::rules Threads::Threads)
# The network's loops are vectorised at this level, and are several times slower without it.
target_compile_options(tictactoe_ai PRIVATE $<$<NOT:$<OR:$<CONFIG:Debug>,$<BOOL:${MSVC}>>>:-O3>)

# Retrains that network: see docs/engine.md. It runs only on the machine that builds it.
add_executable(train EXCLUDE_FROM_ALL tools/train/Learner.cpp tools/train/Train.cpp)
target_include_directories(train PRIVATE .)
target_link_libraries(train PRIVATE tictactoe::ai)
target_compile_options(train PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O3 -march=native -ffast-math>)

add_layer(game)
target_link_libraries(tictactoe_game PUBLIC tictactoe::ai)

if(NOT TICTACTOE_PROGRAM)
  return()
endif()

find_package(fmt REQUIRED)
add_layer(coach)
target_link_libraries(tictactoe_coach PUBLIC tictactoe::game fmt::fmt)

find_package(nlohmann_json 3.10 REQUIRED)
find_package(SQLite3 3.24 REQUIRED)
add_layer(library)
target_link_libraries(tictactoe_library PUBLIC tictactoe::game
                      PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3 fmt::fmt)

find_package(CLI11 2 REQUIRED)
add_layer(console)
target_link_libraries(tictactoe_console PUBLIC tictactoe::coach tictactoe::library
                                        PRIVATE CLI11::CLI11)
target_compile_definitions(tictactoe_console PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")

add_layer(ui)
target_include_directories(tictactoe_ui PRIVATE .)
target_link_libraries(tictactoe_ui PUBLIC tictactoe::coach tictactoe::library)

add_subdirectory(window)

add_executable(tictactoe WIN32 main.cpp)
target_link_libraries(tictactoe PRIVATE tictactoe::console tictactoe::window)

# A Windows program either always has a console or never. So tictactoe.exe has none, and a terminal,
# which looks for .com first, finds the same program linked to have one.
if(WIN32)
  enable_language(RC)
  add_executable(tictactoe_terminal main.cpp)
  target_link_libraries(tictactoe_terminal PRIVATE tictactoe::console tictactoe::window)
  set_target_properties(tictactoe_terminal PROPERTIES OUTPUT_NAME tictactoe SUFFIX .com
                        PDB_NAME tictactoe_terminal ARCHIVE_OUTPUT_NAME tictactoe_terminal)
  add_dependencies(tictactoe tictactoe_terminal)
  foreach(program tictactoe tictactoe_terminal)
    target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/assets/windows/tictactoe.rc)
    target_link_options(${program} PRIVATE "$<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup;/MANIFEST:NO>")
  endforeach()
endif()

add_executable(find_puzzles EXCLUDE_FROM_ALL tools/FindPuzzles.cpp)
target_include_directories(find_puzzles PRIVATE .)
target_link_libraries(find_puzzles PRIVATE tictactoe::coach)
