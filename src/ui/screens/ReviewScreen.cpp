// Steps through a game with the coach, who shows lines, answers tries and asks for better moves.
#include <fmt/core.h>

#include "ui/Screen.h"
#include "ui/play/MoveEntry.h"
#include "ui/play/ReviewedMove.h"
#include "ui/play/Trial.h"
#include "ui/views/GameStrip.h"
#include "ui/views/LineReplay.h"
#include "ui/views/MatchView.h"

namespace tictactoe::ui {
namespace {

using Look = Button::Look;

class ReviewScreen final : public Screen {
 public:
  using Screen::Screen;

  void tick() override {
    if (session_.scheduler.thinking == std::launch::deferred) review_.waitFor(0);
    if (untouched_ && review_.knows(0)) goTo(review_.turningPoint().value_or(game_.length()));
    if (trial_) trial_->tick(session_.scheduler);
    if (replay_ && replay_->tick(session_.scheduler)) replay_.reset();
  }

  void layOut(Page& page) override {
    const CoachLayout layout = coachLayout(page);
    followPointer(page, layout.board);
    addKeys(page);
    layOutBoard(page, layout.board);

    CoachPanel panel = words();
    if (!entry_.message().empty()) panel.text = entry_.message() + '.';
    const auto add = [&](Button spec, float span) {
      spec.span = span;
      panel.buttons.push_back(std::move(spec));
    };
    add({{"done"}, "Done", reporting(Trigger::Done), primaryIf(standsAtPlay())}, 6);
    add(showMeButton(), 8);
    add(onwardButton(), 10);
    add(mainButton(), 14);
    drawCoachPanel(page, panel);
    drawGameStrip(page, layout.strip, review_, move_->ply(),
                  [this](std::size_t ply) { goTo(ply); });
  }

  std::string title() const override { return titleOf("Review", opened_.score); }
  const TicTacToe* gameOnShow() const override { return &opened_.game; }

 private:
  /// Whether the player has left the game's own moves, to answer a question or follow a line.
  bool isAside() const { return asking_ || trial_ || replay_; }
  /// Whether the page shows a game in play as it stands, so that the way on is back to it.
  bool standsAtPlay() const { return opened_.isInPlay && !isAside() && !move_->played(); }
  bool awaitsTry() const { return asking_ && !trial_; }
  bool triedWrong() const {
    return asking_ && trial_ && trial_->said() && trial_->said()->grade == coach::Grade::Mistake;
  }
  const coach::Explanation* said() const {
    if (trial_) return trial_->said() ? &*trial_->said() : nullptr;
    return asking_ ? nullptr : move_->said();
  }

  void goTo(std::size_t ply) {
    untouched_ = asking_ = false;
    trial_.reset();
    replay_.reset();
    entry_.reset();
    if (ply != move_->ply()) move_.emplace(review_, ply);
  }

  void returnToGame() { goTo(move_->ply()); }

  void step(int moves) {
    if (isAside()) return returnToGame();
    const auto target = static_cast<std::ptrdiff_t>(move_->ply()) + moves;
    goTo(
        static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(target, 0, std::ssize(game_.moves()))));
  }

  void ask() {
    returnToGame();
    asking_ = true;
  }

  void showAnswer() {
    returnToGame();
    if (!move_->showsGoodMoves()) move_->toggleGoodMoves();
  }

  void tryMove(Square square) {
    const std::size_t ply = move_->ply();
    TicTacToe game = trial_ ? trial_->game() : opened_.game.rewound(ply);
    Trial::Explain explain = [this, ply, square](const std::stop_token& stop) {
      return review_.explain(ply, square, stop);
    };
    if (trial_) {
      asking_ = false;
      explain = [game, square](const std::stop_token& stop) {
        const std::size_t end = game.length();
        return coach::explainMove(game, end, square, game.analyze(end, stop), stop);
      };
    }
    untouched_ = false;
    trial_.emplace(std::move(game), square, std::move(explain), session_.now());
  }

  void practise() {
    TicTacToe game = trial_ ? trial_->game() : opened_.game.rewound(move_->ply());
    // A pasted game has no players here, so the coach takes the other side.
    if (game_.length() == 0 || opened_.game.moves().back().author == Author::Given) {
      game.seat(other(move_->position().toMove()), Level::Expert);
    }
    session_.gameToOpen = {std::move(game), opened_.names, opened_.score};
    returnToGame();
    report(Trigger::PracticeAsked);
  }

  // In the gap between two squares the last one stays pointed at, so that nothing flickers.
  void followPointer(const Page& page, Rect board) {
    if (isAside()) return;
    const auto square = squarePointedAt(page, board, game_.now().shape());
    const auto& pointer = page.pointing().pointer;
    if (square || !pointer || !board.contains(page.toDesign(*pointer))) pointed_ = square;
    move_->pointAt(pointed_, session_.scheduler);
  }

  void addKeys(Page& page) {
    const Handler earlier = [this] { step(-1); };
    const Handler later = [this] { step(1); };
    // Once Tab has put the cursor on the board, the arrows move that instead.
    const Pointing& pointing = page.pointing();
    const bool onBoard =
        pointing.keyboard && pointing.focus && pointing.focus->name == squareId(0).name;
    if (!onBoard && !awaitsTry()) {
      page.onKey(Key::Left, earlier);
      page.onKey(Key::Right, later);
    }
    page.onKey('U', earlier);
    page.onKey('Y', later);
    page.onControlKey('Z', earlier);
    page.onControlKey('Y', later);
    page.onKey(Key::Home, [this] { goTo(0); });
    page.onKey(Key::End, [this] { goTo(game_.length()); });
    page.onKey('V', [this] { isAside() ? showAnswer() : move_->toggleGoodMoves(); });
    if (isAside()) page.onKey(Key::Escape, [this] { returnToGame(); });
    if (opened_.isInPlay) page.onKey(Key::Escape, reporting(Trigger::Done));
    page.onScroll = [this](float notches) {
      scrolled_ += notches;  // a touchpad sends parts of a notch
      const int whole = static_cast<int>(scrolled_);
      scrolled_ -= static_cast<float>(whole);
      if (whole != 0) step(whole);
    };
  }

  void layOutBoard(Page& page, Rect area) {
    if (replay_) return drawBoard(page, area, replay_->position(), replay_->look());
    const Position& position = trial_ ? trial_->game().position() : move_->position();
    BoardLook look = trial_ ? trial_->look() : move_->look();
    if (awaitsTry()) {
      look = BoardLook::of(game_, move_->ply());
      look.notes.badge = {*move_->played(), Badge::Kind::Mistake};
    }
    look.isCoached = true;
    look.takesMoves =
        look.takesMoves && review_.knows(move_->ply()) && !position.isOver() && !triedWrong();
    entry_.attach(page, look, position, [this](Square square) { tryMove(square); });
    drawBoard(page, area, position, look);
  }

  CoachPanel words() const {
    const Side mover = move_->position().toMove();
    if (awaitsTry()) {
      return {fmt::format("Move {} of {}", move_->ply() + 1, game_.length()),
              "Find a better move",
              fmt::format("The square with the question mark was a mistake. Where should {} play?",
                          letter(mover)),
              {}};
    }
    if (!trial_) return move_->words(namesIn(opened_.game, opened_.names));
    if (said() == nullptr) return {"Your try", {}, {}, {}};
    CoachPanel panel{
        "Your try · " + coach::inWords(said()->verdict), said()->headline, said()->detail, {}};
    if (asking_ && !triedWrong()) panel.headline = "Yes, well found!";
    return panel;
  }

  Button showMeButton() {
    const Handler toggle = [this] {
      if (replay_) return replay_.reset();
      replay_.emplace(trial_ ? trial_->before() : game_.upTo(move_->ply()), said()->line,
                      session_.now());
    };
    const bool hasLine = said() != nullptr && said()->line.size() > 1;
    return {{"show me"}, "Show me", toggle, replay_ ? Look::On : enabledIf(hasLine), 'S'};
  }

  /// Leads on to the next mistake, round to the first, or back from a try.
  Button onwardButton() {
    if (trial_ && !asking_ && !trial_->game().isOver()) {
      return {{"return"}, "Go back", [this] { returnToGame(); }};
    }
    if (awaitsTry() || triedWrong()) {
      return {{"answer"}, "The answer", [this] { showAnswer(); }};
    }
    const std::vector<std::size_t> mistakes = review_.mistakes();
    const auto later = std::ranges::upper_bound(mistakes, move_->ply());
    std::size_t next = mistakes.empty() ? move_->ply() : mistakes.front();
    if (later != mistakes.end()) next = *later;
    return {{"next mistake"},
            next < move_->ply() ? "First mistake" : "Next mistake",
            [this, next] { goTo(next); },
            enabledIf(next != move_->ply()),
            'N'};
  }

  Button mainButton() {
    const Handler askAgain = [this] { ask(); };
    const Handler goBack = [this] { returnToGame(); };
    if (awaitsTry()) return {{"stop"}, "Go back", goBack};
    if (triedWrong()) return {{"retry"}, "Try again", askAgain, Look::Primary};
    if (!trial_ && move_->isMistake() && !move_->showsGoodMoves()) {
      return {{"find"}, "Find a better move", askAgain, Look::Primary};
    }
    if (trial_ && trial_->game().isOver()) return {{"stop"}, "Go back", goBack, Look::Primary};
    if (!trial_ && move_->position().isOver()) {
      return {{"start"}, "From the start", [this] { goTo(0); }, Look::Primary};
    }
    return {{trial_ ? "play on" : "practise"},
            "Play on",
            [this] { practise(); },
            primaryIf(!standsAtPlay())};
  }

  NamedGame opened_ = session_.gameToOpen.value();
  const History& game_ = opened_.game.history();
  coach::Review review_{opened_.game, session_.scheduler.wake};
  std::optional<ReviewedMove> move_{std::in_place, review_, game_.length()};
  bool untouched_ = !opened_.isInPlay;  // so it may go to the turning point, once that is known
  bool asking_ = false;                 // for a better move
  std::optional<Trial> trial_;
  std::optional<LineReplay> replay_;
  MoveEntry entry_{session_};
  std::optional<Square> pointed_;
  float scrolled_ = 0;
};

}  // namespace

std::unique_ptr<Screen> makeReviewScreen(Session& session) {
  return std::make_unique<ReviewScreen>(session);
}

}  // namespace tictactoe::ui
