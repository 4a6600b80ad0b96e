// The one dial of strength, and where the fixed levels stand on it.
#pragma once

#include "tictactoe/ai/Levels.h"

namespace tictactoe {

/// A number for each of Easy, Medium, Hard and Expert.
using ByLevel = std::array<int, 4>;

inline constexpr ByLevel strengthOfLevels{0, 30, 65, fullStrength};

/// A setting that runs evenly from each level's value to the next one's.
constexpr int dialled(Strength strength, const ByLevel& values) {
  std::size_t upper = 1;
  while (upper < 3 && strength > strengthOfLevels[upper]) ++upper;
  const int way = strengthOfLevels[upper] - strengthOfLevels[upper - 1];
  return values[upper] -
         (values[upper] - values[upper - 1]) * (strengthOfLevels[upper] - strength) / way;
}

/// The same for a setting that must be whole, with values given in hundredths. It rounds up or
/// down by chance, so that over a game it still runs evenly.
constexpr int dialledByChance(Strength strength, const ByLevel& hundredths, Random& random) {
  return (dialled(strength, hundredths) + static_cast<int>(random.below(100))) / 100;
}

}  // namespace tictactoe
