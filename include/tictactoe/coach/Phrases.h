// The coach's findings in words that a child can follow.
#pragma once

#include <string>

#include "tictactoe/coach/TurningPoint.h"
#include "tictactoe/game/Names.h"

namespace tictactoe {

/// "Wins in 2", "Tie", "Loses in 1" or "58%".
std::string inWords(const Verdict& verdict);

/// "blocks the top row".
std::string phrase(const Reason& reason, Shape shape);

/// "Blocks the top row".
std::string inWords(const Reason& reason, Shape shape);

/// "O blocks the top row".
std::string caption(const Position& before, const Reason& reason);

/// "Move 4 lost the game".
std::string headline(const TurningPoint& point);

/// "O allowed a fork", with the names given.
std::string cause(const TurningPoint& point, const History& game,
                  const PerSide<std::string>& names);

}  // namespace tictactoe
