// Draws a position of any variant at any size, from the playing board to a thumbnail.
#pragma once

#include "tictactoe/coach/Coach.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

struct BoardLook {
  /// A picture has no squares to click, and a waiting board takes no move yet.
  enum class Input : std::uint8_t { Picture, Waiting, Open };

  /// With the game's last move lit, and drawing itself from `movedAt`.
  static BoardLook of(const History& game, std::size_t ply, Time movedAt = longAgo);

  Input input = Input::Picture;
  std::optional<Square> last;
  std::optional<Square> vacated;  // by the last move
  Time movedAt = longAgo;
  std::optional<Square> refused;
  Time refusedAt = longAgo;
  std::optional<Square> suggested;
  std::optional<Square> played;  // the move that a review is about
  Lines lines;                   // that a reason speaks of
  Analysis verdicts;
};

void drawBoard(Page& page, Rect area, const Position& position, const BoardLook& look = {});

}  // namespace tictactoe::ui
