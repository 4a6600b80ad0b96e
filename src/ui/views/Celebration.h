// What greets the winner of a match, in the winner's colour.
#pragma once

#include "tictactoe/game/Match.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

/// Whether the match has been won, and not by the computer against a human.
bool isCelebrated(const Match& match);

/// A shower of the winner's marks, thrown up from the window's lower corners.
void drawConfetti(Page& page, Side winner, Time since);

/// Rockets that burst into the winner's marks. Under reduced motion, two bursts stand still.
void drawFireworks(Page& page, Side winner, Time since);

/// A crown that drops onto `head`.
void drawCrown(Page& page, Point head, Time since);

}  // namespace tictactoe::ui
