// What the window gives the screens: plain input events.
#pragma once

#include <cstdint>
#include <string>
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

/// The wheel. Positive is down, and a touchpad gives parts of a notch.
struct Scrolled {
  float notches = 0;
};

enum class Key : std::uint8_t {
  Letter,
  Digit,
  KeypadDigit,
  Left,
  Right,
  Up,
  Down,
  Home,
  End,
  PageUp,
  PageDown,
  Tab,
  Enter,
  Space,
  Escape,
  Backspace,
  Delete,
  F1,
  F11
};

/// The only source of commands: one for each press, on any layout, and none with Alt or Super.
struct KeyPressed {
  Key key = Key::Letter;
  char symbol = 0;       // 'A' to 'Z' for a letter, and '0' to '9' for a digit
  bool control = false;  // Cmd on macOS
  bool shift = false;
  bool held = false;  // a repeat
};

/// Text, which only a text field uses. A key that makes text sends a `KeyPressed` as well.
struct Typed {
  char32_t character = 0;
};

/// Sent in place of Ctrl+V.
struct Pasted {
  static constexpr std::size_t maxBytes = std::size_t{64} * 1024;

  std::string utf8;
};

struct Resized {
  unsigned width = 0;
  unsigned height = 0;
};

/// The window manager's word. It comes before the `Resized` that it causes.
struct StyleChanged {
  bool fullScreen = false;
  bool maximised = false;

  bool operator==(const StyleChanged&) const = default;
};

struct FocusChanged {
  bool focused = true;
};

using Event = std::variant<PointerMoved, PointerPressed, PointerReleased, PointerLeft, Scrolled,
                           KeyPressed, Typed, Pasted, Resized, StyleChanged, FocusChanged>;

}  // namespace tictactoe::ui
