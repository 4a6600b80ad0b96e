// The one source of chance: a seed gives the same numbers on every platform.
#pragma once

#include <cstdint>

#include "tictactoe/rules/Mask.h"

namespace tictactoe {

using Seed = std::uint64_t;

/// SplitMix64. It is free to seed, so every move can have a stream of its own.
class Random {
 public:
  explicit constexpr Random(Seed seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return bits ^ bits >> 31U;
  }
  constexpr std::uint32_t dice() { return static_cast<std::uint32_t>(next()); }
  constexpr unsigned below(std::size_t count) {
    return scaleDice(dice(), static_cast<std::uint32_t>(count));
  }

 private:
  std::uint64_t state_;
};

/// The seed of the `index`th part of something: a match's game, or a game's move. A part's chance
/// then does not depend on what was undone, hinted or interrupted before it.
constexpr Seed branch(Seed seed, std::uint64_t index) {
  return Random(seed ^ index * 0xd1342543de82ef95).next();
}

}  // namespace tictactoe
