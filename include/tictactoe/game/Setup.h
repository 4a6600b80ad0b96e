// Who plays what: the choices that are made before a game or a match.
#pragma once

#include <chrono>
#include <string>

#include "tictactoe/ai/Levels.h"

namespace tictactoe {

/// A computer's level, or `human`.
using Player = std::optional<Level>;
inline constexpr Player human;

struct Setup {
  Variant variant = Variant::Classic;
  PerSide<Player> players;
  std::uint32_t simulations = defaultSimulations;
  Strength strength = startingStrength;  // Adaptive's dial

  bool operator==(const Setup&) const = default;
};

/// Who starts each game. When the sides take turns, X starts game 1, or else O.
enum class First : std::uint8_t { X, O, Alternate, AlternateO };

/// The number of games in a match, or `endless`.
using MatchLength = std::optional<std::uint32_t>;
inline constexpr MatchLength endless;
inline constexpr std::uint32_t maxGames = 1'000'000'000;

inline constexpr std::chrono::seconds maxMoveTime{3600};

struct MatchPlan {
  Setup setup;
  First first = First::Alternate;
  MatchLength games = 1;
  Seed seed = 0;
  PerSide<std::string> names{};  // of two humans, in UTF-8; empty where none was given
  std::optional<std::chrono::seconds> moveTime{};
  std::vector<Square> opening{};  // legal moves that game 1 starts after, off the record
  bool endsWhenDecided = false;   // once the leader can no longer be caught

  /// Games are numbered from 1.
  Side starterOf(std::uint64_t game) const {
    const Side opener = first == First::X || first == First::Alternate ? Side::X : Side::O;
    const bool alternates = first == First::Alternate || first == First::AlternateO;
    return alternates && game % 2 == 0 ? other(opener) : opener;
  }

  bool operator==(const MatchPlan&) const = default;
};

/// A seed from the system's entropy.
Seed freshSeed();

}  // namespace tictactoe
