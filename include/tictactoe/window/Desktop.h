// What the game needs from the desktop and SFML does not give: to sleep until something happens,
// and to know when the window needs painting. DesktopX11.cpp or DesktopPortable.cpp provides it.
#pragma once

#include "tictactoe/window/Sfml.h"

namespace tictactoe::window {

class Desktop {
 public:
  /// Throws `NoWindow` where SFML would crash for want of a display.
  Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  void attach(sf::RenderWindow& window, sf::Vector2u minSize);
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
