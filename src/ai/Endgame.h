// What makes the prover quick enough to settle Ultimate's endgames.
#pragma once

#include "Prover.h"

namespace tictactoe {

/// What the prover needs to know about Ultimate. Its work is counted in positions.
struct UltimateGuide {
  using Board = Ultimate;

  static std::uint64_t keyOf(const Ultimate& position);
  static int listMoves(const Ultimate& position, Side attacker, int moves, MoveQueue& queue);
};

/// The free squares of the boards that are open.
unsigned squaresLeft(const Ultimate& position);

}  // namespace tictactoe
