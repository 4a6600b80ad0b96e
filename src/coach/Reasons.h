// Picks, from all that is true of a move, the few facts that tell it from the other moves.
#pragma once

#include "Study.h"
#include "tictactoe/coach/Explain.h"

namespace tictactoe::coach {

struct Reasons {
  std::optional<Fact> credit;  // what a bad move does well, said before a "but"
  Facts facts;                 // never empty
};

/// Of the moves that are proven equal to the best, the one with the most to teach.
JudgedMove mostTelling(const Position& position, const Analysis& analysis);

/// `better` studies the best move, which may be `move` itself.
Reasons reasonsFor(const Study& move, const Study& better, const Analysis& analysis);

/// The most telling thing that is true of `better` and not of `move`, and what it comes to.
Facts differenceOf(const Study& better, const Study& move, const Analysis& analysis);

Stakes stakesOf(const Fact& fact);

}  // namespace tictactoe::coach
