// A finished game: the board stays, with the result and what the winner did well.
#include <fmt/core.h>

#include "ui/play/GameInPlay.h"
#include "ui/views/Celebration.h"
#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

class GameOverScreen final : public Screen {
 public:
  using Screen::Screen;

  void layOut(Page& page) override {
    MatchView view(match_, current_.movedAt);
    const auto champion = match_.isOver() ? match_.score().leader() : std::nullopt;
    if (champion && match_.plan().games > 1U) {
      view.title = say(winsMatch, game_, match_.plan().names, *champion);
      view.titleSide = champion;
    }
    if (current_.isFirstWin) noteFirstWin(view);
    if (const Strength next = match_.strengthAfterGame(); next != game_.strength()) {
      view.cards[other(*game_.loneHuman())].note =
          fmt::format("Was {}, now {}", game_.strength(), next);
    }
    view.draw(page);

    const Handler undo = [this] {
      game_.undo();
      current_.movedAt = longAgo;
      current_.isFirstWin = false;
      report(Trigger::GameBegan);
    };
    const Handler review = [this] { askForReview({game_, match_.plan().names, match_.score()}); };
    buttonRow(page, {{{"menu"}, "Menu", reporting(Trigger::MenuAsked)},
                     undoButton(page, game_.canUndo(), undo),
                     {{"review"}, "Review", review, Button::Look::Plain, 'R'},
                     {{"continue"},
                      "Continue",
                      reporting(Trigger::ResultSeen),
                      Button::Look::Primary,
                      noKey,
                      2}});
    drawCornerButtons(page, *this, session_);
    if (isCelebrated(match_) && !page.reducesMotion()) {
      drawConfetti(page, *champion, current_.movedAt);
    }
  }

  std::string title() const override { return titleOf(game_, match_.score()); }
  const TicTacToe* gameOnShow() const override { return &game_; }

 private:
  void noteFirstWin(MatchView& view) {
    const Side computer = other(*game_.loneHuman());
    const Level level = *game_.player(computer);
    view.detail = fmt::format("Your first win against {level}! {praise}",
                              fmt::arg("level", labelOf(level)), fmt::arg("praise", view.detail));
    if (level == Level::Expert) return;
    const auto next = static_cast<Level>(static_cast<int>(level) + 1);
    const Handler stepUp = [this, computer, next] {
      MatchPlan plan = match_.plan();
      plan.opening.clear();
      plan.setup.players[computer] = session_.preferences.level = next;
      current_.start(plan);
      report(Trigger::GameBegan);
    };
    view.offer = Button{{"next level"}, fmt::format("Try {}", labelOf(next)), stepUp};
  }

  CurrentMatch& current_ = session_.current;
  const Match& match_ = current_.match();
  TicTacToe& game_ = current_.game();
};

}  // namespace

std::unique_ptr<Screen> makeGameOverScreen(Session& session) {
  return std::make_unique<GameOverScreen>(session);
}

}  // namespace tictactoe::ui
