#include "tictactoe/ai/Levels.h"

#include "Book.h"
#include "Search.h"

namespace tictactoe {
namespace {

constexpr std::uint32_t mediumSimulations = 60;
constexpr std::uint32_t hardSimulations = 2'000;

template <Solvable R>
Choice lookUp(const R& position, const History& history, Level level, Random random) {
  const bool slips = level == Level::Hard && random.below(100) < hardSlipPercent;
  const Candidates liked =
      candidates(position, history, level, slips ? Alertness::Slipping : Alertness::Full);
  return {pickBit<9>(liked.squares, random.dice()), liked.motive, Verdict::proven(liked.value)};
}

Choice search(const Position& position, Level level, Effort effort) {
  if (level == Level::Easy) {
    const auto moves = position.moves();
    return {moves[Random(effort.seed).below(moves.size())], Motive::Chance, {}};
  }
  if (level == Level::Medium) effort.simulations = mediumSimulations;
  if (level == Level::Hard) effort.simulations = hardSimulations;
  const JudgedMove best = searchBest(position, effort);
  // Medium tries each move once or twice, which is too little to quote a percentage.
  const bool glanced = level == Level::Medium && !best.verdict.isProven();
  return {best.square, glanced ? Motive::Reflex : Motive::Judgement, best.verdict};
}

}  // namespace

bool isSolved(Variant variant) {
  return Position(variant).visit([]<Rules R>(const R&) { return Solvable<R>; });
}

Strength adapted(Strength strength, Outcome outcome, Side person) {
  constexpr int step = 8;
  if (!isWin(outcome)) return strength;
  const int turned = strength + (winnerOf(outcome) == person ? step : -step);
  return static_cast<Strength>(std::clamp<int>(turned, 0, fullStrength));
}

Choice choose(const History& history, Level level, const Effort& effort) {
  if (level == Level::Adaptive) {
    // Between two fixed levels, the dial is the chance of moving as the stronger one.
    const unsigned dice = Random(~effort.seed).below(fullStrength);
    level = static_cast<Level>((effort.strength * 3U + dice) / fullStrength);
  }
  return history.now().visit([&]<Rules R>(const R& position) {
    if constexpr (Solvable<R>) {
      return lookUp(position, history, level, Random(effort.seed));
    } else {
      return search(history.now(), level, effort);
    }
  });
}

}  // namespace tictactoe
