// The rules of Ultimate: nine small boards, where each move picks the opponent's board.
#pragma once

#include "tictactoe/rules/Lines.h"
#include "tictactoe/rules/Types.h"

namespace tictactoe {

class Ultimate {
 public:
  static constexpr Shape shape{3, 3};
  static constexpr bool canRepeat = false;

  explicit Ultimate(Side starter = Side::X) : toMove_(starter) {}

  Side toMove() const { return toMove_; }
  Outcome outcome() const { return outcome_; }
  std::optional<Side> markAt(Square square) const;
  static std::optional<Square> leavingNext(Side /*side*/) { return {}; }

  Outcome boardOutcome(unsigned board) const;
  Mask boardsInPlay() const { return has(open_, sentTo_) ? bit(sentTo_) : open_; }

  Mask openBoards() const { return open_; }
  Mask boardsWonBy(Side side) const { return won_[side]; }
  /// The open boards that one more mark of `side` would win.
  Mask boardsNearlyWonBy(Side side) const { return nearlyWon_[side] & open_; }

  /// These three give places within one small board.
  Mask marksOf(Side side, unsigned board) const { return marks_[side][board]; }
  Mask freeIn(unsigned board) const {
    return allNine ^ marks_[Side::X][board] ^ marks_[Side::O][board];
  }
  Mask winningPlaces(Side side, unsigned board) const {
    return completionsOf3x3[marks_[side][board]] & freeIn(board);
  }

  /// Whether `side` has a line of boards that it has won or could still win.
  bool canStillWin(Side side) const;

  bool canWinNow() const {
    return (completionsOf3x3[won_[toMove_]] & nearlyWon_[toMove_] & boardsInPlay()) != 0;
  }

  Lines linesMadeBy(Side side, Square square) const;
  Lines winningLines() const;

  bool allows(Square square) const {
    const unsigned board = shape.cellOf(square);
    return has(boardsInPlay(), board) && has(freeIn(board), shape.placeInCell(square));
  }

  template <class Visitor>
  void forEachMove(Visitor visit) const {
    forEachBit(boardsInPlay(), [&](unsigned board) {
      forEachBit(freeIn(board), [&](unsigned place) { visit(shape.squareAt(board, place)); });
    });
  }

  void play(Square square) { play(shape.cellOf(square), shape.placeInCell(square)); }

  void pass() {
    toMove_ = other(toMove_);
    sentTo_ = anywhere;
  }

  bool operator==(const Ultimate&) const = default;

 private:
  using SmallMask = std::uint16_t;
  static constexpr Mask allNine = 511;
  static constexpr std::uint8_t anywhere = 9;

  void play(unsigned board, unsigned place) {
    const Side mover = toMove_;
    const Mask before = marks_[mover][board];
    const Mask free = freeIn(board) ^ bit(place);
    marks_[mover][board] = static_cast<SmallMask>(before | bit(place));
    for (const Side side : sides) {
      const bool nearly = (completionsOf3x3[marks_[side][board]] & free) != 0;
      nearlyWon_[side] = (nearlyWon_[side] & ~bit(board)) | static_cast<Mask>(nearly) << board;
    }
    const bool winsBoard = has(completionsOf3x3[before], place);
    if (winsBoard || free == 0) {
      open_ ^= bit(board);
      if (open_ == 0) outcome_ = Outcome::Tie;
      if (winsBoard && has(completionsOf3x3[won_[mover]], board)) outcome_ = winFor(mover);
      if (winsBoard) won_[mover] |= bit(board);
    }
    sentTo_ = static_cast<std::uint8_t>(place);
    toMove_ = other(mover);
  }

  PerSide<std::array<SmallMask, 9>> marks_;
  PerSide<Mask> won_;
  PerSide<Mask> nearlyWon_;
  Mask open_ = allNine;
  std::uint8_t sentTo_ = anywhere;
  Side toMove_;
  Outcome outcome_ = Outcome::Ongoing;
};

}  // namespace tictactoe
