// Monte Carlo tree search with proven wins and losses, for the boards that are too big to solve.
#pragma once

#include "tictactoe/ai/Levels.h"

namespace tictactoe {

/// Spends the budget on finding the best move of a position that is still in play.
JudgedMove searchBest(const Position& position, const Effort& effort);

/// Spreads half of the budget evenly, so that poor moves get a fair verdict too.
Analysis searchAll(const Position& position, const Effort& effort);

}  // namespace tictactoe
