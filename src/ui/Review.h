// The coach's reading of a finished game, filled in from the last move back.
#pragma once

#include "TicTacToe.h"
#include "tictactoe/coach/TurningPoint.h"
#include "ui/toolkit/Clock.h"

namespace tictactoe::ui {

class Review {
 public:
  explicit Review(const TicTacToe& game);

  void advance(Clock& clock);

  /// Empty until that position's turn has come.
  const Analysis& at(std::size_t ply) const { return analyses_[ply]; }
  /// Known once every move has been looked at.
  const std::optional<TurningPoint>& turningPoint() const { return point_; }
  /// "Reviewing: 12 of 40 moves".
  std::string progress() const;

 private:
  TicTacToe game_;
  std::vector<Analysis> analyses_;
  std::size_t remaining_;
  std::optional<Task<Analysis>> task_;
  std::optional<TurningPoint> point_;
};

}  // namespace tictactoe::ui
