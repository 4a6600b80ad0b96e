# One target a layer. Each links only to layers above it in this file.
function(add_layer name)
  add_library(tictactoe_${name} STATIC)
  add_library(tictactoe::${name} ALIAS tictactoe_${name})
  list(TRANSFORM ARGN REPLACE "(.+)" "${name}/\\1.cpp")
  target_sources(tictactoe_${name} PRIVATE ${ARGN})
endfunction()

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

add_layer(rules History Position Ultimate)
target_include_directories(tictactoe_rules PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_features(tictactoe_rules PUBLIC cxx_std_20)

add_layer(ai Analysis Book Coach Levels Phrases Search Solution Tactics TurningPoint)
target_link_libraries(tictactoe_ai PUBLIC tictactoe::rules)
target_compile_options(tictactoe_ai PRIVATE -fno-math-errno) # makes a square root one instruction

add_layer(game DoMove Match Names Notation Record SavedState ShowBoard StateFile Store TicTacToe)
target_link_libraries(tictactoe_game PUBLIC tictactoe::ai Threads::Threads
                                     PRIVATE nlohmann_json::nlohmann_json)

if(NOT TICTACTOE_PROGRAM)
  return()
endif()

find_package(CLI11 2 REQUIRED)
add_layer(console Analyze CommandLine Console)
target_link_libraries(tictactoe_console PUBLIC tictactoe::game PRIVATE CLI11::CLI11)
target_compile_definitions(tictactoe_console PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")

add_layer(ui App BoardView GameOverScreen Help Interaction MatchView MenuDemo MenuScreen Navigation
             NextGameScreen Page PlayingScreen Review ReviewScreen Session Widgets)
target_link_libraries(tictactoe_ui PUBLIC tictactoe::game)

find_package(Freetype REQUIRED)
add_layer(window Atlas Input Painter Preview Renderer Sfml Speaker Sprites Tones Typesetter Window)
target_link_libraries(tictactoe_window PUBLIC tictactoe::ui tictactoe_sfml
                                       PRIVATE Freetype::Freetype)
include(window/Sfml.cmake)
include(window/Assets.cmake)
if(TICTACTOE_X11)
  find_package(X11 REQUIRED)
  set(OpenGL_GL_PREFERENCE LEGACY) # the library that SFML itself loads
  find_package(OpenGL REQUIRED)
  target_sources(tictactoe_window PRIVATE window/DesktopX11.cpp)
  target_link_libraries(tictactoe_window PRIVATE X11::X11 OpenGL::GL)
else()
  target_sources(tictactoe_window PRIVATE window/DesktopPortable.cpp)
endif()

add_executable(tictactoe main.cpp)
target_link_libraries(tictactoe PRIVATE tictactoe::console tictactoe::window)
