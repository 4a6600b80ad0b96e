// The show: two computers play a match, and the coach's commentary is the headline.
#include <fmt/core.h>

#include "ui/play/Narrator.h"
#include "ui/views/Chrome.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

using library::Speed;

constexpr Time resultLingers{4000};
constexpr Time ruleLingers{5000};
constexpr Time pointerRests{4000};
constexpr Time controlsFade{400};

class DemoScreen final : public Screen {
 public:
  using Screen::Screen;

  void tick() override {
    if (paused_ && !stepAsked_) return;
    const Time due = stepAsked_
                         ? longAgo
                         : changedAt_ + pause() / library::speedFactor[session_.preferences.speed];
    if (!game_.isOver()) {
      if (!narrator_.playNext(game_, session_.scheduler, due)) return;
      current_.movedAt = session_.now();
      session_.announceMove(game_);
    } else if (session_.scheduler.sleepUntil(due)) {
      return;
    } else if (current_.match().isOver()) {
      return report(Trigger::ResultSeen);
    } else {
      current_.nextGame();
    }
    changedAt_ = session_.now();
    stepAsked_ = false;
    tick();  // to start on whatever comes next
  }

  void layOut(Page& page) override {
    MatchView view(current_.match(), current_.movedAt);
    if (current_.isTouring()) {
      view.progress = labelOf(game_.variant());
      for (MatchView::Card& card : view.cards.slots) card.wins.reset();
    }
    if (!game_.isOver()) narrate(view);
    const bool resting =
        !paused_ && !session_.scheduler.sleepUntil(session_.lastInputAt + pointerRests);
    offerReview(page, view, resting);
    view.draw(page);

    if (resting) page.opacity = 1 - page.eased(session_.lastInputAt + pointerRests, controlsFade);
    layOutButtons(page);
    drawCornerButtons(page, *this, session_);
  }

  std::string title() const override {
    const bool between = game_.length() == 0 && current_.match().gameNumber() > 1;
    return between ? titleOf("Next game", score()) : titleOf(game_, score());
  }
  const TicTacToe* gameOnShow() const override { return &game_; }
  void uncovered() override { changedAt_ = session_.now(); }

 private:
  /// A tour's players change with each board, so a score would be credited to the wrong one.
  Score score() const { return current_.isTouring() ? Score{} : current_.match().score(); }

  Time pause() const {
    if (game_.isOver()) return resultLingers;
    return current_.isTouring() && game_.length() == 0 ? ruleLingers : narrator_.pauseAfter(game_);
  }

  void narrate(MatchView& view) const {
    const Position& position = game_.position();
    if (const coach::Commentary* commentary = narrator_.onLastMove(game_)) {
      view.title = commentary->said.headline;
      view.titleSide = other(position.toMove());
      view.detail = commentary->said.detail;
      view.look.notes.stakes = commentary->said.stakes;
    } else if (current_.isTouring()) {
      const RuleText& rule = ruleOf[position.variant()];
      view.title = labelOf(position.variant());
      view.detail = fmt::format("{} {}", rule.details[0], rule.details[1]);
    } else {
      view.title = fmt::format("{} starts", labelOf(position.toMove()));
    }
    view.detailIsNews = view.look.isCoached = true;
  }

  void offerReview(Page& page, MatchView& view, bool resting) {
    const Handler review = [this] {
      paused_ = true;
      askForReview({game_, {}, score(), !game_.isOver()});
    };
    page.onKey('R', review);
    if (paused_ || (game_.isOver() && !resting)) view.offer = Button{{"review"}, "Review", review};
  }

  // The same six buttons stay in the same places for the whole match.
  void layOutButtons(Page& page) {
    Speed& speed = session_.preferences.speed;
    const Handler back = [this] {
      game_.undo();
      narrator_.forgetNext();
      current_.movedAt = longAgo;
      paused_ = true;
      stepAsked_ = false;
    };
    const Handler pauseOrResume = [this] {
      paused_ = !paused_;
      changedAt_ = longAgo;
    };
    const Handler step = [this] { paused_ = stepAsked_ = true; };
    const Handler faster = [&speed] {
      speed = static_cast<Speed>((static_cast<std::size_t>(speed) + 1) % valuesOf<Speed>().size());
    };
    const Handler takeOver = [this] {
      current_.takeOver();
      report(Trigger::GameBegan);
    };
    page.onKey(Key::Space, pauseOrResume);
    page.onKey('Y', step);
    page.onKey(Key::Right, step);
    page.onKey(Key::Left, back);
    page.onControlKey('Z', back);
    buttonRow(page,
              {{{"menu"}, "Menu", reporting(Trigger::MenuAsked)},
               {{"back"}, "Back", back, enabledIf(game_.canUndo()), 'U'},
               {{"pause"},
                paused_ ? "Resume" : "Pause",
                pauseOrResume,
                Button::Look::Primary,
                noKey,
                1.2F},
               {{"step"}, "Step", step, Button::Look::Plain, 'S'},
               {{"speed"}, "Speed " + labelOf(speed), faster, Button::Look::Plain, noKey, 1.4F},
               {{"take over"}, "Take over", takeOver, enabledIf(!game_.isOver()), noKey, 1.4F}});
  }

  CurrentMatch& current_ = session_.current;
  TicTacToe& game_ = current_.game();
  Narrator narrator_;
  Time changedAt_ = session_.now();
  bool paused_ = false;
  bool stepAsked_ = false;
};

}  // namespace

std::unique_ptr<Screen> makeDemoScreen(Session& session) {
  return std::make_unique<DemoScreen>(session);
}

}  // namespace tictactoe::ui
