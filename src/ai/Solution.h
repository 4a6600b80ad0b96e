// The exact solver for the variants that are small enough to list, cycles included.
#pragma once

#include <span>

#include "tictactoe/ai/Verdict.h"
#include "tictactoe/rules/History.h"

namespace tictactoe {

template <class R>
concept Solvable = Rules<R> && R::shape.squares() <= 9;

/// Every reachable position, as the side to move sees it, with the moves between them.
template <Solvable R>
class Graph {
 public:
  using Node = std::uint32_t;
  struct Edge {
    Node to;
    Square square;
  };

  /// Built on first use.
  static const Graph& shared();

  /// Nodes are numbered by the fewest moves that reach them.
  Node size() const { return static_cast<Node>(positions_.size()); }
  Node nodeOf(const R& position) const { return nodes_[position.key()]; }
  const R& position(Node node) const { return positions_[node]; }
  std::span<const Edge> edges(Node node) const {
    return std::span(edges_).subspan(firstEdge_[node], firstEdge_[node + 1] - firstEdge_[node]);
  }

 private:
  Graph();

  std::vector<R> positions_;
  std::vector<Node> nodes_;  // by key
  std::vector<Edge> edges_;
  std::vector<std::uint32_t> firstEdge_;
};

/// The value of every move in the graph.
template <Solvable R>
class Solution {
 public:
  using Edge = typename Graph<R>::Edge;

  /// For a game in which repetition plays no part yet. Solved on first use.
  static const Solution& shared();
  /// For a game in which a win or a loss could be escaped by repetition; otherwise nothing.
  static std::optional<Solution> withRepeats(const History& history);

  Value valueOf(Side mover, const Edge& move) const {
    return valueOfMoveTo(values_[other(mover)][move.to]);
  }
  Value bestValue(Side mover, typename Graph<R>::Node node) const;

 private:
  explicit Solution(std::span<const R> ties);

  const Graph<R>* graph_ = &Graph<R>::shared();
  PerSide<std::vector<Value>> values_;  // by the side to move, because repetition tells them apart
};

}  // namespace tictactoe
