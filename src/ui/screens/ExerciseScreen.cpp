// Plays a lesson, a board's puzzles, today's puzzle or the player's mistakes.
#include <fmt/core.h>

#include "tictactoe/coach/Attempt.h"
#include "ui/Screen.h"
#include "ui/play/MoveEntry.h"
#include "ui/toolkit/Task.h"
#include "ui/views/CoachPanel.h"
#include "ui/views/LineReplay.h"

namespace tictactoe::ui {
namespace {

using coach::Attempt;
using Stage = Attempt::Stage;
using Kind = Course::Kind;

constexpr Time defenderPauses{700};

/// The message's paragraphs, a line apart where there is room.
std::string spacedOut(std::string message, const Page& page) {
  const std::size_t at = message.find('\n');
  if (at != std::string::npos) message.replace(at, 1, page.isTall() ? " " : "\n\n");
  return message;
}

class ExerciseScreen final : public Screen {
 public:
  using Screen::Screen;

  void tick() override {
    if (attempt_.stage() == Stage::Answering) awaitAnswer();
    if (replay_) replay_->tick(session_.scheduler);
  }

  void layOut(Page& page) override {
    const CoachLayout layout = coachLayout(page);
    layOutBoard(page, layout.board);
    std::string message = attempt_.message();
    if (!entry_.message().empty()) {
      // The last paragraph, which says what to do, stays in sight.
      message = entry_.message() + ".\n" + message.substr(message.find('\n') + 1);
    }
    drawCoachPanel(page, {topic(), attempt_.headline(), spacedOut(message, page), buttons()});
    if (course_.items.size() > 1) layOutDots(page, layout.strip);

    page.onKey('U', [this] { retry(); });
    page.onControlKey('Z', [this] { retry(); });
    if (index_ > 0) page.onKey(Key::PageUp, [this] { open(index_ - 1); });
    if (!isLast()) page.onKey(Key::PageDown, [this] { open(index_ + 1); });
  }

  std::string title() const override { return course_.kind == Kind::Lesson ? "Lesson" : "Puzzle"; }
  const TicTacToe* gameOnShow() const override { return &attempt_.game(); }

 private:
  Variant variant() const { return attempt_.game().variant(); }
  bool isLast() const { return index_ + 1 == course_.items.size(); }

  void open(std::size_t index) {
    index_ = index;
    attempt_ = Attempt(course_.items.at(index).exercise);
    beginTurn(longAgo);
  }

  void beginTurn(Time movedAt) {
    movedAt_ = movedAt;
    answer_.reset();
    replay_.reset();
    entry_.reset();
  }

  void play(Square square) {
    attempt_.play(square);
    beginTurn(session_.now());
    session_.announceMove(attempt_.game());
  }

  void retry() {
    if (attempt_.stage() != Stage::Refuted) return;
    attempt_.retry();
    beginTurn(longAgo);
  }

  /// Takes a wrong move back, and plays this one in its place if it is another that can be played.
  void playInstead(Square square) {
    const bool isAnother = square != attempt_.lastTry()->square;
    retry();
    if (isAnother && attempt_.game().position().allows(square)) play(square);
  }

  void awaitAnswer() {
    const auto& answered =
        answer_.run(session_.scheduler, [copy = attempt_](const std::stop_token& stop) mutable {
          copy.answer(stop);
          return copy;
        });
    if (!answered) return;
    if (answered->game().length() > attempt_.game().length()) {
      if (session_.scheduler.sleepUntil(movedAt_ + defenderPauses)) return;
      movedAt_ = session_.now();
      session_.announceMove(answered->game());
    }
    attempt_ = *answered;

    const TicTacToe& game = attempt_.game();
    const std::vector<Square>& line = attempt_.refutation();
    const bool marksLeave = game.position().canRepeat();
    if (!line.empty() && (marksLeave || ghostsThatFit(line) < line.size())) {
      replay_.emplace(game.history(), line, session_.now() + defenderPauses);
    }
    if (attempt_.stage() == Stage::Refuted) session_.sounds.push_back(Sound::Refused);
    if (attempt_.stage() != Stage::Solved) return;
    if (!game.isOver()) session_.sounds.push_back(Sound::Win);
    session_.progress().noteSolved(course_, index_, attempt_.isFlawless());
  }

  std::string topic() const {
    const char* form = "{board} · puzzle {number} of {count}";
    if (course_.kind == Kind::Lesson) form = "{board} · step {number} of {count}";
    if (course_.kind == Kind::Today) form = "{board} · today's puzzle";
    if (course_.kind == Kind::Mistakes) form = "{board} · your mistake {number} of {count}";
    return fmt::format(fmt::runtime(form), fmt::arg("board", labelOf(variant())),
                       fmt::arg("number", index_ + 1), fmt::arg("count", course_.items.size()));
  }

  void layOutBoard(Page& page, Rect area) {
    const History& game = attempt_.game().history();
    const Position& position = replay_ ? replay_->position() : game.now();
    BoardLook look = replay_ ? replay_->look() : BoardLook::of(game, game.length(), movedAt_);
    look.keepsArrow = course_.kind == Kind::Lesson && index_ > 0;  // the second step explains it
    look.notes.suggested = attempt_.hintedSquare();
    if (const auto tried = attempt_.lastTry();
        tried && position.markAt(tried->square) == attempt_.player()) {
      look.notes.badge = {tried->square, tried->right ? Badge::Kind::Right : Badge::Kind::Mistake};
    }
    if (!replay_) {
      Position end = position;
      for (const Square square : attempt_.refutation()) end = end.after(square);
      look.notes.line = attempt_.refutation();
      if (!position.isOver()) look.notes.stakes = {end.winningLines(), other(attempt_.player())};
    }
    look.isCoached = true;
    look.takesMoves = attempt_.stage() == Stage::Asking;
    const MoveEntry::Play playIt = [this](Square square) { play(square); };
    if (attempt_.stage() == Stage::Refuted) {
      look.choose = [this](Square square) { playInstead(square); };
      // A digit takes the wrong move back, and is then read as the start of another.
      page.onKey([this](const KeyPressed& key) {
        if (isDigit(key)) retry();
        return false;
      });
      BoardLook unseen;
      entry_.attach(page, unseen, game.at(game.length() - 1), playIt);
    } else {
      entry_.attach(page, look, position, playIt);
    }
    drawBoard(page, area, position, look);
  }

  std::vector<Button> buttons() {
    const Handler hint = [this] {
      retry();
      entry_.reset();
      attempt_.giveHint();
    };
    const bool canHint = attempt_.stage() != Stage::Solved;
    return {{{"done"}, "Back", reporting(Trigger::Done)},
            {{"hint"},
             attempt_.help() == Attempt::Help::None ? "Hint" : "Show the square",
             hint,
             enabledIf(canHint && attempt_.help() != Attempt::Help::Square),
             'H'},
            onwardButton()};
  }

  Button onwardButton() {
    if (attempt_.stage() == Stage::Refuted) {
      return {{"retry"}, "Try again", [this] { retry(); }, Button::Look::Primary};
    }
    Button onward{{"next"},
                  course_.kind == Kind::Lesson ? "Next step" : "Next puzzle",
                  [this] { open(index_ + 1); },
                  Button::Look::Primary};
    if (isLast() && course_.kind == Kind::Lesson) {
      onward.label = "Try the puzzles";
      onward.press = [this] {
        course_ = session_.progress().puzzles(variant());
        open(course_.firstToDo());
      };
    } else if (isLast()) {
      onward.label = "Done";
      onward.press = reporting(Trigger::Done);
    }
    // Under another name, so that the focus goes back to the board.
    if (attempt_.stage() != Stage::Solved) {
      return {{"not yet"}, onward.label, {}, Button::Look::Disabled};
    }
    return onward;
  }

  /// A dot for each exercise, which opens it: large if it is done, and ringed if it is on show.
  void layOutDots(Page& page, Rect strip) {
    constexpr std::size_t mostInRow = 40;
    const Palette& colours = page.colours();
    const std::size_t count = course_.items.size();
    const std::size_t rows = (count + mostInRow - 1) / mostInRow;
    const std::size_t columns = (count + rows - 1) / rows;
    const float pitch = std::min(28.F, strip.width / static_cast<float>(columns));
    const Point first =
        strip.centre() -
        Point{static_cast<float>(columns - 1), static_cast<float>(rows - 1)} * (pitch / 2);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t row = i / columns;
      const Point at =
          first + Point{static_cast<float>(i % columns), static_cast<float>(row)} * pitch;
      const Rect area = Rect::around(at, pitch);
      const auto touch = page.add(
          {Control::Kind::Button, {"dot", i}, area, [this, i] { open(i); }, true, i == index_});
      const bool done = course_.items[i].done;
      const Colour colour = done ? colours.good : mix(colours.ground, colours.quiet, 0.65F);
      page.dot(at, pitch * (done ? 0.5F : 0.26F), touch.hovered ? colours.text : colour);
      if (i == index_) page.box(Rect::around(at, pitch * 0.86F), pitch, colours.text, 2);
      if (touch.focused) focusRing(page, area.grown(-2), 4);
    }
  }

  Course course_ = session_.course;
  std::size_t index_ = course_.firstToDo();
  Attempt attempt_{course_.items.at(index_).exercise};
  MoveEntry entry_{session_};
  Time movedAt_ = longAgo;
  Task<Attempt> answer_;
  std::optional<LineReplay> replay_;  // of a refutation that ghost marks cannot show
};

}  // namespace

std::unique_ptr<Screen> makeExerciseScreen(Session& session) {
  return std::make_unique<ExerciseScreen>(session);
}

}  // namespace tictactoe::ui
