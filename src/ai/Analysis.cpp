#include "tictactoe/ai/Analysis.h"

#include "Search.h"
#include "Solution.h"

namespace tictactoe {
namespace {

template <Solvable R>
Analysis solve(const R& position, const History& history) {
  const auto& graph = Graph<R>::shared();
  const auto withRepeats = Solution<R>::withRepeats(history);
  const Solution<R>& solution = withRepeats ? *withRepeats : Solution<R>::shared();
  Analysis analysis;
  for (const auto& move : graph.edges(graph.nodeOf(position))) {
    analysis.push_back({move.square, Verdict::proven(solution.valueOf(position.toMove(), move))});
  }
  return analysis;
}

}  // namespace

Analysis analyze(const History& history, const Effort& effort) {
  if (history.now().isOver()) return {};
  Analysis analysis = history.now().visit([&]<Rules R>(const R& position) {
    if constexpr (Solvable<R>) {
      return solve(position, history);
    } else {
      return searchAll(history.now(), effort);
    }
  });
  sortBestFirst(analysis);
  return analysis;
}

}  // namespace tictactoe
