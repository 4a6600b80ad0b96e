// What makes the prover quick enough to solve Big from any position.
#pragma once

#include "Prover.h"

namespace tictactoe {

/// What the prover needs to know about Big.
struct BigGuide {
  using Board = Big;

  static std::uint64_t keyOf(const Big& position);
  static int listMoves(const Big& position, Side attacker, int moves, MoveQueue& queue);
};

/// All of these share one table. It holds only facts, so it changes how soon an answer comes, and
/// never what `valueOf` says of the result or `quickest` of the distance.
Prover<BigGuide> bigProver(const std::stop_token& stop);

/// How good each square looks: a win or a block most of all, and then by the lines through it.
std::vector<int> appealOfSquares(const Big& position);

}  // namespace tictactoe
