// Short ways to set up games, and to walk all of Classic.
#pragma once

#include <set>
#include <sstream>

#include "TicTacToe.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

namespace support {

using namespace tictactoe;

inline TicTacToe gameAfter(const std::string& moves, Variant variant = Variant::Classic,
                           PerSide<Player> players = {}) {
  TicTacToe game({variant, players}, Side::X, 1);
  std::istringstream words(moves);
  for (std::string word; words >> word;) game.play(parseMove(word, game.position()).square.value());
  return game;
}

inline Square anyMove(const Position& position, Random& random) {
  const auto moves = position.moves();
  return moves.at(random.below(moves.size()));
}

/// The marks, a dot for each free square, and the side to move.
inline std::string picture(const Position& position) {
  std::string text;
  for (Square square = 0; square < position.shape().squares(); ++square) {
    const auto mark = position.markAt(square);
    text += mark ? labelOf(*mark) : ".";
  }
  return text + labelOf(position.toMove());
}

/// One game that reaches each Classic position, X first.
inline std::vector<History> allClassicPositions() {
  std::vector<History> found{History()};
  std::set<std::string> seen;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Square square : found[i].now().moves()) {
      History next = found[i];
      next.play(square);
      if (seen.insert(picture(next.now())).second) found.push_back(next);
    }
  }
  return found;
}

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace support
