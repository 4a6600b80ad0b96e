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
    : simulations(setup.simulations),
      dial(setup.strength),
      gameSeed(seed),
      past(Position(setup.variant)) {
  const Shape shape = position().shape();
  for (Square square = 0; square < shape.squares(); ++square) {
    emptyBoard.push_back(static_cast<char>('0' + numberOf(square, shape) % 10));
  }
  for (const Side side : sides) seat(side, setup.players[side]);
  restart(starter, seed);
}

TicTacToe::TicTacToe(const History& given)
    : TicTacToe({given.now().variant(), {}}, given.at(0).toMove(), 0) {
  for (const Square square : given.moves()) play(square, Author::Given);
}

void TicTacToe::clear() { restart(past.at(0).toMove(), Random(gameSeed).next()); }

void TicTacToe::restart(Side starter, Seed seed) {
  past.restart(Position(variant(), starter));
  board = emptyBoard;
  turn = letter(starter);
  numFreeSpaces = static_cast<unsigned>(board.size());
  gameSeed = seed;
  played.clear();
  undone.clear();
  assisted = false;
  resultBeforeHelp.reset();
}

void TicTacToe::seat(Side side, Player player) {
  (side == Side::X ? autoP1 : autoP2) = player.has_value();
  levels[side] = player.value_or(Level::Easy);
}

std::optional<Side> TicTacToe::loneHuman() const {
  if (humans() != 1) return {};
  return autoP1 ? Side::O : Side::X;
}

void TicTacToe::markAssisted() {
  resultBeforeHelp = countedResult();
  assisted = true;
}

std::optional<Outcome> TicTacToe::countedResult() const {
  return counts() && isOver() ? position().outcome() : resultBeforeHelp;
}

char TicTacToe::getWinner() const {
  const Outcome outcome = position().outcome();
  if (isWin(outcome)) return letter(winnerOf(outcome));
  return outcome == Outcome::Tie ? 'T' : 'N';
}

std::optional<Refusal> TicTacToe::play(Square square) {
  return play(square, (turn == 'X' ? autoP1 : autoP2) ? Author::Computer : Author::Person);
}

std::optional<Refusal> TicTacToe::play(Square square, Author author) {
  if (!position().allows(square)) return position().refusal(square);
  const auto leaving = position().leavingNext(position().toMove());
  if (author == Author::Hint || author == Author::Given) markAssisted();
  past.play(square);
  played.push_back({square, author});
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
  const Effort effort{branch(gameSeed, past.length()), simulations, std::move(stop), dial};
  return choose(past, levels[position().toMove()], effort);
}

Effort TicTacToe::effortAt(std::size_t ply, std::stop_token stop) const {
  return {branch(~gameSeed, ply), coachSimulations(simulations), std::move(stop)};
}

Analysis TicTacToe::analyze(std::size_t ply, std::stop_token stop) const {
  return tictactoe::analyze(past.upTo(ply), effortAt(ply, std::move(stop)));
}

Analysis TicTacToe::analyzeForHint(std::stop_token stop) const {
  return tictactoe::analyzeForHint(past, effortAt(length(), std::move(stop)));
}

bool TicTacToe::canUndo() const {
  std::size_t start = 0;
  while (start < played.size() && played[start].author == Author::Given) ++start;
  const bool computerOpened = humans() == 1 && isComputer(past.at(start).toMove());
  return played.size() > start + (computerOpened ? 1U : 0U);
}

void TicTacToe::undo() {
  if (!canUndo()) return;
  markAssisted();
  do {
    undone.push_back(played.back());
    played.pop_back();
    past.takeBack();
  } while (humans() > 0 && !awaitsHuman());
  readBoard();
}

void TicTacToe::redo() {
  auto rest = std::move(undone);
  while (!rest.empty()) {
    play(rest.back().square, rest.back().author);
    rest.pop_back();
    if (humans() == 0 || awaitsHuman()) break;
  }
  undone = std::move(rest);
}

TicTacToe TicTacToe::rewound(std::size_t ply) const {
  TicTacToe earlier = *this;
  earlier.past = past.upTo(ply);
  earlier.played.resize(earlier.past.length());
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
