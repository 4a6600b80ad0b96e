// The time that a human has left for a move. It counts only while it is running.
#pragma once

#include "tictactoe/ui/Time.h"

namespace tictactoe::ui {

class MoveClock {
 public:
  explicit MoveClock(Time limit) : limit_(limit), left_(limit) {}

  /// Counts the time since the last call, if it was running then.
  void update(Time now, bool running) {
    if (running_) left_ -= now - updatedAt_;
    updatedAt_ = now;
    running_ = running;
  }
  /// Drops the time since the last update, for which the game was not on show.
  void skipPause() { running_ = false; }
  void refill() {
    left_ = limit_;
    running_ = false;
  }

  bool isRunning() const { return running_; }
  Time left() const { return left_; }
  float shareLeft() const { return static_cast<float>(left_ / limit_); }

 private:
  Time limit_;
  Time left_;
  Time updatedAt_{};
  bool running_ = false;
};

}  // namespace tictactoe::ui
