// Puts the coach's facts into words. Every sentence about a move is in Sentences.cpp, once.
#pragma once

#include "tictactoe/coach/Explain.h"

namespace tictactoe::coach {

/// How to speak of a position.
struct Voice {
  Position position;
  std::optional<Side> you;  // the side that is spoken to; any other goes by its letter
};

/// A fact in one or two sentences, with no full stops.
struct Wording {
  std::string first;
  std::string second;  // may be empty
};

/// `it` stands for the move: "it", "but it", "X" or "the centre".
Wording wordsFor(const Fact& fact, std::string_view it, const Voice& voice);

/// "the top-left board", or nothing.
std::string boardName(std::optional<unsigned> board);
/// "the top-left corner", "square 13" on Big, "the left square" on Ultimate.
std::string squareName(Square square, const Position& position);
/// "the top row", or "the top row of boards".
std::string lineName(const Line& line, Shape shape);

/// The few words above an explanation. `author` is who made the move, if it was not its player.
std::string headlineFor(const Explanation& move, const Verdict& best, std::optional<Author> author,
                        const Voice& voice);

}  // namespace tictactoe::coach
