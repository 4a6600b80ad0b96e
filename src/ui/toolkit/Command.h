// What a click or a key asks for, once it no longer matters which it was.
#pragma once

#include <cstdint>

namespace tictactoe::ui {

enum class Action : std::uint8_t {
  // Anywhere
  Menu,
  Help,
  Mute,
  FullScreen,
  Quit,
  SetMuted,
  SetMotion,
  // On the menu
  SetMode,
  SetVariant,
  SetLevel,
  SetSide,
  SetLevelX,
  SetLevelO,
  SetGames,
  EditNameX,
  EditNameO,
  Play,
  Resume,
  // In a match
  Square,
  Digit,
  KeypadDigit,
  Undo,
  Redo,
  Hint,
  Verdicts,
  Review,
  TryAgain,
  Continue,
  // In a demo
  Pause,
  Step,
  Speed,
  TakeOver,
};

struct Command {
  Action action = Action::Menu;
  unsigned value = 0;  // a square, a digit, a choice's index or a character

  bool operator==(const Command&) const = default;
};

/// The character that an edit command carries to erase.
inline constexpr unsigned backspace = '\b';

}  // namespace tictactoe::ui
