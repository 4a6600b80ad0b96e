// Finds the move on which a finished game turned.
#pragma once

#include "tictactoe/coach/Coach.h"

namespace tictactoe {

struct TurningPoint {
  enum class Kind : std::uint8_t { Lost, WinSlipped, NoMistake };

  Kind kind = Kind::NoMistake;
  std::size_t ply = 0;  // moves played before it
  bool proven = true;
  bool flawless = true;  // no move was a mistake, not even in a game that was already decided

  Advice better;  // what the mover had instead
  Advice reply;   // what the move handed to the opponent, if it lost
};

/// Whether a move is worse than the best by more than a search's own noise.
bool isMistake(Variant variant, const Verdict& played, const Verdict& best);

/// Replaces the estimate for the move that was played with what the next position's analysis found,
/// which looked at that move alone and so saw further.
void addHindsight(Analysis& analysis, Square played, const Analysis& next);

/// `analyses` holds one for each position from which a move was made.
TurningPoint findTurningPoint(const History& game, std::span<const Analysis> analyses);

}  // namespace tictactoe
