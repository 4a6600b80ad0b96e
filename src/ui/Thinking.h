// The two questions that screens ask of a game. Each works on a copy, never the live board.
#pragma once

#include "TicTacToe.h"

namespace tictactoe::ui {

inline auto choosing(const TicTacToe& game) {
  return [game](std::stop_token stop) { return game.think(std::move(stop)); };
}

inline auto analyzing(const TicTacToe& game, std::size_t ply) {
  return [game, ply](std::stop_token stop) { return game.analyze(ply, std::move(stop)); };
}

}  // namespace tictactoe::ui
