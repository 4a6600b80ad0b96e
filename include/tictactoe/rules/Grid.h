// The rules of Classic, Vanishing and Big: one square grid on which a run of marks wins.
#pragma once

#include <algorithm>

#include "tictactoe/rules/Lines.h"
#include "tictactoe/rules/Types.h"

namespace tictactoe {

/// With a `MarkLimit`, a side's oldest mark leaves as it places one beyond the limit.
template <unsigned Size, unsigned Run, unsigned MarkLimit = 0>
class Grid {
 public:
  static constexpr Shape shape{Size, 1};
  static constexpr bool canRepeat = MarkLimit > 0;
  static_assert(!canRepeat || shape.squares() <= 9, "a mark's age is kept as a decimal digit");

  explicit Grid(Side starter = Side::X) : toMove_(starter) {}

  Side toMove() const { return toMove_; }
  Outcome outcome() const { return outcome_; }
  Mask marksOf(Side side) const { return marks_[side]; }
  Mask freeSquares() const {
    return (bit(shape.squares()) - 1) & ~(marks_[Side::X] | marks_[Side::O]);
  }

  std::optional<Side> markAt(Square square) const {
    if (has(freeSquares(), square)) return {};
    return has(marks_[Side::X], square) ? Side::X : Side::O;
  }

  /// The mark that the next move of `side` removes.
  std::optional<Square> leavingNext(Side side) const {
    if (!canRepeat || ages_[side] < oldestDigit) return {};
    return ages_[side] / oldestDigit - 1;
  }

  /// The free squares on which `side` would win, were it to move.
  Mask winningSquares(Side side) const { return completions(staying(side)) & freeSquares(); }
  bool canWinNow() const { return winningSquares(toMove_) != 0; }

  /// Whether `side` has a line that is not blocked, and enough turns left to fill it.
  bool canStillWin(Side side) const {
    const int turns = (std::popcount(freeSquares()) + (side == toMove_ ? 1 : 0)) / 2;
    return canRepeat || std::ranges::any_of(Runs<Size, Run>::all, [&](Mask line) {
             return (line & marks_[other(side)]) == 0 &&
                    std::popcount(line & freeSquares()) <= turns;
           });
  }

  /// The squares that win at once or, if there are none, that stop the other side from doing so.
  Mask urgentSquares() const {
    const Mask wins = winningSquares(toMove_);
    return wins != 0 ? wins : winningSquares(other(toMove_));
  }

  Lines linesMadeBy(Side side, Square square) const {
    return Runs<Size, Run>::linesIn(staying(side) | bit(square));
  }
  Lines winningLines() const { return Runs<Size, Run>::linesIn(marks_[other(toMove_)]); }

  bool allows(Square square) const { return has(freeSquares(), square); }

  template <class Visitor>
  void forEachMove(Visitor visit) const {
    forEachBit(freeSquares(), visit);
  }

  void play(Square square) {
    const Mask kept = staying(toMove_);
    marks_[toMove_] = kept | bit(square);
    if constexpr (canRepeat) {
      ages_[toMove_] = static_cast<std::uint16_t>(ages_[toMove_] % oldestDigit * 10 + square + 1);
    }
    if (has(completions(kept), square)) {
      outcome_ = winFor(toMove_);
    } else if (freeSquares() == 0) {
      outcome_ = Outcome::Tie;
    }
    pass();
  }

  void pass() { toMove_ = other(toMove_); }
  void declareTie() { outcome_ = Outcome::Tie; }

  /// Numbers a position of at most nine squares, as the side to move sees it, below `keyCount()`.
  std::size_t key() const {
    if constexpr (canRepeat) return ages_[toMove_] * agesCount + ages_[other(toMove_)];
    return inBaseThree[marks_[toMove_]] + std::size_t{2} * inBaseThree[marks_[other(toMove_)]];
  }
  static constexpr std::size_t keyCount() {
    return canRepeat ? agesCount * agesCount : std::size_t{2} * inBaseThree.back() + 1;
  }

 private:
  static constexpr unsigned oldestDigit = [] {
    unsigned power = 1;
    for (unsigned i = 1; i < MarkLimit; ++i) power *= 10;
    return power;
  }();
  static constexpr std::size_t agesCount = std::size_t{oldestDigit} * 10;

  static Mask completions(Mask marks) {
    if constexpr (Size == 3 && Run == 3) return completionsOf3x3[marks];
    return Runs<Size, Run>::completions(marks);
  }

  Mask staying(Side side) const {
    const auto leaving = leavingNext(side);
    return leaving ? marks_[side] & ~bit(*leaving) : marks_[side];
  }

  PerSide<Mask> marks_;
  PerSide<std::uint16_t> ages_;  // a digit (square + 1) for each mark, oldest first
  Side toMove_;
  Outcome outcome_ = Outcome::Ongoing;
};

using Classic = Grid<3, 3>;
using Vanishing = Grid<3, 3, 3>;
using Big = Grid<5, 4>;

}  // namespace tictactoe
