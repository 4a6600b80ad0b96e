// The computer's levels: how each of them chooses a move.
#pragma once

#include <stop_token>

#include "tictactoe/ai/Random.h"
#include "tictactoe/ai/Verdict.h"
#include "tictactoe/rules/History.h"

namespace tictactoe {

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Adaptive };

template <class T>
using PerLevel = EnumArray<Level, T, 5>;

/// The dial that Adaptive plays by: 0 moves at random, and `fullStrength` plays as Expert.
using Strength = std::uint8_t;
inline constexpr Strength startingStrength = 20;
inline constexpr Strength fullStrength = 100;

/// Adaptive's strength for the next game, after one that ended in `outcome` with a person on the
/// side `person`. It rises when they win and falls when they lose.
Strength adapted(Strength strength, Outcome outcome, Side person);

inline constexpr std::uint32_t defaultSimulations = 400'000;
inline constexpr std::uint32_t maxSimulations = 1'000'000'000;

/// How often Hard, on a solved board, looks no further than a win or a block.
inline constexpr unsigned hardSlipPercent = 30;

/// What one piece of thinking may use. A stopped search returns its best so far.
struct Effort {
  Seed seed = 0;
  std::uint32_t simulations = defaultSimulations;
  std::stop_token stop;
  Strength strength = startingStrength;  // only Adaptive reads it
};

struct Choice {
  Square square = 0;
  bool isTrap = false;  // of the squares that tie, it is the likeliest to draw a mistake
};

/// Whether the variant is solved, so that Expert and the coach are perfect on it.
bool isSolved(Variant variant);

/// A move for the side to move in a game that goes on. `effort.simulations` is Expert's budget.
Choice choose(const History& history, Level level, const Effort& effort);

}  // namespace tictactoe
