#include "Tree.h"

#include <limits>

namespace tictactoe {
namespace {

/// A node's rating is this share of its best reply's, and the rest of the replies' mean.
constexpr int percentFromBest = 78;

/// How far below its rating a move that was only glanced at is ranked, when it comes to playing
/// one.
constexpr int caution = 1'200;

constexpr int fullDoubt = 1 << 15;

/// `fullDoubt` divided by the square root of each count.
constexpr auto doubts = [] {
  std::array<std::uint16_t, 1024> table{};
  std::uint64_t doubt = fullDoubt;
  for (std::size_t visits = 1; visits < table.size(); ++visits) {
    while (doubt * doubt * visits > std::uint64_t{fullDoubt} * fullDoubt) --doubt;
    table[visits] = static_cast<std::uint16_t>(doubt);
  }
  return table;
}();

std::uint16_t doubtAfter(std::uint32_t visits) {
  return visits < doubts.size()
             ? doubts[visits]
             : static_cast<std::uint16_t>(std::max(doubtAfter(visits / 4) / 2, 1));
}

/// UCB1's weight for exploring. It grows with the square root of the logarithm of the visits.
int urgeToExplore(int curiosity, std::uint32_t visits) {
  return curiosity * fullDoubt / doubts[highest(visits + 1)];
}

void markProven(Tree::Node& node, Value value) {
  node.value = value;
  node.rating = ratingOf(value);
  node.doubt = 0;
}

}  // namespace

int Tree::Node::merit() const {
  // A proven result must rank beyond any estimate, however doubtful.
  return value != 0 ? 2 * rating + value : rating - caution * doubt / fullDoubt;
}

Tree::Tree(const Network& network, const Ultimate& root, std::size_t capacity)
    : network_(network), root_(root), capacity_(capacity) {
  expand(0, root_);
  update(nodes_.front());
}

void Tree::deepen(std::uint64_t positions, const std::stop_token& stop) {
  grow(positions, stop, [&]() -> std::optional<std::size_t> {
    if (isProven()) return {};
    return nodes_.front().nextReply;
  });
}

void Tree::widen(std::uint64_t positions, const std::stop_token& stop) {
  std::size_t turn = 0;
  grow(positions, stop, [&]() -> std::optional<std::size_t> {
    for (std::size_t tried = 0; tried < moves().size(); ++tried) {
      turn = (turn + 1) % moves().size();
      if (!moves()[turn].isProven()) return turn;
    }
    return {};
  });
}

void Tree::prove(std::size_t move, Value value) {
  markProven(nodes_[nodes_.front().firstReply + move], value);
  update(nodes_.front());
}

/// Visits the move that `pick` names, until it names none or the work is done.
template <class Pick>
void Tree::grow(std::uint64_t positions, const std::stop_token& stop, Pick pick) {
  nodes_.reserve(static_cast<std::size_t>(
      std::min<std::uint64_t>(capacity_, nodes_.size() + positions + glances_.size())));
  for (const std::uint64_t enough = work_ + positions; work_ < enough && !stop.stop_requested();) {
    if (nodes_.size() + glances_.size() > capacity_) shed();
    const auto move = pick();
    if (!move) return;
    Ultimate position = root_;
    visitReply(0, *move, position);
  }
}

void Tree::visitReply(std::size_t parent, std::size_t reply, Ultimate& position) {
  const std::size_t index = nodes_[parent].firstReply + reply;
  position.play(nodes_[index].square);
  if (nodes_[index].replyCount != 0) {
    visitReply(index, nodes_[index].nextReply, position);
  } else {
    expand(index, position);
    update(nodes_[index]);
  }
  update(nodes_[parent]);
}

void Tree::expand(std::size_t leaf, const Ultimate& position) {
  const auto glances = network_.glanceAtMoves(position, glances_);
  nodes_[leaf].firstReply = static_cast<std::uint32_t>(nodes_.size());
  nodes_[leaf].replyCount = static_cast<std::uint8_t>(glances.size());
  for (const Glance& glance : glances) {
    nodes_.push_back(
        {.rating = glance.rating, .doubt = doubts[1], .visits = 1, .square = glance.square});
    if (glance.proven) markProven(nodes_.back(), *glance.proven);
  }
  work_ += glances.size();
}

/// Counts a visit, rates a node from its replies, and picks the reply to look at next time.
void Tree::update(Node& node) {
  const int urge = urgeToExplore(curiosity, ++node.visits);
  int bestRating = -certain;
  int bestHope = std::numeric_limits<int>::min();
  Value bestProven = lossInPlies(0);
  std::int64_t total = 0;
  std::int64_t visits = 0;
  for (std::uint8_t i = 0; i < node.replyCount; ++i) {
    const Node& reply = nodes_[node.firstReply + i];
    bestRating = std::max<int>(bestRating, reply.rating);
    if (reply.isProven()) {
      bestProven = std::max(bestProven, reply.value);
      continue;
    }
    total += std::int64_t{reply.rating} * reply.visits;
    visits += reply.visits;
    // The index rides in the low bits, so that finding the best needs no branch.
    bestHope = std::max(bestHope, (reply.rating + (urge * reply.doubt >> 15)) * 256 + i);
  }

  // One winning reply refutes a move. Anything else is certain only once every reply is.
  if (bestProven > 0 || visits == 0) return markProven(node, valueOfMoveTo(bestProven));
  const auto mean = static_cast<int>(total / visits);
  const int blend = (percentFromBest * bestRating + (100 - percentFromBest) * mean) / 100;
  node.rating = static_cast<Rating>(-std::max<int>(blend, ratingOf(bestProven)));
  node.doubt = doubtAfter(node.visits);
  node.nextReply = static_cast<std::uint8_t>(bestHope);
}

/// Keeps the replies of only the most visited nodes, which frees most of the tree.
void Tree::shed() {
  const std::size_t fewVisits = std::size_t{nodes_.front().visits} / (capacity_ / 1000);
  std::vector<Node> kept{nodes_.front()};
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const bool matters = !kept[i].isProven() && kept[i].visits > fewVisits;
    if (i > 0 && !matters) kept[i].replyCount = 0;
    if (kept[i].replyCount == 0) continue;
    const auto replies = repliesTo(kept[i]);
    kept[i].firstReply = static_cast<std::uint32_t>(kept.size());
    kept.insert(kept.end(), replies.begin(), replies.end());
  }
  nodes_.assign(kept.begin(), kept.end());
}

}  // namespace tictactoe
