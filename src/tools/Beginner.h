// A model of a beginner, who goes by how moves look. The puzzle finder uses it to play plausible
// games, to tell which move is the obvious one, and to measure how hard a puzzle is.
#pragma once

#include "tictactoe/ai/Analysis.h"

namespace tictactoe::tools {

/// How good a move looks at a glance: it wins; it does not lose at once; it adds to or blocks the
/// fullest line, an own line before the other side's; it lies on many lines.
template <Rules R>
int appeal(const R& position, Square square) {
  const Side mover = position.toMove();
  R next = position;
  next.play(square);
  if (isWin(next.outcome())) return 1000;
  if (next.outcome() == Outcome::Ongoing && next.canWinNow()) return -1000;

  using Board = Runs<R::shape.nested() ? 3 : R::shape.size, R::shape.size == 5 ? 4 : 3>;
  PerSide<Mask> marks;
  unsigned place = square;
  if constexpr (R::shape.nested()) {
    place = R::shape.placeInCell(square);
    for (const Side side : sides) marks[side] = position.marksOf(side, R::shape.cellOf(square));
  } else {
    for (const Side side : sides) marks[side] = position.marksOf(side);
  }
  int points = 0;
  int fullest = 0;  // a beginner sees one line at a time
  for (const Mask line : Board::all) {
    if (!has(line, place)) continue;
    const int own = std::popcount(line & marks[mover]);
    const int theirs = std::popcount(line & marks[other(mover)]);
    if (own == 0 || theirs == 0) fullest = std::max({fullest, 2 * own + 1, 2 * theirs});
    ++points;
  }
  points += 20 * fullest;
  return points;
}

inline int appeal(const Position& position, Square square) {
  return position.visit([&](const auto& rules) { return appeal(rules, square); });
}

/// The moves of a position, the best-looking first.
inline std::vector<Square> byAppeal(const Position& position) {
  std::vector<std::pair<int, Square>> rated;
  for (const Square square : position.moves()) {
    rated.emplace_back(-appeal(position, square), square);
  }
  std::ranges::sort(rated);
  std::vector<Square> moves;
  moves.reserve(rated.size());
  for (const auto& [rating, square] : rated) moves.push_back(square);
  return moves;
}

/// One of the better-looking moves, and one that does not lose within `sight` moves if there is
/// one.
inline Square plausibleMove(const Position& position, int sight, Random& random) {
  std::vector<Square> moves = byAppeal(position);
  const Square obvious = moves.front();
  if (position.canWinNow()) return obvious;
  std::erase_if(moves,
                [&](Square move) { return provenWinIn(position.after(move), sight).has_value(); });
  if (moves.empty()) return obvious;
  return moves[random.below(random.below(moves.size()) + 1)];
}

/// Thinks ahead by trying the best-looking moves first, and counts the moves that it tries.
class Thinker {
 public:
  /// It gives up beyond this, where a person would too.
  static constexpr unsigned patience = 20'000;

  unsigned tries() const { return tries_; }

  /// Whether the side to move wins within `moves`.
  bool wins(const Position& position, int moves) {
    if (position.canWinNow()) return true;
    return moves > 1 && std::ranges::any_of(byAppeal(position), [&](Square move) {
             return ++tries_ < patience && loses(position.after(move), moves - 1);
           });
  }

  /// Whether the side to move is beaten within `moves` of the other's, whatever it plays.
  bool loses(const Position& position, int moves) {
    if (position.isOver() || position.canWinNow()) return false;
    return std::ranges::all_of(byAppeal(position), [&](Square move) {
      return ++tries_ < patience && wins(position.after(move), moves);
    });
  }

 private:
  unsigned tries_ = 0;
};

}  // namespace tictactoe::tools
