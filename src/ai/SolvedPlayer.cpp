#include "SolvedPlayer.h"

namespace tictactoe {
namespace {

/// Candidates for each node of a graph.
using Table = std::vector<Candidates>;

/// Hard sees three moves of each side ahead.
constexpr int hardHorizonPlies = 6;

/// Expert pictures an opponent who plays as Medium this often, and otherwise at random.
constexpr float opponentAlertness = 0.7F;

/// One sweep is exact without cycles. With them, each further sweep sees later traps.
constexpr int oddsSweeps = 3;

/// Odds that differ by less than this differ only by rounding.
constexpr float sameOdds = 1e-5F;

template <Solvable R>
Candidates mediumCandidates(const R& position) {
  const Mask urgent = position.urgentSquares();
  return {urgent != 0 ? urgent : position.freeSquares()};
}

template <Solvable R>
Table hardTable() {
  const auto& graph = Graph<R>::shared();
  const auto& solution = Solution<R>::shared();
  const auto seen = [](Value value) {
    return std::abs(value) >= winInPlies(hardHorizonPlies) ? value : Value{0};
  };
  Table table(graph.size());
  for (std::uint32_t node = 0; node < graph.size(); ++node) {
    const Value best = seen(solution.bestValue(Side::X, node));
    Mask squares = 0;
    for (const auto& move : graph.edges(node)) {
      if (seen(solution.valueOf(Side::X, move)) == best) squares |= bit(move.square);
    }
    table[node] = {.squares = squares, .winSoon = best >= winInPlies(3)};
  }
  return table;
}

/// Of the moves with the best value, those that give the best odds of beating a fallible opponent.
template <Solvable R>
class ExpertTable {
 public:
  ExpertTable(const Solution<R>& solution, Side side) : solution_(solution), side_(side) {
    for (int sweep = 0; sweep < (R::canRepeat ? oddsSweeps : 1); ++sweep) {
      for (std::uint32_t node = graph_.size(); node-- > 0;) {
        weighOwnTurn(node);
        weighTheirTurn(node);
      }
    }
  }

  Table take() && { return std::move(table_); }

 private:
  void weighOwnTurn(std::uint32_t node) {
    const Value best = solution_.bestValue(side_, node);
    Mask sound = 0;
    float odds = 0;
    for (const auto& move : graph_.edges(node)) {
      if (solution_.valueOf(side_, move) != best) continue;
      sound |= bit(move.square);
      odds = std::max(odds, onTheirTurn_[move.to]);
    }
    Mask squares = sound;
    for (const auto& move : graph_.edges(node)) {
      if (onTheirTurn_[move.to] < odds - sameOdds) squares &= ~bit(move.square);
    }
    onOwnTurn_[node] = odds;
    table_[node] = {.squares = squares, .areTraps = best == 0 && squares != sound};
  }

  void weighTheirTurn(std::uint32_t node) {
    const R& position = graph_.position(node);
    const Mask alert = mediumCandidates(position).squares;
    const auto moves = graph_.edges(node);
    float odds = isWin(position.outcome()) ? 1 : 0;
    for (const auto& move : moves) {
      float chance = (1 - opponentAlertness) / static_cast<float>(moves.size());
      if (has(alert, move.square)) chance += opponentAlertness / membersOf[alert].count;
      odds += chance * onOwnTurn_[move.to];
    }
    onTheirTurn_[node] = odds;
  }

  const Graph<R>& graph_ = Graph<R>::shared();
  const Solution<R>& solution_;
  Side side_;
  std::vector<float> onOwnTurn_ = std::vector<float>(graph_.size());
  std::vector<float> onTheirTurn_ = onOwnTurn_;
  Table table_ = Table(graph_.size());
};

template <Solvable R>
Candidates hardCandidates(const R& position, Alertness alertness) {
  static const Table table = hardTable<R>();
  static const auto& graph = Graph<R>::shared();
  if (const Mask urgent = position.urgentSquares(); urgent != 0) return {urgent};
  const Candidates considered = table[graph.nodeOf(position)];
  const bool slips = alertness == Alertness::Slipping && !considered.winSoon;
  return slips ? Candidates{position.freeSquares()} : considered;
}

template <Solvable R>
Candidates expertCandidates(const R& position, const History& history) {
  static const Table table = ExpertTable<R>(Solution<R>::shared(), Side::X).take();
  static const auto& graph = Graph<R>::shared();
  if constexpr (R::canRepeat) {
    if (const auto solution = Solution<R>::withRepeats(history)) {
      return ExpertTable<R>(*solution, position.toMove()).take()[graph.nodeOf(position)];
    }
  }
  return table[graph.nodeOf(position)];
}

}  // namespace

template <Solvable R>
Candidates candidates(const R& position, const History& history, Level level, Alertness alertness) {
  switch (level) {
    case Level::Easy: return {position.freeSquares()};
    case Level::Medium: return mediumCandidates(position);
    case Level::Hard: return hardCandidates(position, alertness);
    case Level::Expert:
    case Level::Adaptive: break;
  }
  return expertCandidates(position, history);
}

template Candidates candidates(const Classic&, const History&, Level, Alertness);
template Candidates candidates(const Vanishing&, const History&, Level, Alertness);

}  // namespace tictactoe
