// Plays on from a reviewed position. Nothing here is scored or saved.
#include "ui/play/GameInPlay.h"
#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

class PracticeScreen final : public Screen {
 public:
  explicit PracticeScreen(Session& session) : Screen(session) {
    // Someone who only watched takes the side to move.
    if (game_.humans() == 0) game_.seat(game_.position().toMove(), human);
  }

  void tick() override { play_.tick(); }

  void layOut(Page& page) override {
    MatchView view(game_, opened_.names, movedAt_);
    view.progress = "Practice: not scored";
    for (const Side side : sides) {
      if (!game_.isComputer(side)) view.cards[side].note.clear();
    }
    play_.layOut(page, std::move(view),
                 {{"done"},
                  "Done",
                  reporting(Trigger::Done),
                  primaryIf(game_.isOver(), Button::Look::Plain)});
    drawCornerButtons(page, *this, session_);
  }

  std::string title() const override { return titleOf(game_, opened_.score); }
  const TicTacToe* gameOnShow() const override { return &game_; }

 private:
  NamedGame opened_ = session_.gameToOpen.value();
  TicTacToe& game_ = opened_.game;
  Time movedAt_ = longAgo;
  GameInPlay play_{session_, game_, movedAt_, session_.preferences.goodMovesInPractice};
};

}  // namespace

std::unique_ptr<Screen> makePracticeScreen(Session& session) {
  return std::make_unique<PracticeScreen>(session);
}

}  // namespace tictactoe::ui
