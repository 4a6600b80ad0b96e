// The moves that each level chooses among on a solved board, worked out from the solution.
#pragma once

#include "Solution.h"
#include "tictactoe/ai/Levels.h"

namespace tictactoe {

/// Moves that a level likes equally.
struct Candidates {
  Mask squares = 0;
  bool areTraps = false;
  bool winSoon = false;  // with two lines at once, or sooner
};

enum class Alertness : std::uint8_t { Full, Slipping };

/// What `level` chooses among. Only Hard's alertness matters.
template <Solvable R>
Candidates candidates(const R& position, const History& history, Level level, Alertness alertness);

}  // namespace tictactoe
