// Draws the coach's notes over a board: ghost marks, dotted lines, tints and badges.
#pragma once

#include "ui/views/BoardGeometry.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {

/// A tile's colour, shaded by how its move stands in `tints`.
Colour tinted(const Palette& colours, Colour tile, const Analysis& tints, Square square);

/// Whose ghost mark a line puts on a square.
std::optional<Side> ghostOn(const Position& position, std::span<const Square> line, Square square);

void drawBadge(Page& page, Point centre, float size, Badge::Kind kind);

/// All that lies on top of the tiles and marks. The `aimed` square shows its figure.
void drawNotes(Page& page, const BoardGeometry& board, const Position& position,
               const BoardNotes& notes, std::optional<Square> aimed);

}  // namespace tictactoe::ui
