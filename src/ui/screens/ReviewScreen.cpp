// Steps through a game, with the coach's word on each move.
#include <fmt/core.h>

#include "tictactoe/coach/Review.h"
#include "ui/Screen.h"
#include "ui/toolkit/Task.h"
#include "ui/views/CoachPanel.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

class ReviewScreen final : public Screen {
 public:
  using Screen::Screen;

  void tick() override {
    if (session_.scheduler.thinking == std::launch::deferred) review_.waitFor(0);
    if (!review_.knows(0)) return;
    if (!ply_) goTo(review_.turningPoint().value_or(0));
    if (*ply_ == game_.length()) return;
    said_->run(session_.scheduler, [this, ply = *ply_](const std::stop_token& stop) {
      return review_.explain(ply, game_.moves()[ply], stop);
    });
  }

  void layOut(Page& page) override {
    const std::size_t ply = ply_.value_or(game_.length());
    BoardLook look = BoardLook::of(game_, ply);
    CoachPanel panel{
        fmt::format("Move {} of {}", std::min(ply + 1, game_.length()), game_.length()),
        {},
        {},
        {}};
    if (const auto& said = said_->result()) {
      panel.headline = said->headline;
      panel.text = said->detail;
      look.notes = {{}, said->line, said->lines, said->linesOf, review_.analysisAt(ply), {}};
    }
    const Handler practise = [this, ply] {
      session_.studied = {studied_.game.rewound(ply), studied_.names, studied_.score};
      report(Trigger::PracticeAsked);
    };
    panel.buttons = {{{"done"}, "Done", reporting(Trigger::Done)},
                     {{"practise"}, "Try again", practise, Button::Look::Primary}};
    page.onKey(Key::Left, [this, ply] { goTo(std::max<std::size_t>(ply, 1) - 1); });
    page.onKey(Key::Right, [this, ply] { goTo(std::min(ply + 1, game_.length())); });
    drawBoard(page, coachLayout(page).board, game_.at(ply), look);
    drawCoachPanel(page, panel);
  }

  std::string title() const override { return titleOf("Review", studied_.score); }
  const TicTacToe* gameOnShow() const override { return &studied_.game; }

 private:
  void goTo(std::size_t ply) {
    ply_ = ply;
    said_ = std::make_unique<Task<coach::Explanation>>();
  }

  StudiedGame studied_ = session_.studied.value();
  const History& game_ = studied_.game.history();
  coach::Review review_{studied_.game, session_.scheduler.wake};
  std::optional<std::size_t> ply_;
  std::unique_ptr<Task<coach::Explanation>> said_ = std::make_unique<Task<coach::Explanation>>();
};

}  // namespace

std::unique_ptr<Screen> makeReviewScreen(Session& session) {
  return std::make_unique<ReviewScreen>(session);
}

}  // namespace tictactoe::ui
