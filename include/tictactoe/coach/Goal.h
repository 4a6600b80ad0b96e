// What an exercise asks for, and the proof of which moves achieve it.
#pragma once

#include <stop_token>

#include "tictactoe/rules/History.h"

namespace tictactoe::coach {

struct Goal {
  enum class Kind : std::uint8_t { Win, Hold };
  static constexpr int toTheEnd = 0;

  Kind kind = Kind::Win;
  int moves = 1;  // of the player's own: to win within, or to hold for

  bool operator==(const Goal&) const = default;
};

constexpr Goal winIn(int moves) { return {Goal::Kind::Win, moves}; }
constexpr Goal holdFor(int moves) { return {Goal::Kind::Hold, moves}; }

/// With at most this many moves left for each side, a tie on Ultimate is proven in a moment.
inline constexpr int endgameMoves = 8;
bool isEndgame(const Position& position);

/// Every move that meets the goal, in reading order. Each is proven, never estimated. On Ultimate,
/// to hold is not to lose within `endgameMoves`, which is a tie only in an endgame.
std::vector<Square> rightMoves(const History& game, Goal goal, const std::stop_token& stop = {});

/// The other side's best move, when the player who has just moved still has `goal` to meet. It
/// spoils the goal if it can. If not, it loses as slowly as possible or sets a trap.
Square bestDefence(const History& game, Goal goal, const std::stop_token& stop = {});

}  // namespace tictactoe::coach
