// Steps through a finished game with the verdict on every square.
#include "tictactoe/coach/Phrases.h"
#include "ui/Screen.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

class ReviewScreen final : public Screen {
 public:
  using Screen::Screen;

  Next act(Command command) override {
    switch (command.action) {
      case Action::Menu: return Trigger::Left;
      case Action::Review:
      case Action::Continue: return Trigger::ReviewDone;
      case Action::Undo: chosenPly_ = std::max<std::size_t>(ply(), 1) - 1; return {};
      case Action::Redo: chosenPly_ = std::min(ply() + 1, game().length()); return {};
      case Action::TryAgain:
        session_.practiseFrom(std::min(ply(), game().length() - 1));
        return Trigger::GameBegan;
      default: return {};
    }
  }

  Next tick() override {
    session_.review->advance(session_.clock);
    return {};
  }

  void layOut(Page& page) const override {
    const bool atEnd = ply() == game().length();
    BoardLook look = BoardLook::of(game(), ply());
    Heading heading = resultHeading(session_);
    if (!atEnd) {
      look.played = game().moves()[ply()];
      look.verdicts = review().at(ply());
      heading = {"Move " + std::to_string(ply() + 1) + " of " + std::to_string(game().length()),
                 ""};
      if (!look.verdicts.empty()) describeMove(heading, look);
    }
    if (!review().turningPoint()) {
      heading.detail += (heading.detail.empty() ? "" : " · ") + review().progress();
    }
    drawMatch(page, session_, heading, game().at(ply()), look);
    buttonRow(page, {{"Back", Action::Undo, enabledIf(ply() > 0)},
                     {"Forward", Action::Redo, enabledIf(!atEnd)},
                     {"Try again", Action::TryAgain, Button::Look::Primary},
                     {"Done", Action::Continue}});
  }

  std::string status() const override { return "Review"; }

 private:
  const History& game() const { return session_.game().history(); }
  const Review& review() const { return *session_.review; }

  /// The turning point, until the player steps away from it.
  std::size_t ply() const {
    const auto& point = review().turningPoint();
    return chosenPly_.value_or(point ? point->ply : game().length() - 1);
  }

  void describeMove(Heading& heading, BoardLook& look) const {
    const Position& position = game().at(ply());
    const JudgedMove& played = *std::ranges::find(look.verdicts, *look.played, &JudgedMove::square);
    const Verdict best = look.verdicts.front().verdict;
    if (!isMistake(position.variant(), played.verdict, best)) {
      const Reason reason = explain(position, played);
      heading.detail = caption(position, reason);
      look.lines = reason.lines;
      if (reason.kind == Reason::Kind::LooksBest && played.verdict != best) {
        heading.detail = labelOf(position.toMove()) + "'s move looks about as good as any";
      }
      return;
    }
    const Advice better = advise(position, look.verdicts);
    look.lines = better.reason.lines;
    look.suggested = better.square;
    const std::string merit = phrase(better.reason, position.shape());
    const auto& point = review().turningPoint();
    if (point && point->kind != TurningPoint::Kind::NoMistake && point->ply == ply()) {
      heading.title = headline(*point);
      // For these the cause has already named what the better square does.
      const bool told = better.reason.kind <= Reason::Kind::ForcesWin;
      heading.detail = causeOf(session_, *point) + " The yellow square " +
                       (told ? "was the best move" : merit) + '.';
    } else {
      heading.detail = nameOf(session_, position.toMove()) +
                       " had a better move. The yellow square " + merit + '.';
    }
  }

  std::optional<std::size_t> chosenPly_;
};

}  // namespace

std::unique_ptr<Screen> makeReviewScreen(Session& session) {
  return std::make_unique<ReviewScreen>(session);
}

}  // namespace tictactoe::ui
