// The terminal front end. Each function returns the program's exit status.
#pragma once

#include "tictactoe/game/Match.h"

namespace tictactoe::console {

/// Plays a match on the standard streams, showing every move.
int play(const MatchPlan& plan);

/// Plays a match between computers and prints only how it ended, or stood at Ctrl-C.
int playQuietly(const MatchPlan& plan);

/// Prints a verdict for each legal move after `plan.opening`.
int analyze(const MatchPlan& plan);

/// Prints the coach's review of `plan.opening`, a line a move.
int review(const MatchPlan& plan);

/// Prints a board's puzzles, easiest first, a line each.
int printPuzzles(Variant variant);

/// Prints all that is stored as JSON, and any notice on standard error.
int exportLibrary();

}  // namespace tictactoe::console
