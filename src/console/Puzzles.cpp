// The --puzzles command.
#include <fmt/format.h>

#include <iostream>

#include "tictactoe/coach/Exercises.h"
#include "tictactoe/console/Console.h"

namespace tictactoe::console {

int printPuzzles(Variant variant) {
  for (const coach::Puzzle& puzzle : coach::puzzlesFor(variant)) {
    const bool wins = puzzle.goal.kind == coach::Goal::Kind::Win;
    std::cout << fmt::format("{}\t{}\t{}\t{}\n", puzzle.id,
                             wins ? fmt::format("win {}", puzzle.goal.moves) : "hold", puzzle.moves,
                             puzzle.answers);
  }
  return 0;
}

}  // namespace tictactoe::console
