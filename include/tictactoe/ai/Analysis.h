// What the engine knows about a position: the worth of every move, best play, and proofs.
#pragma once

#include "tictactoe/ai/Levels.h"

namespace tictactoe {

/// The coach's budget follows Expert's, between enough to be of use and few enough to feel
/// immediate.
constexpr std::uint32_t coachSimulations(std::uint32_t expert) {
  return std::clamp<std::uint32_t>(expert, 2'000, 120'000);
}

/// Exact on a solved board, else searched. Empty once the game is over.
Analysis analyze(const History& history, const Effort& effort);

/// A hint judges one position where a review judges dozens, so it gets this many of their budgets.
inline constexpr std::uint32_t hintFactor = 7;

Analysis analyzeForHint(const History& history, Effort coachEffort);

/// Best play from here. After a proven win or loss it runs to the end of the game, and otherwise
/// for a few moves. Empty once the game is over.
std::vector<Square> bestLine(const History& history, const Effort& effort);

/// The fewest of its own moves in which the side to move forces a win, if `maxMoves` are enough.
/// It is exact, but knows nothing of repetition. A stopped proof gives nothing.
std::optional<int> provenWinIn(const Position& position, int maxMoves,
                               const std::stop_token& stop = {});

}  // namespace tictactoe
