find_package(X11 REQUIRED COMPONENTS Xtst Xdamage)

add_library(support STATIC support/Process.cpp support/Xvfb.cpp)
target_include_directories(support PUBLIC .)
target_link_libraries(support PRIVATE X11::Xtst X11::Xdamage)
target_compile_definitions(support PUBLIC TICTACTOE="$<TARGET_FILE:tictactoe>")
add_dependencies(support tictactoe)

add_subdirectory(bench)
