// The model's board as text.
#include "TicTacToe.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe {
namespace {

void append(std::string& text, std::string_view label, std::size_t width, Ink ink) {
  text.append(width - label.size(), ' ');
  if (ink == Ink::Plain) {
    text += label;
    return;
  }
  if (label == "X" || label == "O") {
    text += label == "X" ? "\033[1;38;5;209m" : "\033[1;38;5;80m";
  } else {
    text += "\033[2m";
  }
  text += label;
  text += "\033[0m";
}

/// What the squares alone do not show.
std::string notesOn(const Position& position) {
  const Shape shape = position.shape();
  std::string notes;
  for (const Side side : sides) {
    std::string boards;
    for (unsigned cell = 0; shape.nested() && cell < shape.cells(); ++cell) {
      if (position.boardOutcome(cell) == winFor(side)) boards += ' ' + std::to_string(cell + 1);
    }
    if (!boards.empty()) {
      notes += std::string("Boards won by ") + letter(side) + ':' + boards + '\n';
    }
    if (const auto leaving = position.leavingNext(side); leaving && !position.isOver()) {
      notes +=
          letter(side) + (" on " + std::to_string(numberOf(*leaving, shape))) + " leaves next\n";
    }
  }
  return notes;
}

}  // namespace

void TicTacToe::showBoard(std::ostream& out, Ink ink) const {
  const Shape shape = position().shape();
  const unsigned span = shape.size * shape.inner;
  const std::size_t width = shape.squares() > 9 ? 2 : 1;
  std::string text;
  text.reserve(std::size_t{shape.squares()} * 6);
  for (unsigned row = 0; row < span; ++row) {
    if (shape.nested() && row > 0 && row % shape.inner == 0) {
      text += "-----------+------------+-----------\n";
    }
    for (unsigned column = 0; column < span; ++column) {
      if (column > 0) text += shape.nested() && column % shape.inner == 0 ? " | " : "  ";
      const Square square = shape.squareAt(row / shape.inner * shape.size + column / shape.inner,
                                           row % shape.inner * shape.inner + column % shape.inner);
      std::string label(1, board[square]);
      if (width > 1 && !position().markAt(square)) {
        const bool offered = !shape.nested() || position().allows(square);
        label = offered ? std::to_string(numberOf(square, shape)) : ".";
      }
      append(text, label, width, ink);
    }
    text += '\n';
  }
  out << text << notesOn(position());
}

}  // namespace tictactoe
