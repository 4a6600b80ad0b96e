// Finds the facts about one move, with no words. The grids and Ultimate each have a file.
#pragma once

#include "tictactoe/ai/Verdict.h"
#include "tictactoe/coach/Fact.h"
#include "tictactoe/rules/Position.h"

namespace tictactoe::coach {

using Kind = Fact::Kind;

/// A move, with what the engine knows of it.
struct Study {
  Position before;
  Square square = 0;
  Verdict verdict;
  std::vector<Square> answers{};  // the best play that follows, if it was looked for
  bool repeats = false;           // it ties the game by repetition

  Side mover() const { return before.toMove(); }
  Position after() const { return before.after(square); }
  bool wins() const { return verdict.kind == Verdict::Kind::Win; }
  bool loses() const { return verdict.kind == Verdict::Kind::Loss; }
};

// Each list has the most telling fact first. The move must not end the game.

namespace grid {

/// What the move does. There is always something.
Facts meritsOf(const Study& move);
/// What the best answer makes of the move.
Facts faultsOf(const Study& move);
/// What a winning move that was not played would have done.
Fact missed(const Study& better);
/// The lines that the side which has just moved threatens, if no answer stops them all.
Lines unstoppableLines(const Position& position);
/// A square on which the side to move wins at once. There must be one.
Square winningSquare(const Position& position);
/// Whether two threats lie in one row of squares: three marks with both ends open.
bool isOpenThree(const Lines& lines);

}  // namespace grid

namespace ultimate {

/// What the move does in its own board, if anything, and then where it sends the opponent.
Facts meritsOf(const Study& move);
/// A board, or else a free move, that `side` gets in the best play after the move.
std::optional<Fact> gainOf(const Study& move, Side side);
/// What the best answer makes of the move, and what `better` does that the move does not.
Facts faultsOf(const Study& move, const Study& better);

}  // namespace ultimate

}  // namespace tictactoe::coach
