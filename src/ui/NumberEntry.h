// Builds a square's number from digit keys.
#pragma once

#include <utility>

#include "tictactoe/game/Notation.h"
#include "ui/toolkit/Command.h"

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
    if (!first_ && squareNumbered(std::max(value, 1U) * 10 + 1, shape)) {
      first_ = value;
      return {};
    }
    return squareNumbered(std::exchange(first_, {}).value_or(0) * 10 + value, shape);
  }

  std::optional<unsigned> firstDigit() const { return first_; }

  /// Where the cursor waits for the second digit.
  std::optional<Square> cursor(Shape shape) const {
    if (first_.value_or(0) == 0) return {};
    return shape.squareAt(*first_ - 1, shape.squaresPerCell() / 2);
  }

 private:
  std::optional<unsigned> first_;
};

}  // namespace tictactoe::ui
