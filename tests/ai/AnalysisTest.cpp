#include "Plain.h"
#include "ai/UltimatePlayer.h"
#include "support/Catch.h"

using namespace support;

TEST_CASE("A proven win takes the fewest moves that a plain search needs, on every board") {
  unsigned wins = 0;
  for (const History& game : stagesOfGames(GENERATE(from_range(valuesOf<Variant>())), 6, 1)) {
    std::optional<int> fewest;
    for (int moves = 3; moves > 0 && forcesWin(game.now(), moves); --moves) fewest = moves;
    REQUIRE(provenWinIn(game.now(), 3) == fewest);
    wins += fewest > 1 ? 1 : 0;
  }
  CHECK(wins > 0);
}

TEST_CASE("A best line is legal, and after a proof it ends as proven") {
  const Variant variant = GENERATE(from_range(valuesOf<Variant>()));
  const Effort effort{0, 1'000, {}};
  unsigned proofs = 0;
  for (History game : stagesOfGames(variant, 4, 2)) {
    if (variant == Variant::Big && game.length() < 4) continue;
    const Side mover = game.now().toMove();
    const Verdict expected = isSolved(variant)
                                 ? analyze(game, effort).front().verdict
                                 : bestMove(game.now().as<Ultimate>(), effort).verdict;
    const std::vector<Square> line = bestLine(game, effort);
    REQUIRE_FALSE(line.empty());
    for (const Square square : line) {
      REQUIRE(game.now().allows(square));
      game.play(square);
    }
    if (expected.moves == 0) continue;
    ++proofs;
    REQUIRE(game.now().outcome() ==
            winFor(expected.kind == Verdict::Kind::Win ? mover : other(mover)));
    if (isSolved(variant)) REQUIRE((line.size() + 1) / 2 == expected.moves);
  }
  CHECK(proofs > 0);
}

TEST_CASE("From Medium up, no level misses a win in one or a needed block, at any budget") {
  for (const History& game : stagesOfGames(GENERATE(Variant::Big, Variant::Ultimate), 10, 3)) {
    const Position& now = game.now();
    if (game.length() < 5) continue;
    const auto isSafe = [&](Square move) { return !forcesWin(now.after(move), 1); };
    REQUIRE(now.canWinNow() == forcesWin(now, 1));
    for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
      const Square square = choose(game, level, {game.length(), 1, {}}).square;
      REQUIRE(isWin(now.after(square).outcome()) == now.canWinNow());
      REQUIRE((isSafe(square) || std::ranges::none_of(now.moves(), isSafe)));
    }
  }
}
