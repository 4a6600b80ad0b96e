// Plays a line of moves on a copy of a game, one at a time, slowly enough to follow.
#pragma once

#include "ui/toolkit/Scheduler.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {

class LineReplay {
 public:
  LineReplay(History from, std::vector<Square> line, Time now)
      : game_(std::move(from)), line_(std::move(line)), dueAt_(now + pause / 3) {}

  /// Plays the next move when it is due. Tells whether the line has ended and been seen.
  bool tick(Scheduler& scheduler) {
    if (scheduler.sleepUntil(dueAt_)) return false;
    if (played_ == line_.size()) return true;
    game_.play(line_[played_++]);
    movedAt_ = scheduler.now;
    dueAt_ = movedAt_ + (played_ == line_.size() ? pause * 2 : pause);
    scheduler.wakeBy(dueAt_);
    return false;
  }

  const Position& position() const { return game_.now(); }
  BoardLook look() const { return BoardLook::of(game_, game_.length(), movedAt_); }

 private:
  static constexpr Time pause{900};

  History game_;
  std::vector<Square> line_;
  std::size_t played_ = 0;
  Time dueAt_;
  Time movedAt_ = longAgo;
};

}  // namespace tictactoe::ui
