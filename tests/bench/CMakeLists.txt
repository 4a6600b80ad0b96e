# Built only on request: scripts/bench asks for it.
add_executable(bare_window EXCLUDE_FROM_ALL BareWindow.cpp)
target_link_libraries(bare_window PRIVATE tictactoe_sfml)
target_compile_definitions(bare_window PRIVATE FONT="${PROJECT_SOURCE_DIR}/assets/font/Manrope-Medium.ttf")
target_link_options(bare_window PRIVATE LINKER:--as-needed)

add_executable(bench EXCLUDE_FROM_ALL main.cpp Advice.cpp Coach.cpp Engine.cpp Frames.cpp Library.cpp Strength.cpp Windows.cpp)
target_link_libraries(bench PRIVATE tictactoe::window support)
target_include_directories(bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(bench PRIVATE BARE_WINDOW="$<TARGET_FILE:bare_window>")
add_dependencies(bench bare_window)
