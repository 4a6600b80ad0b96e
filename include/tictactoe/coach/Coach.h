// The verdict and the reason for a move. Hints, reviews, demos and --analyze all come from here.
#pragma once

#include "tictactoe/ai/Analysis.h"

namespace tictactoe {

struct Reason {
  /// From the most telling to the least.
  enum class Kind : std::uint8_t {
    Wins,
    Blocks,
    Forks,
    ForcesWin,
    StopsFork,
    TakesBoard,
    SavesBoard,
    Threatens,
    HoldsOut,
    KeepsTie,
    LooksBest,
    // Only a computer's own move has these.
    Random,
    Safe,
    Trap,
  };

  Kind kind = Kind::Random;
  Lines lines;                     // that the reason speaks of
  std::optional<Verdict> verdict;  // if the reason rests on one
};

struct Advice {
  Square square = 0;
  Reason reason;
};

/// The most telling thing that is true of a move which is among the best.
Reason explain(const Position& position, const JudgedMove& move);

/// The best move of an analysis that is not empty.
Advice advise(const Position& position, const Analysis& analysis);

/// The reason for which a computer made its choice.
Reason narrate(const Position& position, const Choice& choice);

}  // namespace tictactoe
