#include "tictactoe/rules/Position.h"

namespace tictactoe {

Position::Position(Variant variant, Side starter) {
  switch (variant) {
    case Variant::Classic: rules_ = Classic(starter); break;
    case Variant::Vanishing: rules_ = Vanishing(starter); break;
    case Variant::Big: rules_ = Big(starter); break;
    case Variant::Ultimate: rules_ = Ultimate(starter); break;
  }
}

Refusal Position::refusal(Square square) const {
  if (isOver()) return Refusal::GameOver;
  if (square >= shape().squares()) return Refusal::OffBoard;
  if (markAt(square)) return Refusal::Taken;
  const bool open = boardOutcome(shape().cellOf(square)) == Outcome::Ongoing;
  return open ? Refusal::WrongBoard : Refusal::ClosedBoard;
}

std::vector<Square> Position::moves() const {
  std::vector<Square> moves;
  if (isOver()) return moves;
  moves.reserve(shape().squares());
  visit([&](const auto& rules) { rules.forEachMove([&](Square move) { moves.push_back(move); }); });
  return moves;
}

bool Position::canWinNow() const {
  return !isOver() && visit([](const auto& rules) { return rules.canWinNow(); });
}

bool Position::canStillBeWon() const {
  return !isOver() && visit([](const auto& rules) {
    return rules.canStillWin(Side::X) || rules.canStillWin(Side::O);
  });
}

Lines Position::linesMadeBy(Side side, Square square) const {
  return visit([&](const auto& rules) { return rules.linesMadeBy(side, square); });
}

Lines Position::winningLines() const {
  return visit([](const auto& rules) { return rules.winningLines(); });
}

Outcome Position::boardOutcome(unsigned cell) const {
  const auto* ultimate = std::get_if<Ultimate>(&rules_);
  return ultimate != nullptr ? ultimate->boardOutcome(cell) : Outcome::Ongoing;
}

std::optional<unsigned> Position::requiredBoard() const {
  const auto* ultimate = std::get_if<Ultimate>(&rules_);
  if (ultimate == nullptr || isOver() || !std::has_single_bit(ultimate->boardsInPlay())) return {};
  return lowest(ultimate->boardsInPlay());
}

Position Position::after(Square square) const {
  Position next = *this;
  std::visit([&](auto& rules) { rules.play(square); }, next.rules_);
  return next;
}

Position Position::passed() const {
  Position next = *this;
  std::visit([](auto& rules) { rules.pass(); }, next.rules_);
  return next;
}

}  // namespace tictactoe
