// The eight ways to turn or mirror a board, none of which changes a game.
#pragma once

#include "tictactoe/rules/Types.h"

namespace tictactoe {

inline constexpr unsigned symmetryCount = 8;

/// Where a symmetry takes a square. Symmetry 0 leaves it in place.
constexpr Square mirrored(Square square, Shape shape, unsigned symmetry) {
  const auto within = [symmetry](unsigned index, unsigned size) {
    const unsigned row = (symmetry & 1U) != 0 ? size - 1 - index / size : index / size;
    const unsigned column = (symmetry & 2U) != 0 ? size - 1 - index % size : index % size;
    return (symmetry & 4U) != 0 ? column * size + row : row * size + column;
  };
  return shape.squareAt(within(shape.cellOf(square), shape.size),
                        within(shape.placeInCell(square), shape.inner));
}

}  // namespace tictactoe
