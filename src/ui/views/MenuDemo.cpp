#include "ui/views/MenuDemo.h"

#include "ui/CurrentMatch.h"
#include "ui/toolkit/Widgets.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {
namespace {

constexpr Time firstMoveWaits{500};
constexpr Time resultLingers{3000};
constexpr std::uint32_t games = 5;
constexpr std::uint32_t simulations = 2'000;

}  // namespace

MenuDemo::MenuDemo(Variant variant, Seed seed, Time now)
    : match_({{variant, showPairing(variant, Side::X), simulations}, First::X, games, seed}),
      movedAt_(now) {}

void MenuDemo::tick(Scheduler& scheduler) {
  TicTacToe& game = match_.game();
  Time pause = game.length() == 0 ? firstMoveWaits : narrator_.pauseAfter(game);
  if (game.isOver()) pause = resultLingers;
  // It thinks only once a move is due, so that it costs nothing while the program starts.
  if (match_.isOver() || scheduler.sleepUntil(movedAt_ + pause)) return;
  if (game.isOver()) {
    match_.nextGame();
  } else if (!narrator_.playNext(game, scheduler, longAgo)) {
    return;
  }
  movedAt_ = scheduler.now;
  tick(scheduler);
}

void MenuDemo::layOut(Page& page, Rect area, Rect words) const {
  const History& game = match_.game().history();
  drawBoard(page, area, game.now(), BoardLook::of(game, game.length(), movedAt_));
  const Rect upper{words.x, words.y, words.width, words.height / 2};
  if (const coach::Commentary* commentary = narrator_.onLastMove(match_.game())) {
    paragraph(page, commentary->said.headline, upper, {16}, Placement::Middle);
  }
  paragraph(page, ruleOf[game.now().variant()].summary,
            {upper.x, upper.bottom(), upper.width, upper.height}, {14, page.colours().quiet});
}

}  // namespace tictactoe::ui
