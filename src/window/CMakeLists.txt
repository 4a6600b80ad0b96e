file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tictactoe_window STATIC ${sources})
add_library(tictactoe::window ALIAS tictactoe_window)

find_package(Freetype REQUIRED)
target_link_libraries(tictactoe_window PUBLIC tictactoe::ui tictactoe_sfml
                                       PRIVATE Freetype::Freetype)
target_include_directories(tictactoe_window PUBLIC ..)
include(Sfml.cmake)
include(Assets.cmake)
if(TICTACTOE_X11)
  find_package(X11 REQUIRED)
  set(OpenGL_GL_PREFERENCE LEGACY) # the library that SFML itself loads
  find_package(OpenGL REQUIRED)
  target_sources(tictactoe_window PRIVATE platform/X11.cpp)
  target_link_libraries(tictactoe_window PRIVATE X11::X11 OpenGL::GL)
else()
  target_sources(tictactoe_window PRIVATE platform/Portable.cpp)
endif()
