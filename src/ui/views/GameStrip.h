// A whole game at a glance: a bar for each move, up where X stood better after it and down where O
// did, with the mistakes marked.
#pragma once

#include "tictactoe/coach/Review.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

/// `ply` is the move on show, or the game's length for its end. A click, a drag and the buttons at
/// either end ask `goTo` for another.
void drawGameStrip(Page& page, Rect area, const coach::Review& review, std::size_t ply,
                   const std::function<void(std::size_t)>& goTo);

}  // namespace tictactoe::ui
