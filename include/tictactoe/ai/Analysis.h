// Judges every move of a position.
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

}  // namespace tictactoe
