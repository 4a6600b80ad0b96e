// Moves as people write them: a square's number, or its small board and then its square.
#pragma once

#include <string>
#include <string_view>

#include "tictactoe/rules/History.h"

namespace tictactoe {

unsigned numberOf(Square square, Shape shape);
std::optional<Square> squareNumbered(std::uint64_t number, Shape shape);

/// A move that the position allows, or else a sentence on what is wrong.
struct ParsedMove {
  std::optional<Square> square;
  std::string problem;
};

/// On Ultimate the two digits may stand apart, as in `5 1`, `5,1` and `5-1`.
ParsedMove parseMove(std::string_view text, const Position& position);

/// "55 51 15".
std::string toText(std::span<const Square> moves, Shape shape);
/// A whole game on one line: "ultimate: 55 51 15", or "classic, o first: 5 1".
std::string toText(const History& game);

/// A legal game, finished or not, or else a sentence that names the move that is wrong.
struct ParsedGame {
  std::optional<History> game;
  std::string problem;
};

inline constexpr std::size_t maxGameTextBytes = 32'768;

/// Reads what `toText` writes, and a list of moves as people type one. The defaults hold where the
/// text does not say; a text that names its board has X start unless it says otherwise.
ParsedGame parseGame(std::string_view text, Variant defaultVariant = Variant::Classic,
                     Side defaultStarter = Side::X);

/// "That square is taken".
std::string inWords(Refusal refusal);

}  // namespace tictactoe
