#include "TicTacToe.h"

#include <random>

#include "tictactoe/ai/Analysis.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe {
namespace {

Side sideLettered(char side) {
  if (side == 'X' || side == 'O') return side == 'X' ? Side::X : Side::O;
  throw std::invalid_argument(std::string("goesFirst must be X or O, not '") + side + "'");
}

Player playerFor(bool automatic) { return automatic ? Player(Level::Easy) : human; }

}  // namespace

Seed freshSeed() {
  std::random_device entropy;
  return std::uniform_int_distribution<Seed>()(entropy);
}

TicTacToe::TicTacToe(char goesFirst, bool p1auto, bool p2auto)
    : TicTacToe({Variant::Classic, {{playerFor(p1auto), playerFor(p2auto)}}},
                sideLettered(goesFirst), freshSeed()) {}

TicTacToe::TicTacToe(const Setup& setup, Side starter, Seed seed)
    : simulations(setup.simulations), luck(seed), past(Position(setup.variant)) {
  const Shape shape = position().shape();
  for (Square square = 0; square < shape.squares(); ++square) {
    emptyBoard.push_back(static_cast<char>('0' + numberOf(square, shape) % 10));
  }
  for (const Side side : sides) seat(side, setup.players[side]);
  restart(starter, seed);
}

void TicTacToe::clear() { restart(past.at(0).toMove(), Random(luck).next()); }

void TicTacToe::restart(Side starter, Seed seed) {
  past.restart(Position(position().variant(), starter));
  board = emptyBoard;
  turn = letter(starter);
  numFreeSpaces = static_cast<unsigned>(board.size());
  luck = seed;
  undone.clear();
  assisted = false;
}

void TicTacToe::seat(Side side, Player player) {
  (side == Side::X ? autoP1 : autoP2) = player.has_value();
  levels[side] = player.value_or(Level::Easy);
}

char TicTacToe::getWinner() const {
  const Outcome outcome = position().outcome();
  if (isWin(outcome)) return letter(winnerOf(outcome));
  return outcome == Outcome::Tie ? 'T' : 'N';
}

std::optional<Refusal> TicTacToe::play(Square square) {
  if (!position().allows(square)) return position().refusal(square);
  const auto leaving = position().leavingNext(position().toMove());
  past.play(square);
  undone.clear();

  board[square] = turn;
  if (leaving) {
    board[*leaving] = emptyBoard[*leaving];
  } else {
    --numFreeSpaces;
  }
  changeTurn();
  return {};
}

Choice TicTacToe::think(std::stop_token stop) const {
  if (isOver()) throw std::logic_error("the game is over");
  const Effort effort{branch(luck, past.length()), simulations, std::move(stop)};
  return choose(past, levels[position().toMove()], effort);
}

Analysis TicTacToe::analyze(std::size_t ply, std::stop_token stop) const {
  return tictactoe::analyze(past.upTo(ply),
                            {branch(~luck, ply), coachSimulations(simulations), std::move(stop)});
}

bool TicTacToe::canUndo() const {
  const bool computerOpened = humans() == 1 && isComputer(past.at(0).toMove());
  return past.length() > (computerOpened ? 1U : 0U);
}

void TicTacToe::undo() {
  if (!canUndo()) return;
  do {
    undone.push_back(past.moves().back());
    past.takeBack();
  } while (humans() > 0 && !awaitsHuman());
  assisted = true;
  readBoard();
}

void TicTacToe::redo() {
  auto rest = std::move(undone);
  while (!rest.empty()) {
    play(rest.back());
    rest.pop_back();
    if (humans() == 0 || awaitsHuman()) break;
  }
  undone = std::move(rest);
}

TicTacToe TicTacToe::rewound(std::size_t ply) const {
  TicTacToe earlier = *this;
  earlier.past = past.upTo(ply);
  earlier.undone.clear();
  earlier.readBoard();
  return earlier;
}

void TicTacToe::readBoard() {
  numFreeSpaces = 0;
  for (Square square = 0; square < board.size(); ++square) {
    const auto mark = position().markAt(square);
    board[square] = mark ? letter(*mark) : emptyBoard[square];
    if (!mark) ++numFreeSpaces;
  }
  turn = letter(position().toMove());
}

}  // namespace tictactoe
