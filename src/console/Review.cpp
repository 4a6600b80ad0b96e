// The --console --review command: a line a move, with tabs between the fields.
#include "tictactoe/coach/Review.h"

#include "tictactoe/console/Console.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe::console {

int review(const MatchPlan& plan) {
  constexpr EnumArray<coach::Grade, const char*, 3> grades{{"best", "good", "mistake"}};
  const coach::Review review(Match(plan).game());
  const History& game = review.game().history();
  const Shape shape = game.now().shape();
  for (std::size_t ply = 0; ply < game.length() && std::cout; ++ply) {
    review.waitFor(ply);
    const coach::Explanation said = review.explain(ply, game.moves()[ply]);
    const auto answers = std::span(said.line).subspan(1);
    std::cout << ply + 1 << '\t' << numberOf(*said.square, shape) << '\t' << grades[said.grade]
              << '\t' << (said.better ? std::to_string(numberOf(said.better->square, shape)) : "-")
              << '\t' << (answers.empty() ? "-" : toText(answers, shape)) << '\t' << said.headline
              << ". " << said.detail;
    if (said.grade == coach::Grade::Mistake) std::cout << ' ' << said.better->reason;
    std::cout << '\n';
  }
  return 0;
}

}  // namespace tictactoe::console
