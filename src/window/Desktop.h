// The window, with what the game needs and SFML does not give. platform/ has one for each system.
#pragma once

#include "tictactoe/window/Window.h"
#include "window/Sfml.h"

namespace tictactoe::window {

class Desktop {
 public:
  virtual ~Desktop() = default;

  virtual void open(sf::Vector2u size) {
    sfml::open(window, size);
    const sf::Vector2i room = (sf::Vector2i(monitorSize) - sf::Vector2i(size)) / 2;
    window.setPosition(monitorCorner + sf::Vector2i(std::max(0, room.x), std::max(0, room.y)));
  }
  virtual void setFullScreen(bool full) = 0;  // only ever to the other state
  virtual void maximise() {}
  virtual ui::StyleChanged style() = 0;
  virtual bool isVisible() { return true; }
  virtual std::optional<sfml::RawEvent> poll() = 0;
  /// Sleeps until there may be an event, until `interrupt` on any thread, or for this long.
  virtual void wait(int milliseconds) = 0;
  virtual void interrupt() {}

  sf::RenderWindow window;
  sf::Vector2u monitorSize = sfml::desktopSize();
  sf::Vector2i monitorCorner;
  int refreshRate = 0;  // less than 2 if the monitor does not tell
};

/// Throws `NoWindow` where SFML would end the program for want of a display or of OpenGL.
std::unique_ptr<Desktop> connectToDesktop();
/// Keeps the sound libraries' complaints off standard error, for the calling thread alone.
void hushThisThread();

}  // namespace tictactoe::window
