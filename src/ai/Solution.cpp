#include "Solution.h"

#include <cstdlib>

namespace tictactoe {

template <Solvable R>
Graph<R>::Graph() : positions_{R()}, nodes_(R::keyCount()) {
  for (Node node = 0; node < size(); ++node) {
    firstEdge_.push_back(static_cast<std::uint32_t>(edges_.size()));
    const R from = positions_[node];
    if (from.outcome() != Outcome::Ongoing) continue;
    from.forEachMove([&](Square square) {
      R next = from;
      next.play(square);
      // No move leads back to the empty board, so its number can also mean "not seen yet".
      Node& to = nodes_[next.key()];
      if (to == 0) {
        to = size();
        positions_.push_back(next);
      }
      edges_.push_back({to, square});
    });
  }
  firstEdge_.push_back(static_cast<std::uint32_t>(edges_.size()));
}

template <Solvable R>
const Graph<R>& Graph<R>::shared() {
  static const Graph graph;
  return graph;
}

// Round n settles the positions that end in exactly n plies. What is never settled is a tie,
// because neither side can be forced out of it.
template <Solvable R>
Solution<R>::Solution(std::span<const R> ties) {
  using Node = typename Graph<R>::Node;
  PerSide<std::vector<Node>> unsettled;
  for (const Side side : sides) {
    std::vector<bool> tied(graph_->size());
    for (const R& tie : ties) {
      if (tie.toMove() == side) tied[graph_->nodeOf(tie)] = true;
    }
    values_[side].resize(graph_->size());
    for (Node node = 0; node < graph_->size(); ++node) {
      const Outcome outcome = graph_->position(node).outcome();
      if (isWin(outcome)) values_[side][node] = lossInPlies(0);
      if (outcome == Outcome::Ongoing && !tied[node]) unsettled[side].push_back(node);
    }
  }

  for (int plies = 1;; ++plies) {
    std::size_t settled = 0;
    for (const Side side : sides) {
      settled += std::erase_if(unsettled[side], [&](Node node) {
        const Value best = bestValue(side, node);
        if (std::abs(best) != winInPlies(plies)) return false;
        values_[side][node] = best;
        return true;
      });
    }
    if (settled == 0) return;
  }
}

template <Solvable R>
Value Solution<R>::bestValue(Side mover, typename Graph<R>::Node node) const {
  Value best = lossInPlies(0);
  for (const Edge& move : graph_->edges(node)) best = std::max(best, valueOf(mover, move));
  return best;
}

template <Solvable R>
const Solution<R>& Solution<R>::shared() {
  static const Solution solution(std::span<const R>{});
  return solution;
}

// The quickest win never passes a position twice, so only those that have already stood twice can
// get in its way.
template <Solvable R>
std::optional<Solution<R>> Solution<R>::withRepeats(const History& history) {
  std::vector<R> ties;
  for (const Position& position : history.nearRepeats()) {
    const R& rules = position.as<R>();
    if (shared().values_[rules.toMove()][shared().graph_->nodeOf(rules)] != 0) {
      ties.push_back(rules);
    }
  }
  if (ties.empty()) return {};
  return Solution(ties);
}

template class Graph<Classic>;
template class Graph<Vanishing>;
template class Solution<Classic>;
template class Solution<Vanishing>;

}  // namespace tictactoe
