#include "Plain.h"
#include "ai/Endgame.h"
#include "ai/Tree.h"
#include "support/Catch.h"

using namespace support;
using enum Verdict::Kind;

namespace {

unsigned squaresLeftIn(const History& game) { return squaresLeft(game.now().as<Ultimate>()); }

}  // namespace

TEST_CASE("Ultimate's hint and review avoid the moves that lose by force") {
  const TicTacToe game = gameAfter(
      "55 57 76 68 84 44 48 86 62 22 23 39 99 93 37 72 28 81 12 24 42 26 61 19 92 25 54 47 79 97 "
      "73 31 11 13 35 59 91",
      Variant::Ultimate);
  const Analysis analysis =
      GENERATE(false, true) ? game.analyzeForHint() : game.analyze(game.length());
  CHECK(numberOf(analysis.front().square, Ultimate::shape) == 18);
  CHECK(numbersOf(Loss, analysis, Ultimate::shape) == std::set<unsigned>{14, 15, 16, 17});
}

TEST_CASE("Ultimate's endgames are proven, and agree with a plain search") {
  unsigned deep = 0;
  for (const History& game : stagesOfGames(Variant::Ultimate, 40, 1)) {
    if (squaresLeftIn(game) > 12) continue;
    for (const auto& [square, verdict] : analyze(game, {0, 20'000, {}})) {
      REQUIRE(verdict == plainVerdict(game.now(), square));
      deep += verdict.moves >= 3 ? 1 : 0;
    }
  }
  CHECK(deep > 10);
}

TEST_CASE("With twenty squares left, Ultimate's verdicts are proven and fit the best reply's") {
  unsigned checked = 0;
  for (const History& game : stagesOfGames(Variant::Ultimate, 15, 2)) {
    if (squaresLeftIn(game) < 17 || squaresLeftIn(game) > 20) continue;
    const JudgedMove best = analyze(game, {0, 100'000, {}}).front();
    const History next(game.now().after(best.square));
    if (next.now().isOver()) continue;
    REQUIRE(best.verdict.isProven());
    REQUIRE(best.verdict.percent == 100 - analyze(next, {0, 100'000, {}}).front().verdict.percent);
    ++checked;
  }
  CHECK(checked > 5);
}

TEST_CASE("A short win or loss that a small search claims on Ultimate is real") {
  unsigned claims = 0;
  for (const History& game : stagesOfGames(Variant::Ultimate, 10, 3)) {
    for (const auto& [square, verdict] : analyze(game, {0, 300, {}})) {
      if (verdict.moves == 0 || verdict.moves > 3) continue;
      ++claims;
      const Position next = game.now().after(square);
      REQUIRE(
          (verdict.kind == Win ? winsAfter(next, verdict.moves) : forcesWin(next, verdict.moves)));
    }
  }
  CHECK(claims > 20);
}

// The search is all in integers, so this holds for every compiler, processor and set of flags.
TEST_CASE("A seed gives one Ultimate game everywhere") {
  TicTacToe game({Variant::Ultimate, {{Level::Expert, Level::Expert}}, 3'000}, Side::X, 1);
  while (!game.isOver()) game.play(game.think().square);
  CHECK(toText(game.history()) ==
        "ultimate: 55 51 11 13 33 38 88 84 44 46 66 62 22 28 87 77 76 64 41 19 99 94 47 79 91 17 "
        "71 16 69 95 57 72 27 75 53 39 92 23 37 78 82 29 93 32 21 63 35 67 24 86 61 65 85");
}

TEST_CASE("Expert's Ultimate openings differ with the seed") {
  std::set<std::string> openings;
  for (Seed seed = 0; seed < 10; ++seed) {
    TicTacToe game({Variant::Ultimate, {{Level::Expert, Level::Expert}}, 3'000}, Side::X, seed);
    for (int ply = 0; ply < 6; ++ply) game.play(game.think().square);
    openings.insert(toText(game.history()));
  }
  CHECK(openings.size() >= 8);
}

TEST_CASE("Ultimate's first moves are all estimated, with the centre board ahead of the edges") {
  const Analysis analysis = analyze(History(Position(Variant::Ultimate)), {0, 20'000, {}});
  CHECK(numbersOf(Estimate, analysis, Ultimate::shape).size() == 81);
  CHECK(Ultimate::shape.cellOf(analysis.front().square) == 4);
  CHECK(analysis.back().verdict.percent < 50);
}

TEST_CASE("A stopped search gives a legal move without spending its budget") {
  std::stop_source stop;
  stop.request_stop();
  for (const History& game : stagesOfGames(Variant::Ultimate, 1, 4)) {
    if (game.length() % 8 != 0) continue;
    const Effort effort{1, maxSimulations, stop.get_token()};
    REQUIRE(game.now().allows(choose(game, Level::Expert, effort).square));
    REQUIRE(analyze(game, effort).size() == game.now().moves().size());
  }
}

TEST_CASE("A full tree sheds branches and goes on") {
  const Ultimate position = gameAfter("55 51", Variant::Ultimate).position().as<Ultimate>();
  Tree roomy(Network::shipped(), position);
  Tree cramped(Network::shipped(), position, 10'000);
  roomy.deepen(50'000);
  cramped.deepen(50'000);
  const auto best = [](const Tree& tree) {
    return std::ranges::max(tree.moves(), {}, &Tree::Node::merit);
  };
  CHECK(best(cramped).visits > best(roomy).visits / 4);
  CHECK(std::abs(best(cramped).rating - best(roomy).rating) < certain / 20);
}
