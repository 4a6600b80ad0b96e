// A move tried out on a copy of a game: the coach judges it, and plays the best answer.
#pragma once

#include "tictactoe/coach/Explain.h"
#include "ui/toolkit/Task.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {

class Trial {
 public:
  using Explain = std::function<coach::Explanation(const std::stop_token&)>;

  Trial(TicTacToe game, Square square, Explain explain, Time now)
      : before_(game.history()),
        game_(std::move(game)),
        explain_(std::move(explain)),
        movedAt_(now) {
    game_.play(square);
  }

  void tick(Scheduler& scheduler) {
    if (answered_ || !said_.run(scheduler, explain_)) return;
    if (scheduler.sleepUntil(movedAt_ + pause)) return;
    answered_ = true;
    if (said()->line.size() == 1) return;
    game_.play(said()->line[1]);
    movedAt_ = scheduler.now;
  }

  const History& before() const { return before_; }
  const TicTacToe& game() const { return game_; }
  const std::optional<coach::Explanation>& said() const { return said_.result(); }

  /// The game as it stands, with the rest of a proven line as ghost marks.
  BoardLook look() const {
    BoardLook look = BoardLook::of(game_.history(), game_.length(), movedAt_);
    look.takesMoves = answered_;
    if (!said()) return look;
    const bool bad = said()->grade == coach::Grade::Mistake;
    look.notes.badge = {*said()->square, bad ? Badge::Kind::Mistake : Badge::Kind::Right};
    if (said()->verdict.kind == Verdict::Kind::Loss && !bad) look.notes.badge.reset();
    if (!answered_ || game_.isOver() || said()->verdict.moves == 0) return look;
    const auto played = static_cast<std::ptrdiff_t>(game_.length() - before_.length());
    look.notes.line.assign(said()->line.begin() + played, said()->line.end());
    look.notes.stakes = said()->stakes;
    return look;
  }

 private:
  static constexpr Time pause{700};

  History before_;
  TicTacToe game_;
  Explain explain_;
  Time movedAt_;
  bool answered_ = false;
  Task<coach::Explanation> said_;
};

}  // namespace tictactoe::ui
