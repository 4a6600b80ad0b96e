// How often the coach names something concrete, and how soon it answers.
#include "bench/Bench.h"
#include "tictactoe/coach/Review.h"
#include "tictactoe/game/Names.h"

namespace bench {
namespace {

using namespace tictactoe;

constexpr Seed games = 200;
/// A twentieth of the default, so that 200 reviews of Ultimate take minutes and not an hour.
constexpr std::uint32_t tallyBudget = defaultSimulations / 20;
constexpr std::size_t longGame = 55;

TicTacToe mediumAgainstHard(Variant variant, Seed seed, std::uint32_t budget) {
  TicTacToe game({variant, {{Level::Medium, Level::Hard}}, budget}, sides.at(seed % 2), seed);
  while (!game.isOver()) game.play(game.think().square);
  return game;
}

/// Whether a fact's sentence points at something on the board, and does not just give a result.
bool isConcrete(const coach::Fact& fact) {
  using enum coach::Fact::Kind;
  constexpr std::array vague{TakesSquare,  Sends,    MissesForcedWin, CanForceWin,
                             OnlySafeMove, HoldsOut, Hastens,         LetsIn};
  return std::ranges::count(vague, fact.kind) == 0;
}

struct Tally {
  unsigned concrete = 0;
  unsigned all = 0;

  void add(const coach::Explanation& said) {
    concrete += std::ranges::any_of(said.facts, isConcrete) ? 1 : 0;
    ++all;
  }
  void print(const std::string& what) const {
    report(what + " that are concrete, of " + std::to_string(all), 100.0 * concrete / all, "%");
  }
};

void countConcrete(Variant variant) {
  Tally mistakes;
  Tally captions;
  for (Seed seed = 0; seed < games; ++seed) {
    const coach::Review review(mediumAgainstHard(variant, seed, tallyBudget));
    const TicTacToe& game = review.game();
    review.waitFor(0);
    for (const std::size_t ply : review.mistakes()) {
      mistakes.add(review.explain(ply, game.history().moves()[ply]));
    }
    for (std::size_t ply = 0; ply < game.length(); ++ply) {
      const Choice choice{game.history().moves()[ply]};
      captions.add(coach::commentOn(game.rewound(ply), choice).said);
    }
  }
  mistakes.print(std::string(labelOf(variant)) + ": mistakes");
  captions.print(std::string(labelOf(variant)) + ": captions");
}

void timeLines(Variant variant) {
  constexpr std::size_t enough = 1000;
  std::vector<double> times;
  for (Seed seed = 0; times.size() < enough; ++seed) {
    const coach::Review review(mediumAgainstHard(variant, seed, defaultSimulations));
    review.waitFor(0);
    for (std::size_t ply = 0; ply < review.game().length(); ++ply) {
      for (const JudgedMove& move : review.analysisAt(ply)) {
        times.push_back(processorMilliseconds([&] { review.explain(ply, move.square); }));
      }
    }
  }
  const std::string what = std::string(labelOf(variant)) + ": a square's line and reason, ";
  report(what + "median", median(times), "ms");
  report(what + "99th percentile", percentile(times, 99), "ms");
  report(what + "slowest", percentile(times, 100), "ms");
}

void timeReview() {
  TicTacToe game;
  for (Seed seed = 0; game.length() != longGame; ++seed) {
    game = mediumAgainstHard(Variant::Ultimate, seed, defaultSimulations);
  }
  double waited = 0;
  const double used = processorMilliseconds(
      [&] { waited = millisecondsFor([&] { coach::Review(game).waitFor(0); }); });
  report("Review of a 55-move Ultimate game", waited, "ms");
  report("Review of a 55-move Ultimate game, processor time", used, "ms");
}

}  // namespace

void measureCoach() {
  for (const Variant variant : valuesOf<Variant>()) timeLines(variant);
  timeReview();
}

void measureReasons() {
  for (const Variant variant : valuesOf<Variant>()) countConcrete(variant);
}

}  // namespace bench
