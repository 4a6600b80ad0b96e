// Judges and chooses moves on Big, where everything can be proven.
#pragma once

#include "tictactoe/ai/Levels.h"

namespace tictactoe {

/// Every move's result and true distance. A move that a stop left unsolved gets 50%.
Analysis judgeMoves(const Big& position, const Effort& effort);

/// The first move of `judgeMoves`, found with less work.
JudgedMove bestMove(const Big& position, const Effort& effort);

/// A move at `effort.strength`, which is Medium's or more.
Choice chooseMove(const Big& position, const Effort& effort);

}  // namespace tictactoe
