// One game's moves and positions, and the one rule that needs them: repetition.
#pragma once

#include <span>
#include <unordered_map>

#include "tictactoe/rules/Position.h"

namespace tictactoe {

class History {
 public:
  explicit History(const Position& start = Position()) : positions_{start} {}

  const Position& now() const { return positions_.back(); }
  /// The position after the first `ply` moves.
  const Position& at(std::size_t ply) const { return positions_[ply]; }
  std::span<const Square> moves() const { return moves_; }
  std::size_t length() const { return moves_.size(); }

  /// The positions that have stood twice, so that reaching one again ties the game.
  std::vector<Position> nearRepeats() const;
  /// The same game, stopped after `ply` moves.
  History upTo(std::size_t ply) const;

  void restart(const Position& start);
  /// Plays a move that `now()` allows.
  void play(Square square);
  void takeBack();

 private:
  std::vector<Position> positions_;
  std::vector<Square> moves_;
  std::unordered_map<std::size_t, unsigned> occurrences_;
};

}  // namespace tictactoe
