// What the game needs from the desktop and SFML does not give: a first frame before OpenGL is up,
// to sleep until something happens, and to know when the window needs painting. DesktopX11.cpp or
// DesktopPortable.cpp provides it.
#pragma once

#include "window/Mesh.h"
#include "window/Sfml.h"

namespace tictactoe::window {

class Desktop {
 public:
  /// Throws `NoWindow` where SFML would crash for want of a display.
  Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  /// Decides the window's size, and shows its first frame if that can be done without OpenGL.
  void open(const Mesh& first, const std::string& title);
  /// Gives the window to SFML, with the input that has waited for it.
  void handOver(sf::RenderWindow& window);
  void setFullScreen(bool full);

  struct Exposure {
    bool visible = true;
    bool needsPaint = false;
  };
  /// What has happened to the window since the last call.
  Exposure exposure();

  /// Returns at the timeout, if there is one, or when there may be an event.
  void wait(std::optional<ui::Time> timeout);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tictactoe::window
