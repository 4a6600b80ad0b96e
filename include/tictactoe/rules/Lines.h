// Finds runs of marks on a square bitboard, in all four directions at once.
#pragma once

#include <optional>
#include <vector>

#include "tictactoe/rules/Mask.h"

namespace tictactoe {

/// A run of cells, which wins the game, or of squares `within` one cell, which wins that cell.
struct Line {
  Mask members = 0;
  std::optional<unsigned> within;

  bool operator==(const Line&) const = default;
};

using Lines = std::vector<Line>;

template <unsigned Size, unsigned Run>
class Runs {
 public:
  /// Every square, free or not, that would give `marks` a run.
  static constexpr Mask completions(Mask marks) {
    Mask found = 0;
    for (const auto [step, starts] : directions) {
      for (unsigned gap = 0; gap < Run; ++gap) {
        Mask runs = starts;
        for (unsigned i = 0; i < Run; ++i) runs &= i == gap ? runs : marks >> i * step;
        found |= runs << gap * step;
      }
    }
    return found;
  }

  /// Whether `marks` hold a run.
  static constexpr bool anyIn(Mask marks) { return (completions(marks) & marks) != 0; }

  /// The runs in `marks`. One that is longer than it needs to be is a single line.
  static Lines linesIn(Mask marks, std::optional<unsigned> within = {}) {
    Lines lines;
    for (const Direction direction : directions) {
      Mask runs = direction.starts;
      for (unsigned i = 0; i < Run; ++i) runs &= marks >> i * direction.step;
      forEachBit(runs & ~(runs << direction.step), [&](unsigned start) {
        Mask members = 0;
        for (; has(runs, start); start += direction.step) {
          for (unsigned i = 0; i < Run; ++i) members |= bit(start + i * direction.step);
        }
        lines.push_back({members, within});
      });
    }
    return lines;
  }

 private:
  struct Direction {
    unsigned step;  // from one square of a run to the next
    Mask starts;    // the squares from which a run stays on the board
  };

  static constexpr std::array<Direction, 4> directions = [] {
    std::array<Direction, 4> four{{{1, 0}, {Size, 0}, {Size + 1, 0}, {Size - 1, 0}}};
    for (unsigned square = 0; square < Size * Size; ++square) {
      const bool fitsRight = square % Size + Run <= Size;
      const bool fitsLeft = square % Size + 1 >= Run;
      const bool fitsDown = square / Size + Run <= Size;
      if (fitsRight) four[0].starts |= bit(square);
      if (fitsDown) four[1].starts |= bit(square);
      if (fitsDown && fitsRight) four[2].starts |= bit(square);
      if (fitsDown && fitsLeft) four[3].starts |= bit(square);
    }
    return four;
  }();

 public:
  /// Every place on the board where a run fits.
  static constexpr auto all = [] {
    constexpr std::size_t starts = Size - Run + 1;
    std::array<Mask, 2 * starts*(Size + starts)> runs{};
    std::size_t count = 0;
    for (const Direction direction : directions) {
      for (Mask rest = direction.starts; rest != 0; rest &= rest - 1, ++count) {
        for (unsigned i = 0; i < Run; ++i) runs[count] |= bit(lowest(rest) + i * direction.step);
      }
    }
    return runs;
  }();
};

/// `Runs<3, 3>::completions` for every mask, because 3x3 boards are in all the hot loops.
inline constexpr auto completionsOf3x3 = [] {
  std::array<std::uint16_t, 512> table{};
  for (Mask marks = 0; marks < table.size(); ++marks) {
    table[marks] = static_cast<std::uint16_t>(Runs<3, 3>::completions(marks));
  }
  return table;
}();

}  // namespace tictactoe
