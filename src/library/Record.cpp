#include "tictactoe/library/Record.h"

#include "tictactoe/game/Names.h"

namespace tictactoe {

Record Record::of(const TicTacToe& game) {
  Record record;
  if (!game.isOver() || game.isAssisted() || game.humans() != 1) return record;
  const Side computer = game.isComputer(Side::X) ? Side::X : Side::O;
  Tally& tally = record.against[game.position().variant()][*game.player(computer)];
  const Outcome outcome = game.position().outcome();
  if (outcome == Outcome::Tie) {
    tally.ties = 1;
  } else {
    (outcome == winFor(computer) ? tally.losses : tally.wins) = 1;
  }
  return record;
}

void Record::add(const Record& change, int times) {
  for (const Variant variant : valuesOf<Variant>()) {
    for (const Level level : valuesOf<Level>()) {
      Tally& tally = against[variant][level];
      const Tally& more = change.against[variant][level];
      tally.wins += more.wins * times;
      tally.ties += more.ties * times;
      tally.losses += more.losses * times;
    }
  }
}

}  // namespace tictactoe
