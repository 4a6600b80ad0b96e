// Moves as people write them: a square's number, or its small board and then its square.
#pragma once

#include <string>
#include <string_view>

#include "tictactoe/rules/Position.h"

namespace tictactoe {

unsigned numberOf(Square square, Shape shape);
std::optional<Square> squareNumbered(std::uint64_t number, Shape shape);

/// A move that the position allows, or else a sentence on what is wrong.
struct ParsedMove {
  std::optional<Square> square;
  std::string problem;
};

ParsedMove parseMove(std::string_view text, const Position& position);

/// "That square is taken".
std::string inWords(Refusal refusal);

}  // namespace tictactoe
