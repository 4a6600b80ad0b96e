#include "Search.h"

#include <cmath>
#include <span>

namespace tictactoe {
namespace {

/// The weight of UCB1's exploration term, for scores from 0 to 1.
constexpr float exploration = 0.6F;

/// A leaf gets children on this visit. Waiting keeps the tree small enough for the cache.
constexpr std::uint32_t visitsToExpand = 6;

/// 48 MB. A full tree stops growing, and its simulations go on.
constexpr std::size_t maxNodes = 2'000'000;

/// Simulations between two looks at the stop token: well under a millisecond.
constexpr std::uint32_t stopInterval = 256;

/// A move and its results, as seen by the side that plays it.
struct Node {
  float mean = 2;    // above any real score, so that an untried move goes first
  float spread = 0;  // 1 / sqrt(visits), kept here because selection reads it far more often
  std::uint32_t visits = 0;
  std::uint32_t halfPoints = 0;
  std::uint32_t firstChild = 0;
  std::uint8_t childCount = 0;
  std::uint8_t square = 0;
  bool proven = false;
  Value value = 0;

  void record(unsigned half) {
    ++visits;
    halfPoints += half;
    if (proven) return;
    const float share = 1 / static_cast<float>(visits);
    mean = static_cast<float>(halfPoints) * share / 2;
    spread = std::sqrt(share);
  }

  void prove(Value result) {
    proven = true;
    value = result;
    mean = result == 0
               ? 0.5F
               : static_cast<float>(result);  // far enough out that a loss is never selected
    spread = 0;
  }

  unsigned provenHalfPoints() const { return value > 0 ? 2 : (value == 0 ? 1 : 0); }
  JudgedMove judged() const {
    return {square, proven ? Verdict::proven(value) : Verdict::estimate(mean)};
  }
};

template <Rules R>
class Tree {
 public:
  Tree(const R& root, const Effort& effort) : root_(root), effort_(effort), random_(effort.seed) {
    const std::size_t expansions = 2 + effort.simulations / (visitsToExpand - 1);
    nodes_.reserve(std::min(maxNodes, expansions * R::shape.squares()));
    expand(nodes_.emplace_back(), root_);
    const auto all = moves();
    // Equal moves are tried in order, so the order must not favour a corner of the board.
    for (std::size_t i = all.size(); i > 1; --i) std::swap(all[i - 1], all[random_.below(i)]);
    // Whatever the budget, no win or loss in one goes unseen.
    for (Node& move : all) simulate(move);
  }

  JudgedMove best() {
    if (moves().size() > 1) {
      run([&](std::uint32_t) { return top().proven ? nullptr : &select(top()); });
    }
    const bool settled = top().proven;
    const auto merit = [&](const Node& move) {
      return std::tuple(move.value, settled ? 0 : move.visits, move.mean);
    };
    return std::ranges::max(moves(), {}, merit).judged();
  }

  Analysis all() {
    std::size_t turn = 0;
    run([&](std::uint32_t count) -> Node* {
      if (count % 2 == 0 && !top().proven) return &select(top());
      for (std::size_t i = 0; i < moves().size(); ++i) {
        if (Node& move = moves()[++turn % moves().size()]; !move.proven) return &move;
      }
      return nullptr;
    });
    std::ranges::stable_sort(moves(), std::greater{}, &Node::mean);
    Analysis analysis;
    for (const Node& move : moves()) analysis.push_back(move.judged());
    return analysis;
  }

 private:
  Node& top() { return nodes_.front(); }
  std::span<Node> children(const Node& node) {
    return std::span(nodes_).subspan(node.firstChild, node.childCount);
  }
  std::span<Node> moves() { return children(top()); }

  /// Simulates the first move that `next` names, until it names none or the effort is spent.
  template <class Next>
  void run(Next next) {
    for (std::uint32_t count = top().visits; count < effort_.simulations; ++count) {
      if (count % stopInterval == 0 && effort_.stop.stop_requested()) return;
      Node* move = next(count);
      if (move == nullptr) return;
      simulate(*move);
    }
  }

  void simulate(Node& move) {
    R position = root_;
    std::array<Node*, R::shape.squares() + 1> path;  // NOLINT: filled as far as it is read
    std::size_t depth = 0;
    path[depth++] = &top();
    Node* node = &move;
    for (;; node = &select(*node)) {
      path[depth++] = node;
      position.play(node->square);
      if (node->visits == 0) proveIfPlain(*node, position);
      if (node->proven) break;
      if (node->childCount == 0 &&
          (node->visits + 1 < visitsToExpand || !expand(*node, position))) {
        break;
      }
    }

    unsigned half = node->proven ? node->provenHalfPoints() : playOut(position);
    for (bool proving = node->proven; depth-- > 0; half = 2 - half) {
      Node& step = *path[depth];
      if (proving && !step.proven) proving = proveFromChildren(step);
      step.record(half);
    }
  }

  static void proveIfPlain(Node& move, const R& after) {
    if (after.outcome() != Outcome::Ongoing) {
      move.prove(isWin(after.outcome()) ? winInPlies(1) : Value{0});
    } else if (after.canWinNow()) {
      move.prove(lossInPlies(2));
    }
  }

  /// One winning reply refutes a move. Anything else is certain only once every reply is.
  bool proveFromChildren(Node& move) {
    Value best = lossInPlies(0);
    bool complete = true;
    for (const Node& reply : children(move)) {
      if (reply.proven) best = std::max(best, reply.value);
      complete = complete && reply.proven;
    }
    if (best > 0 || complete) move.prove(valueOfMoveTo(best));
    return move.proven;
  }

  /// Nodes never move, because the tree grows only within its reserve.
  bool expand(Node& node, const R& position) {
    if (nodes_.size() + R::shape.squares() > nodes_.capacity()) return false;
    node.firstChild = static_cast<std::uint32_t>(nodes_.size());
    position.forEachMove(
        [&](Square square) { nodes_.emplace_back().square = static_cast<std::uint8_t>(square); });
    node.childCount = static_cast<std::uint8_t>(nodes_.size() - node.firstChild);
    return true;
  }

  Node& select(const Node& parent) {
    // The bit width stands in for the logarithm: UCB1 needs only its slow growth.
    const float logVisits = static_cast<float>(highest(parent.visits + 1)) * 0.693F;
    const float weight = exploration * std::sqrt(logVisits);
    const auto replies = children(parent);
    std::size_t best = 0;
    float bestScore = lossInPlies(0);
    for (std::size_t i = 0; i < replies.size(); ++i) {
      const float score = replies[i].mean + weight * replies[i].spread;
      best = score > bestScore ? i : best;
      bestScore = std::max(score, bestScore);
    }
    return replies[best];
  }

  /// Finishes the game, and gives the half-points of the side that moved last.
  unsigned playOut(R position) {
    const Side mover = other(position.toMove());
    Random random = random_;
    // Only a side that could win now ever does, so the game need not be played to its last move.
    while (position.outcome() == Outcome::Ongoing && !position.canWinNow()) {
      std::array<Square, R::shape.squares()> moves;  // NOLINT: filled as far as it is read
      std::size_t count = 0;
      position.forEachMove([&](Square square) { moves[count++] = square; });
      Square move = moves[random.below(count)];
      if constexpr (!R::shape.nested()) {
        if (position.urgentSquares() != 0) move = lowest(position.urgentSquares());
      }
      position.play(move);
    }
    random_ = random;
    if (position.outcome() == Outcome::Tie) return 1;
    return position.toMove() == mover ? 2 : 0;
  }

  R root_;
  const Effort& effort_;
  Random random_;
  std::vector<Node> nodes_;
};

}  // namespace

JudgedMove searchBest(const Position& position, const Effort& effort) {
  return position.visit([&]<Rules R>(const R& rules) { return Tree<R>(rules, effort).best(); });
}

Analysis searchAll(const Position& position, const Effort& effort) {
  return position.visit([&]<Rules R>(const R& rules) { return Tree<R>(rules, effort).all(); });
}

}  // namespace tictactoe
