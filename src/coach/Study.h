// Finds the facts about one move, with no words. The grids and Ultimate each have a file.
#pragma once

#include "tictactoe/ai/Verdict.h"
#include "tictactoe/coach/Fact.h"
#include "tictactoe/rules/Position.h"

namespace tictactoe::coach {

using Kind = Fact::Kind;

// These rest on the order in which `Fact::Kind` lists its values.
constexpr bool tellsMore(Kind kind, Kind than) { return kind < than; }
constexpr bool isAmong(Kind kind, Kind first, Kind last) { return first <= kind && kind <= last; }
constexpr bool endsGame(Kind kind) { return isAmong(kind, Kind::Wins, Kind::Fills); }
constexpr bool isQuiet(Kind kind) { return isAmong(kind, Kind::NoLineLeft, Kind::TakesSquare); }
constexpr bool cannotBeStopped(Kind kind) {
  return isAmong(kind, Kind::BlocksAndForks, Kind::AimsAtLeavingBlock);
}
constexpr bool takesBoard(Kind kind) {
  return isAmong(kind, Kind::TakesAndSpoils, Kind::TakesBoard);
}
constexpr bool forcesBlock(Kind kind) {
  return kind == Kind::BlockForks || kind == Kind::BlockThreatens;
}
/// It is about an Ultimate move's own board, and not about the next one.
constexpr bool isDeed(Kind kind) {
  return isAmong(kind, Kind::TakesAndSpoils, Kind::ThreatensBoard);
}
/// It is something that a move allows the opponent.
constexpr bool isFault(Kind kind) { return isAmong(kind, Kind::LeavesLineOpen, Kind::LetsIn); }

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
