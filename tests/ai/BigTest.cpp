#include <future>

#include "Plain.h"
#include "ai/BigSolver.h"
#include "support/Catch.h"

using namespace support;
using enum Verdict::Kind;

namespace {

History bigAfter(const std::string& moves) { return gameAfter(moves, Variant::Big).history(); }

std::set<unsigned> movesThat(Verdict::Kind kind, const std::string& moves) {
  return numbersOf(kind, analyze(bigAfter(moves), {}), Big::shape);
}

}  // namespace

TEST_CASE("Big's openings have their known results") {
  using Numbers = std::set<unsigned>;
  CHECK(movesThat(Tie, "").size() == 25);
  CHECK(movesThat(Tie, "1").size() == 24);
  CHECK(movesThat(Tie, "7") == Numbers{13});
  CHECK(movesThat(Tie, "8") == Numbers{7, 9, 13, 18});
  CHECK(movesThat(Tie, "13") == Numbers{7, 9, 17, 19});
  CHECK(movesThat(Loss, "13").size() == 20);
  CHECK(movesThat(Win, "13 8") == Numbers{7, 9, 12, 14, 17, 19});
  CHECK(movesThat(Tie, "9 4 24") == Numbers{2});
  CHECK(movesThat(Loss, "9 4 24").size() == 21);
  CHECK(movesThat(Win, "5 7 2") == Numbers{8, 13});
}

TEST_CASE("Late on Big, every result and distance agrees with a plain search") {
  unsigned deep = 0;
  for (const History& game : stagesOfGames(Variant::Big, 60, 1)) {
    if (game.length() < 15) continue;
    for (const auto& [square, verdict] : analyze(game, {})) {
      REQUIRE(verdict == plainVerdict(game.now(), square));
      deep += verdict.moves >= 3 ? 1 : 0;
    }
  }
  CHECK(deep > 10);
}

TEST_CASE("Early on Big, the wins in up to three moves are those that a plain search finds") {
  for (const History& game : stagesOfGames(Variant::Big, 3, 2)) {
    if (game.length() < 4 || game.length() > 12) continue;
    for (const auto& [square, verdict] : analyze(game, {})) {
      const Position next = game.now().after(square);
      REQUIRE(verdict.isProven());
      REQUIRE(winsAfter(next, 3) == (verdict.kind == Win && verdict.moves <= 3));
      REQUIRE(forcesWin(next, 2) == (verdict.kind == Loss && verdict.moves <= 2));
    }
  }
}

TEST_CASE("On Big a move is worth what the best reply leaves, whatever the table holds") {
  ProofTable tiny(16);
  Prover<BigGuide> forgetful(tiny, {});
  for (const History& game : stagesOfGames(Variant::Big, 4, 3)) {
    if (game.length() < 6) continue;
    for (const auto& [square, verdict] : analyze(game, {})) {
      const Big& position = game.now().as<Big>();
      REQUIRE(verdict == Verdict::proven(forgetful.quickest(position, square,
                                                            forgetful.valueOf(position, square))));
      const History next(game.now().after(square));
      if (next.now().isOver()) continue;
      const Verdict reply = analyze(next, {}).front().verdict;
      REQUIRE(verdict.percent == 100 - reply.percent);
      REQUIRE(verdict.moves == reply.moves + (verdict.kind == Win ? 1 : 0));
    }
  }
}

TEST_CASE("Threads: solves that share Big's table agree, and a stopped one spoils nothing") {
  const History game = bigAfter("3 7 19");
  std::stop_source stop;
  auto stopped = std::async(std::launch::async, [&] {
    return analyze(game, {0, 1, stop.get_token()});
  });
  auto rival = std::async(std::launch::async, [&] { return analyze(game, {}); });
  stop.request_stop();
  const Analysis analysis = analyze(game, {});
  CHECK(analysis == rival.get());
  CHECK(stopped.get().size() == analysis.size());
  CHECK_FALSE(analyze(game, {0, 1, stop.get_token()}).front().verdict.isProven());
}

TEST_CASE("Expert on Big keeps the best result, and sets traps") {
  unsigned traps = 0;
  for (const History& game : stagesOfGames(Variant::Big, 3, 4)) {
    if (game.length() < 3) continue;
    const Analysis analysis = analyze(game, {});
    const Choice choice = choose(game, Level::Expert, {game.length(), 1, {}});
    REQUIRE(std::ranges::find(analysis, choice.square, &JudgedMove::square)->verdict ==
            analysis.front().verdict);
    if (!choice.isTrap) continue;
    ++traps;
    REQUIRE(analyze(History(game.now().after(choice.square)), {}).back().verdict.moves > 0);
  }
  CHECK(traps > 0);
  // Only one reply holds against these four.
  const std::set<Square> sharpest{6, 8, 16, 18};
  CHECK(sharpest.contains(choose(bigAfter(""), Level::Expert, {}).square));
}

TEST_CASE("From Medium up, a level on Big blocks one end of an open three") {
  const History game = bigAfter("12 1 13 25 14");
  for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
    for (Seed seed = 0; seed < 20; ++seed) {
      const Square square = choose(game, level, {seed, 1, {}}).square;
      REQUIRE((square == 10 || square == 14));
    }
  }
}

TEST_CASE("Medium and Hard on Big make an open three when they can, and allow none") {
  for (const History& game : stagesOfGames(Variant::Big, 10, 5)) {
    const Position& now = game.now();
    const auto isSafe = [&](Square move) { return !forcesWin(now.after(move), 2); };
    for (const Level level : {Level::Medium, Level::Hard}) {
      const Square square = choose(game, level, {game.length(), 1, {}}).square;
      REQUIRE(winsAfter(now.after(square), 2) == forcesWin(now, 2));
      REQUIRE((isSafe(square) || std::ranges::none_of(now.moves(), isSafe)));
    }
  }
}
