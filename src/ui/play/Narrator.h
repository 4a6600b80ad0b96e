// Plays the computers' moves in a demo, each with the coach's commentary and at its own pace.
#pragma once

#include "tictactoe/coach/Explain.h"
#include "ui/toolkit/Task.h"

namespace tictactoe::ui {

class Narrator {
 public:
  /// Thinks about the next move, and plays it once `due` has come. Tells whether it did.
  bool playNext(TicTacToe& game, Scheduler& scheduler, Time due) {
    const auto step = next_.run(scheduler, [game](const std::stop_token& stop) {
      const Choice choice = game.think(stop);
      return Step{choice.square, coach::commentOn(game, choice, stop)};
    });
    if (scheduler.sleepUntil(due) || !step) return false;
    said_.resize(game.length());
    said_.push_back(step->commentary);
    game.play(step->square);
    next_.reset();
    return true;
  }

  /// Call when the game has changed in any other way.
  void forgetNext() { next_.reset(); }

  /// The commentary on the game's last move, if it has one.
  const coach::Commentary* onLastMove(const TicTacToe& game) const {
    const std::size_t moves = game.length();
    return moves > 0 && moves <= said_.size() && game.authorOf(moves - 1) == Author::Computer
               ? &said_[moves - 1]
               : nullptr;
  }

  /// It lingers on a telling move, and hurries past a forced one.
  Time pauseAfter(const TicTacToe& game) const {
    const coach::Commentary* last = onLastMove(game);
    if (last == nullptr) return Time{1300};
    if (last->moment == coach::Commentary::Moment::Forced) return Time{1100};
    return Time{last->moment == coach::Commentary::Moment::Telling ? 3600 : 1900};
  }

 private:
  struct Step {
    Square square;
    coach::Commentary commentary;
  };

  Task<Step> next_;
  std::vector<coach::Commentary> said_;  // for each move
};

}  // namespace tictactoe::ui
