#include "Endgame.h"

#include "Network.h"
#include "tictactoe/ai/Random.h"

namespace tictactoe {
namespace {

using features::linesWith;

/// Nearer the end than this, the network's order of moves saves less than it costs.
constexpr unsigned fewestSquaresToAskNetwork = 17;

/// A small board's lines that the other side has not blocked.
Mask openLines(const Ultimate& position, Side side, unsigned board) {
  return 255U ^ linesWith<1>[position.marksOf(other(side), board)];
}

/// The fewest marks that would win the game for `side`, if it could put them anywhere.
int marksNeeded(const Ultimate& position, Side side) {
  constexpr int never = anyLength + 1;
  std::array<int, 9> needed{};
  for (unsigned board = 0; board < 9; ++board) {
    const Mask open = has(position.openBoards(), board) ? openLines(position, side, board) : 0;
    const Mask marks = position.marksOf(side, board);
    const int held =
        ((open & linesWith<1>[marks]) != 0 ? 1 : 0) + ((open & linesWith<2>[marks]) != 0 ? 1 : 0);
    if (!has(position.boardsWonBy(side), board)) needed[board] = open == 0 ? never : 3 - held;
  }
  int fewest = never;
  for (const Mask line : Runs<3, 3>::all) {
    const auto& boards = membersOf[line].indices;
    fewest = std::min(fewest, needed[boards[0]] + needed[boards[1]] + needed[boards[2]]);
  }
  return fewest;
}

}  // namespace

unsigned squaresLeft(const Ultimate& position) {
  unsigned count = 0;
  forEachBit(position.openBoards(),
             [&](unsigned board) { count += membersOf[position.freeIn(board)].count; });
  return count;
}

// Marks matter only through the lines that they leave open, and on a closed board not at all.
std::uint64_t UltimateGuide::keyOf(const Ultimate& position) {
  const Side mover = position.toMove();
  std::uint64_t key = Random(position.boardsWonBy(mover) << 18U |
                             position.boardsWonBy(other(mover)) << 9U | position.boardsInPlay())
                          .next();
  forEachBit(position.openBoards(), [&](unsigned board) {
    const Mask lines =
        openLines(position, mover, board) << 8U | openLines(position, other(mover), board);
    key = Random(key ^ (board << 25U | lines << 9U | position.freeIn(board))).next();
  });
  return key;
}

int UltimateGuide::listMoves(const Ultimate& position, Side attacker, int moves, MoveQueue& queue) {
  if (marksNeeded(position, attacker) > moves) return 1;
  if (moves > 2 && squaresLeft(position) >= fewestSquaresToAskNetwork) {
    Glances room;
    const auto glances = Network::shipped().glanceAtMoves(position, room);
    for (const Glance& glance : glances) queue.push(glance.square, glance.rating);
    return static_cast<int>(glances.size());
  }
  const Side mover = position.toMove();
  forEachBit(position.boardsInPlay(), [&](unsigned board) {
    const Mask wins = position.winningPlaces(mover, board);
    const Mask blocks = position.winningPlaces(other(mover), board);
    forEachBit(position.freeIn(board), [&](unsigned place) {
      const Mask stillOpen = position.openBoards() ^ (has(wins, place) ? bit(board) : 0);
      const int gain = (has(wins, place) ? 5 : 0) + (has(blocks, place) ? 1 : 0);
      queue.push(Ultimate::shape.squareAt(board, place),
                 gain - 2 * static_cast<int>(features::giftOf(position, place, stillOpen)));
    });
  });
  return 1;
}

}  // namespace tictactoe
