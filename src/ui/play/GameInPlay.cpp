#include "ui/play/GameInPlay.h"

namespace tictactoe::ui {
namespace {

constexpr Time computerPauses{500};

}  // namespace

Button undoButton(Page& page, bool enabled, const Handler& undo) {
  if (enabled) page.onControlKey('Z', undo);
  return {{"undo"}, "Undo", undo, enabledIf(enabled), 'U'};
}

void GameInPlay::tick() {
  if (game_.isOver()) return;
  if (!game_.awaitsHuman()) awaitReply();
  if (game_.awaitsHuman()) awaitCoach();
  if (turn_->replay && turn_->replay->tick(session_.scheduler)) turn_->replay.reset();
}

void GameInPlay::play(Square square, Author author, std::string news) {
  game_.play(square, author);
  movedAt_ = session_.now();
  session_.announceMove(game_);
  beginTurn();
  turn_->news = std::move(news);
}

void GameInPlay::beginTurn() {
  turn_ = std::make_unique<Turn>();
  turn_->beganAt = session_.now();
  entry_.reset();
}

// Each task works on a copy of the game, never on the live board.
void GameInPlay::awaitReply() {
  const auto reply = turn_->reply.run(session_.scheduler, [game = game_](std::stop_token stop) {
    return game.think(std::move(stop));
  });
  if (!session_.scheduler.sleepUntil(turn_->beganAt + computerPauses) && reply) {
    play(reply->square, Author::Computer);
  }
}

void GameInPlay::awaitCoach() {
  if (!turn_->hintAsked && !showsGoodMoves_) return;
  game_.markAssisted();
  const auto think = [game = game_](std::stop_token stop) {
    return game.analyzeForHint(std::move(stop));
  };
  const auto& analysis = turn_->analysis.run(session_.scheduler, think);
  if (!analysis || !turn_->hintAsked) return;
  turn_->hint.run(session_.scheduler,
                  [game = game_, moves = *analysis](const std::stop_token& stop) {
                    return coach::hint(game, moves, stop);
                  });
}

void GameInPlay::playOwn(Square square) {
  const auto& hint = turn_->hint.result();
  play(square, hint && hint->square == square ? Author::Hint : Author::Person);
}

void GameInPlay::finishTie() {
  while (!game_.position().after(game_.position().moves().front()).isOver()) {
    game_.play(game_.position().moves().front(), Author::Computer);
  }
  play(game_.position().moves().front(), Author::Computer);
}

void GameInPlay::layOut(Page& page, MatchView view, const Button& leave) {
  const Position& position = game_.position();
  const auto tell = [&](const std::string& news) {
    if (news.empty()) return;
    view.detail = news;
    view.detailIsNews = true;
  };
  if (position.shape().nested() && game_.awaitsHuman() && game_.length() > 0) {
    view.detail =
        position.requiredBoard() ? "Play in the outlined board" : "Play in any open board";
  }
  if (!position.isOver() && !position.canStillBeWon()) {
    tell("Nobody can make a line any more");
    view.offer =
        Button{{"finish"}, "Finish the game", [this] { finishTie(); }, Button::Look::Primary};
  }
  tell(turn_->news);
  addHelp(view);
  tell(entry_.message());
  view.look.takesMoves = game_.awaitsHuman();
  if (!turn_->replay && !position.isOver()) {
    entry_.attach(page, view.look, position, [this](Square square) { playOwn(square); });
  }
  view.draw(page);
  buttonRow(page, buttons(page, leave));
}

void GameInPlay::addHelp(MatchView& view) {
  if (showsGoodMoves_) {
    view.look.notes.tints = turn_->analysis.result().value_or(Analysis{});
    if (!view.detailIsNews && view.position.shape().squares() > 9) {
      view.detail = "An arrow up is a winning move, a dash holds, and an arrow down is losing";
    }
  }
  const auto& hint = turn_->hint.result();
  if (!hint) {
    if (turn_->hintAsked) view.detail = "Looking for the best move";
    return;
  }
  view.title = hint->headline;
  view.detail = hint->detail;
  view.detailIsNews = true;
  if (turn_->replay) {
    view.position = turn_->replay->position();
    view.look = turn_->replay->look();
    view.offer = Button{
        {"show"}, "Back to the game", [this] { turn_->replay.reset(); }, Button::Look::Primary};
    return;
  }
  view.look.notes.suggested = hint->square;
  view.look.isCoached = true;
  // Ghosts would hide the good moves, and the far end of a line that wins nothing only distracts.
  std::vector<Square>& ghosts = view.look.notes.line = hint->line;
  if (hint->verdict.moves == 0) ghosts.resize(std::min<std::size_t>(ghosts.size(), 3));
  if (showsGoodMoves_) ghosts.clear();
  view.look.notes.stakes = hint->stakes;
  if (ghostsThatFit(ghosts) < hint->line.size() && !view.offer) {
    view.offer = Button{{"show"}, "Show me", [this, line = hint->line] {
                          turn_->replay.emplace(game_.history(), line, session_.now());
                        }};
  }
}

std::vector<Button> GameInPlay::buttons(Page& page, const Button& leave) {
  const Handler undo = [this] {
    game_.undo();
    movedAt_ = longAgo;
    beginTurn();
  };
  const Handler redo = [this] {
    if (!game_.canRedo()) return;
    game_.redo();
    movedAt_ = session_.now();
    session_.announceMove(game_);
    beginTurn();
  };
  page.onControlKey('Y', redo);
  page.onKey([redo](const KeyPressed& key) {
    const bool asked = key.symbol == 'Z' && key.control && key.shift;
    if (asked) redo();
    return asked;
  });
  const Handler hint = [this] {
    entry_.reset();
    turn_->hintAsked = true;
  };
  const Handler goodMoves = [this] {
    entry_.reset();
    showsGoodMoves_ = !showsGoodMoves_;
  };
  const auto goodMovesLook = showsGoodMoves_ ? Button::Look::On : Button::Look::Plain;
  return {leave,
          undoButton(page, game_.canUndo(), undo),
          {{"redo"}, "Redo", redo, enabledIf(game_.canRedo()), 'Y'},
          {{"hint"}, "Hint", hint, enabledIf(game_.awaitsHuman()), 'H'},
          {{"good moves"}, "Good moves", goodMoves, goodMovesLook, 'V', 1.35F}};
}

}  // namespace tictactoe::ui
