// Turns the keyboard's keys into the screens' own.
#pragma once

#include "window/Sfml.h"

namespace tictactoe::window {

class Input {
 public:
  std::optional<ui::Event> translate(const sfml::RawKey& raw);
  /// For when the focus goes, and a key's release with it.
  void letGo() { held_.reset(); }

 private:
  std::optional<sf::Keyboard::Key> held_;
};

}  // namespace tictactoe::window
