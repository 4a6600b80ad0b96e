// What the window gives the screens: plain input events.
#pragma once

#include <cstdint>
#include <variant>

#include "tictactoe/ui/Geometry.h"

namespace tictactoe::ui {

struct PointerMoved {
  Point at;
};
struct PointerPressed {
  Point at;
};
struct PointerReleased {
  Point at;
};
struct PointerLeft {};

enum class Key : std::uint8_t {
  Letter,
  Left,
  Right,
  Up,
  Down,
  Tab,
  Enter,
  Space,
  Escape,
  Backspace,
  F1,
  F11
};

struct KeyPressed {
  Key key = Key::Letter;
  char letter = 0;  // 'A' to 'Z'
  bool control = false;
  bool shift = false;
  bool held = false;  // a repeat
};

struct Typed {
  char32_t character = 0;
  bool onKeypad = false;
};

struct Resized {
  unsigned width = 0;
  unsigned height = 0;
};

struct FocusChanged {
  bool focused = true;
};

using Event = std::variant<PointerMoved, PointerPressed, PointerReleased, PointerLeft, KeyPressed,
                           Typed, Resized, FocusChanged>;

}  // namespace tictactoe::ui
