// Turns SFML's events into the screens' own.
#pragma once

#include "window/Sfml.h"

namespace tictactoe::window {

class Input {
 public:
  /// The next event that matters, if one is waiting.
  std::optional<ui::Event> next(sf::Window& window);
  bool closed() const { return closed_; }

 private:
  std::optional<ui::Event> translate(const sfml::RawKey& key);

  std::optional<sf::Keyboard::Key> held_;
  bool closed_ = false;
};

}  // namespace tictactoe::window
