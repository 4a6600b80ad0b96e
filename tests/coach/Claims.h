// Reads the coach's sentences as a player would, and checks each against the referee's board.
#pragma once

#include "coach/Referee.h"
#include "tictactoe/coach/Explain.h"

namespace referee {

/// The move that some sentences are about.
struct Subject {
  Board before;
  unsigned move = 0;
  Squares answers;               // the line shown after it
  tictactoe::Analysis analysis;  // the engine's, for claims too deep to try out
};

/// The first sentence of `text` that is false or that no check understands; empty if all hold.
std::string firstFalseClaim(const std::string& text, const Subject& subject);

}  // namespace referee
