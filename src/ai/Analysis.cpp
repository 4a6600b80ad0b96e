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

template <Rules R>
bool winsWithin(const R& position, int moves, const std::stop_token& stop) {
  if (position.outcome() != Outcome::Ongoing) return false;
  bool wins = position.canWinNow();
  if (wins || moves == 1 || stop.stop_requested()) return wins;
  position.forEachMove([&](Square move) {
    if (wins) return;
    R next = position;
    next.play(move);
    if (next.outcome() != Outcome::Ongoing || next.canWinNow()) return;
    wins = true;
    next.forEachMove([&](Square reply) {
      R last = next;
      last.play(reply);
      wins = wins && winsWithin(last, moves - 1, stop);
    });
  });
  return wins;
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

std::vector<Square> bestLine(const History& history, const Effort& effort) {
  constexpr std::size_t fewMoves = 4;
  History game = history;
  std::vector<Square> line;
  while (!game.now().isOver() && !effort.stop.stop_requested()) {
    const JudgedMove best = analyze(game, effort).front();
    if (line.size() >= fewMoves && best.verdict.moves == 0) break;
    line.push_back(best.square);
    game.play(best.square);
  }
  return line;
}

std::optional<int> provenWinIn(const Position& position, int maxMoves,
                               const std::stop_token& stop) {
  for (int moves = 1; moves <= maxMoves; ++moves) {
    if (position.visit([&](const auto& rules) { return winsWithin(rules, moves, stop); }))
      return moves;
  }
  return {};
}

}  // namespace tictactoe
