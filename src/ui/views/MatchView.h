// What the screens of a match have in common: the heading, the score cards and the players' names.
#pragma once

#include "ui/Session.h"
#include "ui/toolkit/Widgets.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {

struct Heading {
  std::string title;
  std::string detail;
  Colour titleColour = theme::text;
  Colour detailColour = theme::quiet;
};

/// The heading, the match's progress, both cards and the board. `position` decides whose card is
/// lit.
void drawMatch(Page& page, const Session& session, const Heading& heading, const Position& position,
               const BoardLook& look);

/// "You", "Computer", a typed name, or the side's letter.
std::string nameOf(const Session& session, Side side);

/// "You allowed a fork."
std::string causeOf(const Session& session, const TurningPoint& point);

/// "You win" or "Computer wins", given "win".
std::string sentence(const Session& session, Side side, const std::string& verb);

/// "You win", in the winner's colour, or "A tie".
Heading resultHeading(const Session& session);

/// "1 tie", "2 ties".
std::string tiesInWords(std::uint64_t ties);

Button pauseButton(const Session& session);

}  // namespace tictactoe::ui
