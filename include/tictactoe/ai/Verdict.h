// What a move is worth to the side that plays it: proven, or estimated.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "tictactoe/rules/Types.h"

namespace tictactoe {

/// A proven result: 0 is a tie, and a win or a loss shrinks by one for each ply that it is away.
/// A larger value is always better, so a quick win and a slow loss are preferred.
using Value = std::int8_t;

constexpr Value winInPlies(int plies) { return static_cast<Value>(100 - plies); }
constexpr Value lossInPlies(int plies) { return static_cast<Value>(plies - 100); }
/// How far away a win or a loss is; 0 for a tie.
constexpr int pliesOf(Value value) { return value == 0 ? 0 : 100 - (value > 0 ? value : -value); }

/// The value of a move, given the value that the resulting position has for the opponent.
constexpr Value valueOfMoveTo(Value theirs) {
  return static_cast<Value>(-theirs + (theirs > 0 ? 1 : 0) - (theirs < 0 ? 1 : 0));
}

struct Verdict {
  enum class Kind : std::uint8_t { Win, Tie, Loss, Estimate };

  Kind kind = Kind::Tie;
  std::uint8_t moves = 0;     // that the winner still needs, this one included if it is theirs
  std::uint8_t percent = 50;  // of a point; a tie is half a point

  static constexpr Verdict proven(Value value) {
    if (value == 0) return {};
    const auto moves = static_cast<std::uint8_t>((pliesOf(value) + 1) / 2);
    return value > 0 ? Verdict{Kind::Win, moves, 100} : Verdict{Kind::Loss, moves, 0};
  }

  /// Stops short of 0 and 100 percent, which would claim a proof.
  static constexpr Verdict estimated(int percent) {
    return {Kind::Estimate, 0, static_cast<std::uint8_t>(std::clamp(percent, 1, 99))};
  }

  constexpr bool isProven() const { return kind != Kind::Estimate; }
  /// Orders verdicts from worst to best.
  constexpr int rank() const { return percent * 100 + (kind == Kind::Win ? -moves : moves); }

  bool operator==(const Verdict&) const = default;
};

struct JudgedMove {
  Square square = 0;
  Verdict verdict;

  bool operator==(const JudgedMove&) const = default;
};

/// Every legal move of a position, the best first.
using Analysis = std::vector<JudgedMove>;

inline void sortBestFirst(Analysis& analysis) {
  std::ranges::stable_sort(analysis, std::greater{},
                           [](const JudgedMove& move) { return move.verdict.rank(); });
}

}  // namespace tictactoe
