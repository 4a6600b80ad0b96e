#include "ai/Solution.h"
#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/ai/Analysis.h"

using namespace support;

namespace {

/// Whether `side` can force a win within `plies`, by trying everything under the repetition rule.
bool canForce(History& game, Side side, unsigned plies) {
  if (game.now().isOver() || plies == 0) return game.now().outcome() == winFor(side);
  const bool mine = game.now().toMove() == side;
  for (const Square square : game.now().moves()) {
    game.play(square);
    const bool forced = canForce(game, side, plies - 1);
    game.takeBack();
    if (forced == mine) return mine;
  }
  return !mine;
}

}  // namespace

TEST_CASE("Vanishing is solved with the known results") {
  const auto& graph = Graph<Vanishing>::shared();
  CHECK(graph.size() == 73'450);
  int longest = 0;
  for (std::uint32_t node = 0; node < graph.size(); ++node) {
    const Value value = Solution<Vanishing>::shared().bestValue(Side::X, node);
    if (value > 0) longest = std::max(longest, winInPlies(0) - value);
  }
  CHECK(longest == 17);
  for (const JudgedMove& move : analyze(History(Position(Variant::Vanishing)), {})) {
    CHECK(move.verdict == Verdict::proven(move.square % 2 == 1 ? winInPlies(13) : Value{0}));
  }
}

TEST_CASE("Vanishing verdicts, and Expert, allow for positions that have stood twice") {
  constexpr unsigned horizon = 3;
  Random random(6);
  unsigned changedByRepeats = 0;
  for (int round = 0; round < 60; ++round) {
    // Each side returns to the square that it left last, which soon repeats a position.
    History game{Position(Variant::Vanishing)};
    while (!game.now().isOver()) {
      const std::size_t ply = game.length();
      const bool circles = ply >= 8 && game.now().allows(game.moves()[ply - 8]);
      game.play(circles ? game.moves()[ply - 8] : anyMove(game.now(), random));
      if (game.now().isOver() || game.nearRepeats().empty()) continue;
      const Side side = game.now().toMove();
      const Analysis analysis = analyze(game, {});
      changedByRepeats += analysis != analyze(History(game.now()), {}) ? 1 : 0;
      const Square expert = choose(game, Level::Expert, {}).square;
      for (const auto& [square, verdict] : analysis) {
        if (square == expert) REQUIRE(verdict == analysis.front().verdict);
        game.play(square);
        REQUIRE(canForce(game, side, 2 * horizon - 2) ==
                (verdict.kind == Verdict::Kind::Win && verdict.moves <= horizon));
        REQUIRE(canForce(game, other(side), 2 * horizon - 1) ==
                (verdict.kind == Verdict::Kind::Loss && verdict.moves <= horizon));
        game.takeBack();
      }
    }
  }
  CHECK(changedByRepeats > 0);
}
