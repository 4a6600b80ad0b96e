// A finished game: the board stays, with the result and the move on which it turned.
#include "tictactoe/coach/Phrases.h"
#include "ui/Screen.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

constexpr Time demoLingers{3200};

class GameOverScreen final : public Screen {
 public:
  explicit GameOverScreen(Session& session) : Screen(session) {
    if (!session.review) session.review.emplace(session.game());
  }

  Next act(Command command) override {
    switch (command.action) {
      case Action::Menu: return Trigger::Left;
      case Action::Review: session_.paused = true; return Trigger::ReviewAsked;
      case Action::Pause: session_.paused = !session_.paused; return {};
      case Action::Undo: session_.undo(); return Trigger::GameBegan;
      case Action::Continue:
        if (!session_.isPractice()) return Trigger::ResultSeen;
        session_.endPractice();
        return Trigger::GameEnded;
      default: return {};
    }
  }

  Next tick() override {
    session_.review->advance(session_.clock);
    if (!session_.isDemo() || session_.paused) return {};
    // A demo waits for the review, so that the turning point is on show for the whole pause.
    if (!session_.review->turningPoint()) openedAt_ = session_.clock.now;
    return session_.clock.reached(openedAt_ + session_.paced(demoLingers))
               ? Next(Trigger::ResultSeen)
               : Next();
  }

  void layOut(Page& page) const override {
    const History& game = session_.game().history();
    const auto& point = session_.review->turningPoint();
    Heading heading = resultHeading(session_);
    if (point) {
      heading.detail = headline(*point) + ". " + causeOf(session_, *point);
    } else if (!isSolved(game.now().variant())) {
      heading.detail = session_.review->progress();
    }
    drawMatch(page, session_, heading, game.now(),
              BoardLook::of(game, game.length(), session_.movedAt));
    buttonRow(page, {session_.isDemo() ? pauseButton(session_) : Button{"Undo", Action::Undo},
                     {"Review", Action::Review},
                     {"Menu", Action::Menu},
                     {session_.isPractice() ? "Done" : "Continue", Action::Continue,
                      Button::Look::Primary}});
  }

  std::string status() const override {
    const Outcome outcome = session_.game().position().outcome();
    return isWin(outcome) ? labelOf(winnerOf(outcome)) + " wins" : "Tie";
  }
};

}  // namespace

std::unique_ptr<Screen> makeGameOverScreen(Session& session) {
  return std::make_unique<GameOverScreen>(session);
}

}  // namespace tictactoe::ui
