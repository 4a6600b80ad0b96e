// A match's game in play, with its clock if it has one.
#include <fmt/core.h>

#include "ui/play/GameInPlay.h"
#include "ui/play/MoveClock.h"
#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

class PlayingScreen final : public Screen {
 public:
  explicit PlayingScreen(Session& session) : Screen(session) {
    session.progress().noteMet(game_.variant());
    const auto limit = current_.match().plan().moveTime;
    if (limit && game_.humans() == 2) clock_.emplace(*limit);
  }

  void tick() override {
    if (clock_) runClock();
    play_.tick();
    if (!game_.isOver()) return;
    if (!resumedOver_ && game_.counts()) noteResult();
    report(Trigger::GameEnded);
  }

  void layOut(Page& page) override {
    MatchView view(current_.match(), current_.movedAt);
    if (clock_) {
      view.cards[game_.position().toMove()].timeLeft = clock_->shareLeft();
      page.animating = page.animating || (clock_->isRunning() && !page.reducesMotion());
    }
    play_.layOut(page, std::move(view), {{"menu"}, "Menu", reporting(Trigger::MenuAsked)});
    drawCornerButtons(page, *this, session_);
    page.onKey('R', [this] {
      game_.markAssisted();
      askForReview({game_, current_.match().plan().names, current_.match().score(), true});
    });
  }

  std::string title() const override { return titleOf(game_, current_.match().score()); }
  const TicTacToe* gameOnShow() const override { return &game_; }
  void uncovered() override {
    if (clock_) clock_->skipPause();
  }

 private:
  void runClock() {
    const std::size_t moves = game_.length();
    if (std::exchange(clockedMoves_, moves) != moves) clock_->refill();
    const bool begun = moves > 0 && game_.authorOf(moves - 1) != Author::Given;
    clock_->update(session_.now(), begun && !game_.isOver() && session_.windowFocused);
    if (clock_->left() <= Time{0}) {
      playAtRandom();
      runClock();
    } else if (clock_->isRunning()) {
      session_.scheduler.wakeBy(session_.now() + std::min(clock_->left(), Time{500}));
    }
  }

  void playAtRandom() {
    const Side late = game_.position().toMove();
    const std::size_t ply = game_.length();
    play_.play(choose(game_.history(), Level::Easy, game_.effortAt(ply)).square, Author::Clock,
               fmt::format("{name} ran out of time, so a random move was played",
                           fmt::arg("name", namesIn(game_, current_.match().plan().names)[late])));
  }

  void noteResult() {
    const Variant variant = game_.variant();
    const Side side = *game_.loneHuman();
    const Level level = *game_.player(other(side));
    if (level == Level::Adaptive) {
      // An old match may have been played at another strength than the player has now.
      Strength& strength = session_.preferences.strength[variant];
      strength = adapted(strength, game_.position().outcome(), side);
    } else if (game_.position().outcome() == winFor(side)) {
      session_.save();
      current_.isFirstWin = session_.library.record()[variant][level].wins == 1;
    }
  }

  CurrentMatch& current_ = session_.current;
  TicTacToe& game_ = current_.game();
  GameInPlay play_{session_, game_, current_.movedAt, current_.showsGoodMoves};
  std::optional<MoveClock> clock_;
  std::size_t clockedMoves_ = 0;
  bool resumedOver_ = game_.isOver();  // a waiting match may stand at the end of a game
};

}  // namespace

std::unique_ptr<Screen> makePlayingScreen(Session& session) {
  return std::make_unique<PlayingScreen>(session);
}

}  // namespace tictactoe::ui
