// Turns the keyboard's keys into the screens' own.
#pragma once

#include "window/Sfml.h"

namespace tictactoe::window {

class Input {
 public:
  std::optional<ui::Event> translate(const sfml::RawKey& raw);
  /// False for the text that a shortcut makes on some layouts.
  bool admits(const ui::Event& event);

 private:
  std::optional<sf::Keyboard::Key> held_;
  bool inShortcut_ = false;
};

}  // namespace tictactoe::window
