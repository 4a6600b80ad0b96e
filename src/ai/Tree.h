// Ultimate's best-first search. The network rates the leaves, and plain results back up as proofs.
#pragma once

#include <stop_token>

#include "Network.h"

namespace tictactoe {

class Tree {
 public:
  /// A move and what is known about it, as the side that plays it sees it.
  struct Node {
    Rating rating = 0;
    std::uint16_t doubt = 0;  // falls with the square root of the visits, and is 0 once proven
    std::uint32_t visits = 0;
    std::uint32_t firstReply = 0;
    std::uint8_t replyCount = 0;
    std::uint8_t nextReply = 0;  // the one to look at on the next visit
    std::uint8_t square = 0;
    Value value = 0;  // once proven

    bool isProven() const { return doubt == 0; }
    /// Orders moves for playing. A rating that has hardly been looked into counts for less.
    int merit() const;
  };

  /// 64 MB. A full tree sheds its least visited branches, and goes on.
  static constexpr std::size_t usualCapacity = 4'000'000;

  /// Glances at every move of a game that goes on.
  Tree(const Network& network, const Ultimate& root, std::size_t capacity = usualCapacity);

  /// Looks for the best move, until `positions` more have been rated or the result is proven.
  void deepen(std::uint64_t positions, const std::stop_token& stop = {});
  /// Shares the work evenly among the unproven moves, so that poor ones get a fair rating too.
  void widen(std::uint64_t positions, const std::stop_token& stop = {});
  /// Takes note of a proof that was found elsewhere.
  void prove(std::size_t move, Value value);

  /// The root's moves, always in the same order. Growing the tree invalidates the span.
  std::span<const Node> moves() const { return repliesTo(nodes_.front()); }
  bool isProven() const { return nodes_.front().isProven(); }

  /// How far above its rating a move that was only glanced at may turn out to be.
  int curiosity = 1'200;

 private:
  std::span<const Node> repliesTo(const Node& node) const {
    return std::span(nodes_).subspan(node.firstReply, node.replyCount);
  }

  template <class Pick>
  void grow(std::uint64_t positions, const std::stop_token& stop, Pick pick);
  void visitReply(std::size_t parent, std::size_t reply, Ultimate& position);
  void expand(std::size_t leaf, const Ultimate& position);
  void update(Node& node);
  void shed();

  const Network& network_;
  Ultimate root_;
  std::size_t capacity_;
  std::uint64_t work_ = 0;
  std::vector<Node> nodes_{1};
  Glances glances_;
};

}  // namespace tictactoe
