#include "tictactoe/game/Notation.h"

#include <charconv>

#include "tictactoe/game/Names.h"

namespace tictactoe {
namespace {

std::string whatIsAllowed(const Position& position) {
  if (const auto board = position.requiredBoard()) {
    const std::string digit = std::to_string(*board + 1);
    return "Play in board " + digit + ": " + digit + "1 to " + digit + "9.";
  }
  if (position.shape().nested()) return "A move is two digits: the small board, then the square.";
  return "A move is a free square from 1 to " + std::to_string(position.shape().squares()) + '.';
}

}  // namespace

unsigned numberOf(Square square, Shape shape) {
  if (!shape.nested()) return square + 1;
  return (shape.cellOf(square) + 1) * 10 + shape.placeInCell(square) + 1;
}

std::optional<Square> squareNumbered(std::uint64_t number, Shape shape) {
  for (Square square = 0; square < shape.squares(); ++square) {
    if (numberOf(square, shape) == number) return square;
  }
  return {};
}

ParsedMove parseMove(std::string_view text, const Position& position) {
  const auto refuse = [&](const std::string& why) {
    return ParsedMove{{}, why + '.' + (position.isOver() ? "" : ' ' + whatIsAllowed(position))};
  };
  text = trimmed(text);
  std::int64_t number = 0;  // stays 0, which is off every board, if the number is too large
  const char* end = text.data() + text.size();
  if (text.empty() || std::from_chars(text.data(), end, number).ptr != end) {
    return refuse("That is not a number");
  }
  const auto square = squareNumbered(static_cast<std::uint64_t>(number), position.shape());
  if (!square) return refuse(inWords(Refusal::OffBoard));
  if (!position.allows(*square)) return refuse(inWords(position.refusal(*square)));
  return {square, {}};
}

std::string inWords(Refusal refusal) {
  switch (refusal) {
    case Refusal::GameOver: return "The game is already over";
    case Refusal::OffBoard: return "That is off the board";
    case Refusal::Taken: return "That square is taken";
    case Refusal::ClosedBoard: return "That small board is closed";
    case Refusal::WrongBoard: break;
  }
  return "That small board is not the one in play";
}

}  // namespace tictactoe
