#include "ui/views/MenuDemo.h"

#include "tictactoe/coach/Phrases.h"
#include "ui/Thinking.h"
#include "ui/toolkit/Widgets.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {
namespace {

constexpr Time movePause{1100};
constexpr Time resultPause{2500};

/// Uneven, so that most games have a winner, and neither side thinks for long.
constexpr PerSide<Player> demoPlayers{{Level::Hard, Level::Medium}};

}  // namespace

MenuDemo::MenuDemo(Variant variant, Seed seed, Time now)
    : match_({{variant, demoPlayers}, First::Alternate, endless, seed}),
      movedAt_(now - movePause * 0.6) {}

void MenuDemo::tick(Clock& clock) {
  TicTacToe& game = match_.game();
  if (!clock.reached(movedAt_ + (game.isOver() ? resultPause : movePause))) return;
  if (game.isOver()) {
    match_.nextGame();
    caption_.clear();
  } else if (const auto choice = clock.await(reply_, choosing(game))) {
    caption_ = caption(game.position(), narrate(game.position(), *choice));
    game.play(choice->square);
    if (game.getWinner() == 'T') caption_ = "A tie";
  } else {
    return;
  }
  movedAt_ = clock.now;
  clock.reached(movedAt_ + movePause);
}

void MenuDemo::layOut(Page& page, Rect area) const {
  const History& game = match_.game().history();
  drawBoard(page, area, game.now(), BoardLook::of(game, game.length(), movedAt_));
  const Point below{area.centre().x, area.bottom()};
  page.text(caption_, below + Point{0, 28}, {16}, 400);
  page.text(ruleOf[game.now().variant()].summary, below + Point{0, 54}, {14, theme::quiet}, 400);
}

}  // namespace tictactoe::ui
