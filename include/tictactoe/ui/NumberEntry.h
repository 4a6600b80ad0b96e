// Builds a square's number from digit keys.
#pragma once

#include "tictactoe/game/Notation.h"
#include "tictactoe/ui/Command.h"

namespace tictactoe::ui {

class NumberEntry {
 public:
  /// Gives the square once no further digit could follow. A number off the board is dropped.
  std::optional<Square> add(Command digit, Shape shape) {
    unsigned value = digit.value;
    // On boards of three, the keypad follows its own shape: 7 is top left.
    if (digit.action == Action::KeypadDigit && shape.size == 3 && value > 0) {
      value = (2 - (value - 1) / 3) * 3 + (value - 1) % 3 + 1;
    }
    const unsigned number = first_ * 10 + value;
    first_ = number > 0 && squareNumbered(number * 10 + 1, shape) ? number : 0;
    return first_ == 0 ? squareNumbered(number, shape) : std::nullopt;
  }

  /// Where the cursor waits for the second digit, if one is due.
  std::optional<Square> pending(Shape shape) const {
    if (first_ == 0) return {};
    return shape.squareAt(first_ - 1, shape.squaresPerCell() / 2);
  }

  unsigned firstDigit() const { return first_; }

 private:
  unsigned first_ = 0;
};

}  // namespace tictactoe::ui
