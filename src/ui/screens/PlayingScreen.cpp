// A game in play: a human's turn, the computer's reply, or a narrated demo.
#include <utility>

#include "tictactoe/coach/Phrases.h"
#include "ui/NumberEntry.h"
#include "ui/Screen.h"
#include "ui/Thinking.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

constexpr Time demoPause{1300};
constexpr EnumArray<Speed, const char*, 3> speedLabels{{"Speed ½×", "Speed 1×", "Speed 4×"}};

class PlayingScreen final : public Screen {
 public:
  explicit PlayingScreen(Session& session) : Screen(session) { beginTurn(); }

  Next act(Command command) override {
    Preferences& preferences = session_.preferences();
    switch (command.action) {
      case Action::Menu: return Trigger::Left;
      case Action::Square: tryMove(command.value); break;
      case Action::Digit:
      case Action::KeypadDigit: typeDigit(command); break;
      case Action::Undo:
        if (!game().canUndo()) break;
        session_.undo();
        beginTurn();
        break;
      case Action::Redo:
        if (!game().canRedo()) break;
        session_.redo();
        beginTurn();
        break;
      case Action::Hint: turn_->hintAsked = game().awaitsHuman(); break;
      case Action::Verdicts: preferences.verdicts = !preferences.verdicts; break;
      case Action::Pause: session_.paused = !session_.paused; break;
      case Action::Step: session_.paused = turn_->stepAsked = true; break;
      case Action::Speed:
        preferences.speed = static_cast<Speed>((static_cast<unsigned>(preferences.speed) + 1) %
                                               nameTable<Speed>.size());
        break;
      case Action::TakeOver:
        session_.takeOver();
        beginTurn();
        break;
      default: break;
    }
    return next();
  }

  Next tick() override {
    if (!game().isOver() && !game().awaitsHuman()) awaitComputer();
    if (!game().isOver()) awaitCoach();
    return next();
  }

  void layOut(Page& page) const override {
    const History& history = game().history();
    BoardLook look = BoardLook::of(history, history.length(), session_.movedAt);
    if (!session_.isDemo()) {
      look.input = game().awaitsHuman() ? BoardLook::Input::Open : BoardLook::Input::Waiting;
    }
    look.refused = turn_->refused;
    look.refusedAt = turn_->refusedAt;
    look.lines = turn_->lines;
    look.suggested = turn_->suggested;
    if (showsVerdicts()) look.verdicts = turn_->analysis;
    drawMatch(page, session_, heading(), history.now(), look);
    page.home = {Action::Square, turn_->entry.cursor(shape()).value_or(cursorHome())};
    buttonRow(page, buttons());
  }

  std::string status() const override { return labelOf(game().position().toMove()) + " to move"; }

 private:
  /// All that belongs to one position. Replacing it stops its thinking and drops the results.
  struct Turn {
    explicit Turn(Time now) : beganAt(now) {}

    Time beganAt;
    std::optional<Task<Choice>> reply;
    std::optional<Task<Analysis>> coaching;
    Analysis analysis;
    bool hintAsked = false;
    bool stepAsked = false;
    NumberEntry entry;
    std::string message;
    Lines lines;
    std::optional<Square> suggested;
    std::optional<Square> refused;
    Time refusedAt = longAgo;
  };

  TicTacToe& game() const { return session_.game(); }
  Shape shape() const { return game().position().shape(); }
  Next next() const { return game().isOver() ? Next(Trigger::GameEnded) : Next(); }
  void beginTurn() { turn_.emplace(session_.clock.now); }

  bool showsVerdicts() const { return session_.preferences().verdicts && game().awaitsHuman(); }

  Square cursorHome() const {
    const auto board = game().position().requiredBoard();
    if (board) return shape().squareAt(*board, shape().squaresPerCell() / 2);
    return lastTried_.value_or(shape().squares() / 2);
  }

  void typeDigit(Command digit) {
    if (!game().awaitsHuman()) return;
    if (const auto square = turn_->entry.add(digit, shape())) tryMove(*square);
  }

  void tryMove(Square square) {
    if (!game().awaitsHuman()) return;
    lastTried_ = square;
    if (const auto refusal = session_.play(square)) {
      turn_->entry = {};
      turn_->message = inWords(*refusal);
      turn_->refused = square;
      turn_->refusedAt = session_.clock.now;
    } else {
      beginTurn();
    }
  }

  void awaitComputer() {
    const bool demo = session_.isDemo();
    if (demo && session_.paused && !turn_->stepAsked) return;
    const Time pause = demo ? session_.paced(demoPause) : theme::computerPauses;
    const auto choice = session_.clock.await(turn_->reply, choosing(game()),
                                             turn_->stepAsked ? longAgo : turn_->beganAt + pause);
    if (!choice) return;
    const Position before = game().position();
    session_.play(choice->square);
    beginTurn();
    if (!demo) return;
    const Reason reason = narrate(before, *choice);
    turn_->message = caption(before, reason);
    turn_->lines = reason.lines;
    session_.clock.reached(turn_->beganAt + Time{1});  // to start on the next move
  }

  void awaitCoach() {
    if (!turn_->hintAsked && !showsVerdicts()) return;
    if (turn_->analysis.empty()) {
      auto analysis =
          session_.clock.await(turn_->coaching, analyzing(game(), game().history().length()));
      if (!analysis) return;
      turn_->analysis = std::move(*analysis);
    }
    game().markAssisted();
    if (!std::exchange(turn_->hintAsked, false)) return;
    const Advice advice = advise(game().position(), turn_->analysis);
    turn_->message = inWords(advice.reason, shape());
    turn_->lines = advice.reason.lines;
    turn_->suggested = advice.square;
    turn_->refused.reset();
  }

  Heading heading() const {
    const Side side = game().position().toMove();
    Heading heading{nameOf(session_, side) + " to move", detail()};
    if (game().humans() == 1) {
      heading.title = game().awaitsHuman() ? "Your move" : "Computer's move";
    }
    if (session_.isDemo() && session_.paused) heading.title += " (paused)";
    if (heading.detail == turn_->message) {
      heading.detailColour = turn_->suggested && !turn_->refused ? theme::action : theme::text;
    }
    return heading;
  }

  std::string detail() const {
    const Position& position = game().position();
    if (const auto digit = turn_->entry.firstDigit()) {
      return std::to_string(*digit) +
             ": type the second digit, or press Space to play at the cursor";
    }
    if (turn_->hintAsked) return "Looking for the best move";
    if (!turn_->message.empty()) return turn_->message;
    if (showsVerdicts() && !isSolved(position.variant())) {
      return "Percentages are estimates of your chances";
    }
    if (!shape().nested() || !game().awaitsHuman()) return ruleOf[position.variant()].summary;
    return position.requiredBoard() ? "Play in the outlined board" : "Play in any open board";
  }

  std::vector<Button> buttons() const {
    const Preferences& preferences = session_.preferences();
    if (session_.isDemo()) {
      Button pause = pauseButton(session_);
      pause.look = Button::Look::Primary;
      return {pause,
              {"Step", Action::Step},
              {speedLabels[preferences.speed], Action::Speed},
              {"Take over", Action::TakeOver},
              {"Menu", Action::Menu}};
    }
    return {{"Undo", Action::Undo, enabledIf(game().canUndo())},
            {"Redo", Action::Redo, enabledIf(game().canRedo())},
            {"Hint", Action::Hint, enabledIf(game().awaitsHuman())},
            {"Verdicts", Action::Verdicts,
             preferences.verdicts ? Button::Look::On : Button::Look::Plain},
            {"Menu", Action::Menu}};
  }

  std::optional<Turn> turn_;
  std::optional<Square> lastTried_;
};

}  // namespace

std::unique_ptr<Screen> makePlayingScreen(Session& session) {
  return std::make_unique<PlayingScreen>(session);
}

}  // namespace tictactoe::ui
