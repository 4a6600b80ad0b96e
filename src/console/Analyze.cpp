// The --analyze command.
#include "tictactoe/ai/Analysis.h"
#include "tictactoe/coach/Explain.h"
#include "tictactoe/console/Console.h"
#include "tictactoe/game/Notation.h"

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

}  // namespace tictactoe::console
