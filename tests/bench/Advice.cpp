// Whether Ultimate's hints can be trusted, and whether its percentages mean what they say.
#include <cmath>
#include <map>

#include "ai/UltimatePlayer.h"
#include "bench/Bench.h"
#include "tictactoe/ai/Analysis.h"

namespace bench {
namespace {

using namespace tictactoe;

constexpr std::uint32_t coachBudget = coachSimulations(defaultSimulations);

/// The Experts here think for a twentieth of the default, so that many games take only minutes.
History playedOn(History game, Random& random) {
  while (!game.now().isOver()) {
    game.play(choose(game, Level::Expert, {random.next(), defaultSimulations / 20, {}}).square);
  }
  return game;
}

History expertGame(Random& random) {
  constexpr std::size_t randomMoves = 4;
  History game{Position(Variant::Ultimate)};
  while (game.length() < randomMoves) {
    game.play(choose(game, Level::Easy, {random.next(), 1, {}}).square);
  }
  return playedOn(game, random);
}

bool hintLosesNeedlessly(const History& game) {
  const auto [square, verdict] = analyzeForHint(game, {0, coachBudget, {}}).front();
  // The best move is a proven loss only when all are.
  if (verdict.isProven()) return false;
  const Effort judge{0, 30 * hintFactor * coachBudget, {}};
  const auto losesByForce = [&](Square move) {
    const History next(game.now().after(move));
    return !next.now().isOver() &&
           bestMove(next.now().as<Ultimate>(), judge).verdict.kind == Verdict::Kind::Win;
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
    const History game = expertGame(random);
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
  constexpr int enough = 150;
  std::map<int, Band> bands;
  const auto bandOf = [&](const JudgedMove& move) -> Band& {
    return bands[(move.verdict.percent + 5) / 10];
  };
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    // Experts stay near 50%, so the positions come from Hard's more eventful games.
    History source{Position(Variant::Ultimate)};
    while (!source.now().isOver()) {
      source.play(choose(source, Level::Hard, {random.next(), 1, {}}).square);
    }
    for (std::size_t ply = 8 + random.below(8); ply < source.length(); ply += 8) {
      History game = source.upTo(ply);
      Analysis analysis = analyze(game, {0, coachBudget, {}});
      std::erase_if(analysis, [](const JudgedMove& move) { return move.verdict.isProven(); });
      if (analysis.empty()) break;
      const JudgedMove rarest = std::ranges::min(
          analysis, {}, [&](const JudgedMove& move) { return bandOf(move).moves; });
      Band& band = bandOf(rarest);
      if (band.moves == enough) continue;
      const Side mover = game.now().toMove();
      game.play(rarest.square);
      const Outcome end = playedOn(game, random).now().outcome();
      band.shown += rarest.verdict.percent;
      band.scored += (end == winFor(mover) ? 100 : 0) + (end == Outcome::Tie ? 50 : 0);
      ++band.moves;
    }
  }
  for (const auto& [tenth, band] : bands) {
    if (band.moves == 0) continue;
    report(std::to_string(band.moves) + " moves shown at " +
               std::to_string(std::lround(band.shown / band.moves)) + "% on average score",
           band.scored / band.moves, "%");
  }
}

}  // namespace bench
