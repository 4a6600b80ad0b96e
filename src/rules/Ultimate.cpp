#include "tictactoe/rules/Ultimate.h"

namespace tictactoe {

std::optional<Side> Ultimate::markAt(Square square) const {
  for (const Side side : sides) {
    if (has(marks_[side][shape.cellOf(square)], shape.placeInCell(square))) return side;
  }
  return {};
}

Outcome Ultimate::boardOutcome(unsigned board) const {
  for (const Side side : sides) {
    if (has(won_[side], board)) return winFor(side);
  }
  return has(open_, board) ? Outcome::Ongoing : Outcome::Tie;
}

bool Ultimate::canStillWin(Side side) const {
  Mask possible = won_[side];
  forEachBit(open_, [&](unsigned board) {
    if (Runs<3, 3>::anyIn(allNine ^ marks_[other(side)][board])) possible |= bit(board);
  });
  return Runs<3, 3>::anyIn(possible);
}

Lines Ultimate::linesMadeBy(Side side, Square square) const {
  const unsigned board = shape.cellOf(square);
  if (!has(open_, board)) return {};
  Lines lines = Runs<3, 3>::linesIn(marks_[side][board] | bit(shape.placeInCell(square)), board);
  if (!lines.empty()) {
    const Lines ofBoards = Runs<3, 3>::linesIn(won_[side] | bit(board));
    lines.insert(lines.begin(), ofBoards.begin(), ofBoards.end());
  }
  return lines;
}

Lines Ultimate::winningLines() const { return Runs<3, 3>::linesIn(won_[other(toMove_)]); }

}  // namespace tictactoe
