// A lone human's wins, ties and losses against each level on each board.
#pragma once

#include "TicTacToe.h"

namespace tictactoe {

/// Signed, because an undo takes a game off again.
struct Tally {
  std::int64_t wins = 0;
  std::int64_t ties = 0;
  std::int64_t losses = 0;

  bool operator==(const Tally&) const = default;
};

struct Record {
  PerVariant<PerLevel<Tally>> against;

  /// What a game adds: nothing unless it is finished, unassisted and against the computer.
  static Record of(const TicTacToe& game);
  void add(const Record& change, int times = 1);

  bool operator==(const Record&) const = default;
};

}  // namespace tictactoe
