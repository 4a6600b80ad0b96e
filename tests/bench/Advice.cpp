// Whether Ultimate's hints can be trusted, and whether its percentages mean what they say.
#include <cmath>
#include <map>

#include "bench/Bench.h"
#include "tictactoe/ai/Analysis.h"

namespace bench {
namespace {

using namespace tictactoe;

constexpr std::uint32_t hintBudget = coachSimulations(defaultSimulations);

/// The Experts here think for a twentieth of the default, so that a thousand games take minutes.
History playedOn(History game, Random& random) {
  while (!game.now().isOver()) {
    game.play(choose(game, Level::Expert, {random.next(), defaultSimulations / 20, {}}).square);
  }
  return game;
}

History expertGame(unsigned randomMoves, Random& random) {
  History game{Position(Variant::Ultimate)};
  while (game.length() < randomMoves)
    game.play(choose(game, Level::Easy, {random.next(), 1, {}}).square);
  return playedOn(game, random);
}

bool hintLosesNeedlessly(const History& game) {
  const auto [square, verdict] = analyze(game, {0, hintBudget, {}}).front();
  // The best move is a proven loss only when all are.
  if (verdict.isProven()) return false;
  const Effort judge{0, 30 * hintBudget, {}};
  const auto losesByForce = [&](Square move) {
    const History next(game.now().after(move));
    return !next.now().isOver() &&
           choose(next, Level::Expert, judge).verdict.kind == Verdict::Kind::Win;
  };
  return losesByForce(square) && !std::ranges::all_of(game.now().moves(), losesByForce);
}

}  // namespace

void measureHints() {
  constexpr unsigned positions = 1000;
  Random random(1);
  unsigned judged = 0;
  unsigned losing = 0;
  while (judged < positions) {
    const History game = expertGame(4, random);
    for (std::size_t move = 30; move <= 50 && move <= game.length() && judged < positions; ++move) {
      ++judged;
      if (hintLosesNeedlessly(game.upTo(move - 1))) ++losing;
    }
  }
  report("Hints that lose by force when another move does not", 100.0 * losing / positions, "%");
}

void measurePercentages() {
  struct Band {
    double shown = 0;
    double scored = 0;
    int moves = 0;
  };
  std::map<int, Band> bands;
  Random random(2);
  for (int round = 0; round < 250; ++round) {
    const History source = expertGame(1 + random.below(12), random);
    for (std::size_t ply = random.below(6); ply < source.length(); ply += 6) {
      // Any move may be shown, so any is tried: the best one half of the time.
      History game = source.upTo(ply);
      const Analysis analysis = analyze(game, {0, hintBudget, {}});
      if (analysis.front().verdict.isProven()) break;
      const auto [square, verdict] = analysis[random.below(2) * random.below(analysis.size())];
      if (verdict.isProven()) continue;
      const Side mover = game.now().toMove();
      game.play(square);
      const Outcome end = playedOn(game, random).now().outcome();
      Band& band = bands[(verdict.percent + 5) / 10];
      band.shown += verdict.percent;
      band.scored += (end == winFor(mover) ? 100 : 0) + (end == Outcome::Tie ? 50 : 0);
      ++band.moves;
    }
  }
  for (const auto& [tenth, band] : bands) {
    report(std::to_string(band.moves) + " moves shown at " +
               std::to_string(std::lround(band.shown / band.moves)) + "% on average score",
           band.scored / band.moves, "%");
  }
}

}  // namespace bench
