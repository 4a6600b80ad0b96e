#include "tictactoe/ai/Levels.h"

#include "BigPlayer.h"
#include "Dial.h"
#include "SolvedPlayer.h"
#include "UltimatePlayer.h"

namespace tictactoe {
namespace {

/// How far one win or loss turns Adaptive's dial. Near 0, a little strength makes a lot of odds.
int stepFrom(Strength strength) { return std::min(2 + strength / 4, 8); }

template <Solvable R>
Choice lookUp(const R& position, const History& history, Level level, Random random) {
  const bool slips = level == Level::Hard && random.below(100) < hardSlipPercent;
  const Candidates liked =
      candidates(position, history, level, slips ? Alertness::Slipping : Alertness::Full);
  return {pickBit<9>(liked.squares, random.dice()), liked.areTraps};
}

/// Between two fixed levels, the dial is the chance of making this move as the stronger one.
Level levelForMove(Strength strength, Seed seed) {
  Random random(~seed);
  return static_cast<Level>(dialledByChance(strength, {0, 100, 200, 300}, random));
}

Strength strengthOf(Level level) {
  return static_cast<Strength>(strengthOfLevels.at(static_cast<std::size_t>(level)));
}

}  // namespace

bool isSolved(Variant variant) { return variant != Variant::Ultimate; }

Strength adapted(Strength strength, Outcome outcome, Side person) {
  if (!isWin(outcome)) return strength;
  const int turned = strength + (winnerOf(outcome) == person ? 1 : -1) * stepFrom(strength);
  return static_cast<Strength>(std::clamp<int>(turned, 0, fullStrength));
}

Choice choose(const History& history, Level level, const Effort& effort) {
  const bool adapts = level == Level::Adaptive;
  const Strength strength = adapts ? std::min(effort.strength, fullStrength) : strengthOf(level);
  if (adapts) level = levelForMove(strength, effort.seed);
  return history.now().visit([&]<Rules R>(const R& position) -> Choice {
    if constexpr (Solvable<R>) {
      return lookUp(position, history, level, Random(effort.seed));
    } else if (level == Level::Easy) {
      const auto moves = history.now().moves();
      return {moves[Random(effort.seed).below(moves.size())]};
    } else {
      return chooseMove(position, {effort.seed, effort.simulations, effort.stop,
                                   std::max(strength, strengthOf(Level::Medium))});
    }
  });
}

}  // namespace tictactoe
