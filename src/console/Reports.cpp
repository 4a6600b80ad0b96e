// The commands that print a report and end: --analyze, --review, --puzzles and --export.
#include <fmt/format.h>

#include "tictactoe/ai/Analysis.h"
#include "tictactoe/coach/Exercises.h"
#include "tictactoe/coach/Review.h"
#include "tictactoe/console/Console.h"
#include "tictactoe/game/Notation.h"
#include "tictactoe/library/Library.h"

namespace tictactoe::console {
namespace {

std::string inBrief(const Verdict& verdict) {
  switch (verdict.kind) {
    case Verdict::Kind::Win: return "win " + std::to_string(verdict.moves);
    case Verdict::Kind::Loss: return "loss " + std::to_string(verdict.moves);
    case Verdict::Kind::Tie: return "tie";
    case Verdict::Kind::Estimate: break;
  }
  return coach::inWords(verdict);
}

}  // namespace

int analyze(const MatchPlan& plan) {
  const TicTacToe game = Match(plan).game();
  if (game.isOver()) {
    const char winner = game.getWinner();
    std::cerr << "tictactoe: no move is left: "
              << (winner == 'T' ? "the game is a tie" : winner + std::string(" has won")) << '\n';
  }
  Analysis analysis = tictactoe::analyze(game.history(), {plan.seed, plan.setup.simulations, {}});
  std::ranges::sort(analysis, {}, &JudgedMove::square);
  for (const JudgedMove& move : analysis) {
    std::cout << numberOf(move.square, game.position().shape()) << ' ' << inBrief(move.verdict)
              << '\n';
  }
  return 0;
}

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

int printPuzzles(Variant variant) {
  for (const coach::Puzzle& puzzle : coach::puzzlesFor(variant)) {
    const bool wins = puzzle.goal.kind == coach::Goal::Kind::Win;
    std::cout << fmt::format("{}\t{}\t{}\t{}\n", puzzle.id,
                             wins ? fmt::format("win {}", puzzle.goal.moves) : "hold", puzzle.moves,
                             puzzle.answers);
  }
  return 0;
}

int exportLibrary() {
  library::Library library(library::usualFolder());
  const bool whole = library.exportTo(std::cout);
  if (const auto notice = library.takeNotice()) std::cerr << "tictactoe: " << *notice << '\n';
  if (!whole && std::cout) throw std::runtime_error("some of the library could not be read");
  return 0;
}

}  // namespace tictactoe::console
