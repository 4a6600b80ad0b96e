// What the network sees of an Ultimate position: a list of the features that hold in it.
#pragma once

#include "tictactoe/rules/Ultimate.h"

namespace tictactoe::features {

/// For each set of places on a 3x3 board, the lines with at least `Count` of them, a bit for each.
template <int Count>
inline constexpr auto linesWith = [] {
  std::array<std::uint8_t, 512> table{};
  for (Mask places = 0; places < table.size(); ++places) {
    for (unsigned line = 0; line < 8; ++line) {
      if (std::popcount(places & Runs<3, 3>::all[line]) >= Count) {
        table[places] |= static_cast<std::uint8_t>(bit(line));
      }
    }
  }
  return table;
}();

/// For each set of lines, a hexadecimal digit for each place: 1 if it is on one of them.
inline constexpr auto placesOn = [] {
  std::array<std::uint64_t, 256> table{};
  for (Mask lines = 0; lines < table.size(); ++lines) {
    forEachBit(lines, [&](unsigned line) {
      forEachBit(Runs<3, 3>::all[line],
                 [&](unsigned place) { table[lines] |= std::uint64_t{1} << 4 * place; });
    });
  }
  return table;
}();

/// What each free place of a 3x3 board promises a side: 0 nothing, 1 the start of a line, 2 a
/// second mark in one, 3 a win. It serves for a small board, and for the board of boards.
class Promise {
 public:
  Promise(Mask owned, Mask blocked) {
    const Mask open = 255U ^ linesWith<1>[blocked];
    digits_ = placesOn[open] + placesOn[open & linesWith<1>[owned]] +
              placesOn[open & linesWith<2>[owned]];
  }
  Promise(const Ultimate& position, Side side, unsigned board)
      : Promise(position.marksOf(side, board), position.marksOf(other(side), board)) {}

  unsigned operator[](unsigned place) const { return digits_ >> 4 * place & 3U; }

 private:
  std::uint64_t digits_;
};

/// The boards that `side` has not won, and never can.
inline Mask boardsLostTo(const Ultimate& position, Side side) {
  Mask lost = 511U ^ position.openBoards();
  for (unsigned board = 0; board < 9; ++board) {
    lost |= static_cast<Mask>(linesWith<1>[position.marksOf(other(side), board)] == 255) << board;
  }
  return lost & ~position.boardsWonBy(side);
}

/// What each open board means to a side, from 0 to 8: what winning it would promise and whether
/// one mark would do it, or 8 if it cannot be won.
inline std::array<unsigned, 9> stakesOf(const Ultimate& position, Side side) {
  const Mask lost = boardsLostTo(position, side);
  const Promise promise(position.boardsWonBy(side), lost);
  std::array<unsigned, 9> stakes{};
  for (unsigned board = 0; board < 9; ++board) {
    const unsigned nearlyWon = position.boardsNearlyWonBy(side) >> board & 1U;
    stakes[board] =
        2 * promise[board] + nearlyWon * (~lost >> board & 1U) + 8 * (lost >> board & 1U);
  }
  return stakes;
}

// Where each kind of feature starts in the numbering.
inline constexpr unsigned firstOfSquares = 0;
inline constexpr unsigned firstOfBoards = firstOfSquares + 81 * 4 * 4;
inline constexpr unsigned firstOfTurn = firstOfBoards + 9 * (9 * 9 + 3);
inline constexpr unsigned firstOfMoves = firstOfTurn + 9 * 2 * 9 + 1;
inline constexpr unsigned count = firstOfMoves + (9 * 4 * 2 + 4 * 4) * 4;

/// The features of one position. A marker ends the list because, given a count, GCC would merge
/// the passes of a loop over it, and so lose the vector instructions inside.
class List {
 public:
  List() { features_[0] = end; }

  void add(unsigned feature) {
    features_[size_] = feature;
    features_[++size_] = end;
  }

  template <class Visitor>
  void forEach(Visitor visit) const {
    for (std::size_t i = 0; features_[i] != end; ++i) visit(features_[i]);
  }

 private:
  static constexpr unsigned end = count;

  std::array<unsigned, 81 + 9 + 2 + 81 + 1> features_;
  std::size_t size_ = 0;
};

/// The board that the next move must be in, or 9 if the choice is free.
inline unsigned turnOf(const Ultimate& position) {
  const Mask boards = position.boardsInPlay();
  return (boards & (boards - 1)) == 0 ? lowest(boards) : 9;
}

/// What each free square of a board promises the two sides. A move changes only its own board's.
inline void addSquares(List& list, const Ultimate& position, Side mover, unsigned board) {
  if (!has(position.openBoards(), board)) return;
  const Promise mine(position, mover, board);
  const Promise theirs(position, other(mover), board);
  forEachBit(position.freeIn(board), [&](unsigned place) {
    list.add(firstOfSquares + (board * 9 + place) * 16 + mine[place] * 4 + theirs[place]);
  });
}

/// What a move to `place` hands the other side: 0 nothing, 1 a board to win, 2 a free choice, 3
/// the game.
inline unsigned giftOf(const Ultimate& position, unsigned place, Mask stillOpen) {
  const Side them = other(position.toMove());
  const Mask nearlyWon = position.boardsNearlyWonBy(them) & stillOpen;
  const Mask fatal = nearlyWon & completionsOf3x3[position.boardsWonBy(them)];
  if (!has(stillOpen, place)) return fatal != 0 ? 3 : 2;
  return (nearlyWon >> place & 1U) + 2 * (fatal >> place & 1U);
}

/// How each board stands, which one is in play, and what the moves there would do.
inline void addBoardsAndMoves(List& list, const Ultimate& position) {
  const Side mover = position.toMove();
  const Mask open = position.openBoards();
  const auto mine = stakesOf(position, mover);
  const auto theirs = stakesOf(position, other(mover));
  for (unsigned board = 0; board < 9; ++board) {
    const unsigned owner = (position.boardsWonBy(mover) >> board & 1U) +
                           2 * (position.boardsWonBy(other(mover)) >> board & 1U);
    list.add(firstOfBoards + board * 84 +
             (has(open, board) ? mine[board] * 9 + theirs[board] : 81 + owner));
  }

  const unsigned turn = turnOf(position);
  list.add(firstOfTurn + turn * 18 + (turn < 9 ? mine[turn] : 0));
  if (turn < 9) {
    list.add(firstOfTurn + turn * 18 + 9 + theirs[turn]);
    const Promise promise(position, mover, turn);
    const Mask blocks = position.winningPlaces(other(mover), turn);
    forEachBit(position.freeIn(turn), [&](unsigned place) {
      const unsigned kind = place * 8 + promise[place] * 2 + (blocks >> place & 1U);
      list.add(firstOfMoves + kind * 4 +
               giftOf(position, place, promise[place] == 3 ? open ^ bit(turn) : open));
    });
    return;
  }
  // A free choice has too many moves to list, so only those that win a board are.
  forEachBit(position.boardsNearlyWonBy(mover), [&](unsigned board) {
    const unsigned kind = 9 * 8 + mine[board] / 2 * 4 + theirs[board] / 2 % 4;
    forEachBit(position.winningPlaces(mover, board), [&](unsigned place) {
      list.add(firstOfMoves + kind * 4 + giftOf(position, place, open ^ bit(board)));
    });
  });
}

}  // namespace tictactoe::features
