#include "UltimatePlayer.h"

#include <cstdlib>
#include <numeric>

#include "Dial.h"
#include "Endgame.h"
#include "Tree.h"

namespace tictactoe {
namespace {

/// The prover is tried once this few squares are left, and two more for each doubling of the
/// budget.
unsigned squaresInEndgame(std::uint32_t budget) { return 8 + 2 * highest(budget | 1U); }

/// 16 MB.
constexpr std::size_t mostProofs = std::size_t{1} << 21U;

/// A hint must not lose to a reply that looked poor, so it looks wider.
constexpr int hintsCuriosity = 3'600;

/// Expert varies its first moves among those that are rated this close, so that its games differ.
constexpr unsigned squaresInOpening = 76;
constexpr unsigned openingWhim = 800;

/// Below Expert, a move's appeal is part search and part greed for small boards, plus chance.
constexpr ByLevel percentsFromSearch{0, 0, 100, 100};
constexpr ByLevel whims{12'000, 12'000, 3'000, 0};
constexpr int appealOfWinningBoard = 6'000;
constexpr int appealOfBlocking = 3'000;

/// Hard rates about 2 to this power of positions beyond its first glance.
constexpr int hardBudgetBits = 5;

/// The share of a point that Experts get from a rating. They hold a small edge to a tie, and turn a
/// large one into a win, more often than the quick games that the network learned from.
int percentOf(Rating rating) {
  constexpr int tenth = certain / 10;
  static constexpr std::array measuredAtTenths{50, 52, 57, 64, 73, 81, 87, 93, 97, 99, 100};
  const int size = std::min(std::abs(rating), certain - 1);
  const auto below = static_cast<std::size_t>(size / tenth);
  const int rise = measuredAtTenths[below + 1] - measuredAtTenths[below];
  const int percent = measuredAtTenths[below] + (rise * (size % tenth) + tenth / 2) / tenth;
  return rating < 0 ? 100 - percent : percent;
}

JudgedMove judged(const Tree::Node& move) {
  return {move.square, move.isProven() ? Verdict::proven(move.value)
                                       : Verdict::estimated(percentOf(move.rating))};
}

/// One piece of thinking. Its table is its own, so what it proves depends only on its budget.
class Search {
 public:
  Search(const Ultimate& root, const Effort& effort)
      : root_(root),
        stop_(effort.stop),
        isEndgame_(squaresLeft(root) <= squaresInEndgame(effort.simulations)),
        tree_(Network::shipped(), root),
        table_(std::min<std::size_t>(effort.simulations / (isEndgame_ ? 4 : 64) + 1, mostProofs)),
        prover_(table_, stop_) {}

  std::span<const Tree::Node> moves() const { return tree_.moves(); }
  void setCuriosity(int curiosity) { tree_.curiosity = curiosity; }

  std::span<const Tree::Node> findBest(std::uint32_t budget) {
    tree_.deepen(budget / 2, stop_);
    prover_.allow(isEndgame_ ? std::int64_t{budget} / 2 : -1);
    // The prover checks the likeliest moves in turn, and the tree gets whatever it leaves.
    for (const std::size_t move : byMerit()) {
      if (!tree_.isProven() && !prover_.gaveUp()) prove(move);
    }
    tree_.deepen(isEndgame_ ? budget / 4 : budget / 2, stop_);
    if (tree_.isProven()) shortenProofs(budget / 2);
    return moves();
  }

  void judgeAll(std::uint32_t budget) {
    tree_.widen(budget / 3, stop_);
    tree_.deepen(budget / 3, stop_);
    if (isEndgame_) shareAmongMoves(budget, [&](std::size_t move) { prove(move); });
    tree_.deepen(budget / 3, stop_);
    shortenProofs(budget / 2);
  }

  Analysis analysis() const {
    Analysis found;
    for (const std::size_t move : byMerit()) found.push_back(judged(moves()[move]));
    sortBestFirst(found);
    return found;
  }

  /// Of the moves that are proven to tie, the one that leaves the most ways to go wrong.
  std::optional<Square> likeliestTrap(std::int64_t work) {
    std::optional<Square> best;
    int bestPercent = 0;
    shareAmongMoves(work, [&](std::size_t index) {
      const Tree::Node& move = moves()[index];
      if (!move.isProven() || move.value != 0) return;
      const int percent = prover_.trapPercent(root_, move.square);
      if (percent > bestPercent) std::tie(best, bestPercent) = std::pair(move.square, percent);
    });
    return best;
  }

 private:
  std::vector<std::size_t> byMerit() const {
    std::vector<std::size_t> order(moves().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t move) { return moves()[move].merit(); });
    return order;
  }

  /// Does a job for each move, the best first. Each may use a third of the work that is left.
  template <class Job>
  void shareAmongMoves(std::int64_t work, Job job) {
    for (const std::size_t move : byMerit()) {
      const std::int64_t share = std::max<std::int64_t>(work / 3, 1);
      prover_.allow(share);
      job(move);
      work -= share - prover_.workLeft();
    }
  }

  void prove(std::size_t move) {
    if (moves()[move].isProven()) return;
    const Value value = prover_.valueOf(root_, moves()[move].square);
    if (value != 0 || !prover_.gaveUp()) tree_.prove(move, value);
  }

  /// The first proof that turns up is seldom the shortest, and another move may win sooner.
  void shortenProofs(std::int64_t work) {
    shareAmongMoves(work, [&](std::size_t move) {
      const Tree::Node& node = moves()[move];
      const Value best = std::ranges::max(moves(), {}, &Tree::Node::merit).value;
      Value value = node.value;
      if (!node.isProven() && best > 0) {
        value = prover_.valueOf(root_, node.square, pliesOf(best) / 2 + 1);
      }
      if (value != 0) tree_.prove(move, prover_.quickest(root_, node.square, value));
    });
  }

  Ultimate root_;
  std::stop_token stop_;
  bool isEndgame_;
  Tree tree_;
  ProofTable table_;
  Prover<UltimateGuide> prover_;
};

/// The move that `appeal` likes most, though never one that is proven worse than another.
template <class Appeal>
const Tree::Node& mostAppealing(std::span<const Tree::Node> moves, Appeal appeal) {
  std::vector<std::pair<Value, int>> ranks;
  for (const Tree::Node& move : moves) ranks.emplace_back(move.value, appeal(move));
  return moves[static_cast<std::size_t>(std::ranges::max_element(ranks) - ranks.begin())];
}

Choice chooseAsExpert(const Ultimate& position, const Effort& effort, Random& random) {
  Search search(position, effort);
  if (search.moves().size() == 1) return {search.moves().front().square};
  const unsigned whim = squaresLeft(position) >= squaresInOpening ? openingWhim : 0;
  const auto appeal = [&](const Tree::Node& move) {
    return move.merit() + static_cast<int>(random.below(whim));
  };
  const Tree::Node& best = mostAppealing(search.findBest(effort.simulations), appeal);
  const bool ties = best.isProven() && best.value == 0;
  const auto trap = ties ? search.likeliestTrap(effort.simulations / 4) : std::nullopt;
  return {trap.value_or(best.square), trap.has_value()};
}

int greedFor(const Ultimate& position, Square square) {
  const unsigned board = Ultimate::shape.cellOf(square);
  const unsigned place = Ultimate::shape.placeInCell(square);
  if (has(position.winningPlaces(position.toMove(), board), place)) return appealOfWinningBoard;
  return has(position.winningPlaces(other(position.toMove()), board), place) ? appealOfBlocking : 0;
}

}  // namespace

Analysis judgeMoves(const Ultimate& position, const Effort& effort) {
  Search search(position, effort);
  search.judgeAll(effort.simulations);
  return search.analysis();
}

Analysis judgeForHint(const Ultimate& position, const Effort& effort) {
  const std::uint32_t forAll = effort.simulations / hintFactor;
  Search search(position, effort);
  search.judgeAll(forAll);
  search.setCuriosity(hintsCuriosity);
  search.findBest(effort.simulations - forAll);
  return search.analysis();
}

JudgedMove bestMove(const Ultimate& position, const Effort& effort) {
  Search search(position, effort);
  return judged(std::ranges::max(search.findBest(effort.simulations), {}, &Tree::Node::merit));
}

Choice chooseMove(const Ultimate& position, const Effort& effort) {
  Random random(effort.seed);
  if (effort.strength >= fullStrength) return chooseAsExpert(position, effort, random);

  // Even with no budget, the first glance sees every win in one, and every move that allows one.
  const int expertBits = std::max(static_cast<int>(highest(effort.simulations)), hardBudgetBits);
  const int bits =
      dialledByChance(effort.strength, {0, 0, 100 * hardBudgetBits, 100 * expertBits}, random);
  Tree tree(Network::shipped(), position);
  tree.deepen((std::uint64_t{1} << bits) - 1, effort.stop);

  const int fromSearch = dialled(effort.strength, percentsFromSearch);
  const auto whim = static_cast<std::size_t>(dialled(effort.strength, whims));
  const auto appeal = [&](const Tree::Node& move) {
    const int blend =
        fromSearch * move.merit() + (100 - fromSearch) * greedFor(position, move.square);
    return blend / 100 + static_cast<int>(random.below(whim));
  };
  return {mostAppealing(tree.moves(), appeal).square};
}

}  // namespace tictactoe
