// The patterns that the coach can name: threats and forks. Each is given as the lines involved,
// and there are none where the pattern is absent.
#pragma once

#include "tictactoe/rules/Position.h"

namespace tictactoe {

/// Those of `lines` that win the game, and not just a small board.
Lines gameLines(Lines lines);

/// The lines that the opponent could complete on a square, and cannot once it is taken.
Lines linesBlockedBy(const Position& position, Square square);

/// The fork that a move makes: two ways to win, which no reply answers.
Lines forkBy(const Position& position, Square square);

/// A fork that the opponent had ready, when the move leaves them none.
Lines forkStoppedBy(const Position& position, Square square);

/// The lines that a move leaves one mark short.
Lines newThreats(const Position& position, Square square);

}  // namespace tictactoe
