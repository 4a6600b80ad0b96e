#include "ui/Review.h"

#include "ui/Thinking.h"

namespace tictactoe::ui {

Review::Review(const TicTacToe& game)
    : game_(game), analyses_(game.history().length() + 1), remaining_(game.history().length()) {}

void Review::advance(Clock& clock) {
  while (remaining_ > 0) {
    auto analysis = clock.await(task_, analyzing(game_, remaining_ - 1));
    if (!analysis) return;
    addHindsight(*analysis, game_.history().moves()[remaining_ - 1], analyses_[remaining_]);
    analyses_[--remaining_] = std::move(*analysis);
  }
  if (!point_) point_ = findTurningPoint(game_.history(), analyses_);
}

std::string Review::progress() const {
  const std::size_t moves = game_.history().length();
  return "Studying the game: " + std::to_string((moves - remaining_) * 100 / moves) + '%';
}

}  // namespace tictactoe::ui
