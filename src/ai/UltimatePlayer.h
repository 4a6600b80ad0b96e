// Judges and chooses moves on Ultimate, with the tree search and, near the end, the prover.
#pragma once

#include "tictactoe/ai/Analysis.h"

namespace tictactoe {

/// Every move, the best first. Part of the budget is spread evenly, to be fair to the poor ones.
Analysis judgeMoves(const Ultimate& position, const Effort& effort);

/// Judges every move with one part in `hintFactor` of the budget, and spends the rest on the best.
Analysis judgeForHint(const Ultimate& position, const Effort& effort);

/// Spends the whole budget on finding the best move.
JudgedMove bestMove(const Ultimate& position, const Effort& effort);

/// A move at `effort.strength`, which is Medium's or more.
Choice chooseMove(const Ultimate& position, const Effort& effort);

}  // namespace tictactoe
