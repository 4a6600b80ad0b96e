#include "tictactoe/ai/Analysis.h"

#include "BigPlayer.h"
#include "BigSolver.h"
#include "Endgame.h"
#include "Solution.h"
#include "UltimatePlayer.h"

namespace tictactoe {
namespace {

/// The length of a best line in which nothing is proven.
constexpr std::size_t fewMoves = 4;

template <Solvable R>
Analysis lookUpMoves(const R& position, const History& history) {
  const auto& graph = Graph<R>::shared();
  const auto withRepeats = Solution<R>::withRepeats(history);
  const Solution<R>& solution = withRepeats ? *withRepeats : Solution<R>::shared();
  Analysis analysis;
  for (const auto& move : graph.edges(graph.nodeOf(position))) {
    analysis.push_back({move.square, Verdict::proven(solution.valueOf(position.toMove(), move))});
  }
  sortBestFirst(analysis);
  return analysis;
}

JudgedMove bestMoveOf(const History& history, const Effort& effort) {
  return history.now().visit([&]<Rules R>(const R& position) {
    if constexpr (Solvable<R>) {
      return lookUpMoves(position, history).front();
    } else {
      return bestMove(position, effort);
    }
  });
}

template <class Guide>
int quickestWin(Prover<Guide> prover, const typename Guide::Board& position, int maxMoves) {
  for (int moves = 1; moves <= std::min(maxMoves, anyLength); ++moves) {
    if (prover.winWithin(position, moves) != 0) return moves;
  }
  return 0;
}

}  // namespace

Analysis analyze(const History& history, const Effort& effort) {
  if (history.now().isOver()) return {};
  return history.now().visit([&]<Rules R>(const R& position) {
    if constexpr (Solvable<R>) {
      return lookUpMoves(position, history);
    } else {
      return judgeMoves(position, effort);
    }
  });
}

Analysis analyzeForHint(const History& history, Effort coachEffort) {
  const Position& position = history.now();
  if (isSolved(position.variant()) || position.isOver()) return analyze(history, coachEffort);
  coachEffort.simulations *= hintFactor;
  return judgeForHint(position.as<Ultimate>(), coachEffort);
}

std::vector<Square> bestLine(const History& history, const Effort& effort) {
  History game = history;
  Effort needed = effort;
  std::vector<Square> line;
  for (bool isDecided = false; !game.now().isOver();) {
    const JudgedMove best = bestMoveOf(game, needed);
    if (effort.stop.stop_requested()) break;
    if (isDecided && !best.verdict.isProven()) {
      // What was proven a move ago still holds, and a little more thought finds it again.
      needed.simulations += std::min(needed.simulations + 1, maxSimulations - needed.simulations);
      continue;
    }
    isDecided = best.verdict.moves != 0;
    line.push_back(best.square);
    game.play(best.square);
    if (!isDecided && line.size() == fewMoves) break;
  }
  return line;
}

std::optional<int> provenWinIn(const Position& position, int maxMoves,
                               const std::stop_token& stop) {
  if (position.isOver()) return {};
  const int moves = position.visit([&]<Rules R>(const R& rules) -> int {
    if constexpr (Solvable<R>) {
      const Value value =
          Solution<R>::shared().bestValue(Side::X, Graph<R>::shared().nodeOf(rules));
      return value > 0 ? Verdict::proven(value).moves : 0;
    } else if constexpr (std::same_as<R, Big>) {
      return quickestWin(bigProver(stop), rules, maxMoves);
    } else {
      ProofTable table(std::size_t{1} << (2 * std::clamp(maxMoves, 0, 9) + 2));
      return quickestWin(Prover<UltimateGuide>(table, stop), rules, maxMoves);
    }
  });
  if (moves == 0 || moves > maxMoves) return {};
  return moves;
}

}  // namespace tictactoe
