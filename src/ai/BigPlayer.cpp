#include "BigPlayer.h"

#include "BigSolver.h"
#include "Dial.h"

namespace tictactoe {
namespace {

/// How many of its own moves a level sees ahead, in hundredths. Two are enough to make an open
/// three, and to prevent one.
constexpr ByLevel horizons{200, 200, 300, 600};

/// How much chance is added to a square's appeal.
constexpr ByLevel whims{40, 40, 16, 4};

/// Expert's traps win within this many moves, and it varies among those that are nearly as good.
constexpr int trapHorizon = 5;
constexpr unsigned trapWhim = 10;

std::vector<Square> movesByAppeal(const Big& position, const std::vector<int>& appeal) {
  std::vector<Square> moves;
  position.forEachMove([&](Square square) { moves.push_back(square); });
  std::ranges::stable_sort(moves, std::greater{}, [&](Square square) { return appeal[square]; });
  return moves;
}

/// The first of `moves` that does best, as far as `horizon` shows.
JudgedMove bestWithin(const Big& position, const std::vector<Square>& moves, int horizon,
                      Prover<BigGuide>& prover) {
  const bool canWin = prover.winWithin(position, horizon) != 0;
  Square best = moves.front();
  Value bestValue = lossInPlies(0);
  for (const Square move : moves) {
    if (!canWin && prover.winWithin(after(position, move), horizon) == 0) return {move, {}};
    // Once there is a win, only a quicker one matters.
    const int within = bestValue > 0 ? pliesOf(bestValue) / 2 : horizon;
    if (within == 0) break;
    const Value value = prover.quickest(position, move, prover.valueOf(position, move, within));
    if (value > bestValue) std::tie(best, bestValue) = std::pair(move, value);
  }
  return {best, Verdict::proven(bestValue)};
}

Choice chooseAsExpert(const Big& position, const Effort& effort, Random& random) {
  const Analysis analysis = judgeMoves(position, effort);
  const Verdict best = analysis.front().verdict;
  if (best.kind != Verdict::Kind::Tie) return {analysis.front().square};

  auto prover = bigProver(effort.stop);
  Choice choice;
  int mostLiked = -1;
  for (const auto& [square, verdict] : analysis) {
    if (verdict != best) break;
    const int trap = prover.trapPercent(position, square, trapHorizon);
    const int liking = trap == 0 ? 0 : trap + static_cast<int>(random.below(trapWhim));
    if (liking <= mostLiked) continue;
    const bool hadChoice = analysis.size() > 1 && analysis[1].verdict == best;
    choice = {square, trap > 0 && hadChoice};
    mostLiked = liking;
  }
  return choice;
}

}  // namespace

Analysis judgeMoves(const Big& position, const Effort& effort) {
  auto prover = bigProver(effort.stop);
  Analysis analysis;
  for (const Square move : movesByAppeal(position, appealOfSquares(position))) {
    const Value value = prover.quickest(position, move, prover.valueOf(position, move));
    analysis.push_back({move, prover.gaveUp() ? Verdict::estimated(50) : Verdict::proven(value)});
  }
  sortBestFirst(analysis);
  return analysis;
}

JudgedMove bestMove(const Big& position, const Effort& effort) {
  auto prover = bigProver(effort.stop);
  return bestWithin(position, movesByAppeal(position, appealOfSquares(position)), anyLength,
                    prover);
}

Choice chooseMove(const Big& position, const Effort& effort) {
  Random random(effort.seed);
  if (effort.strength >= fullStrength) return chooseAsExpert(position, effort, random);

  std::vector<int> appeal = appealOfSquares(position);
  const auto whim = static_cast<std::size_t>(dialled(effort.strength, whims));
  for (int& square : appeal) square += static_cast<int>(random.below(whim));
  auto prover = bigProver(effort.stop);
  const int horizon = dialledByChance(effort.strength, horizons, random);
  return {bestWithin(position, movesByAppeal(position, appeal), horizon, prover).square};
}

}  // namespace tictactoe
