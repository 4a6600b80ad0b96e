#include "ai/Search.h"
#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/ai/Analysis.h"

using namespace support;

namespace {

/// Whether the side to move can force a win within `moves` moves, by trying everything.
bool forcesWin(const Position& position, unsigned moves);

bool winsAfter(const Position& next, unsigned moves) {
  if (next.isOver()) return isWin(next.outcome());
  return moves > 1 && std::ranges::all_of(next.moves(), [&](Square reply) {
           return forcesWin(next.after(reply), moves - 1);
         });
}

bool forcesWin(const Position& position, unsigned moves) {
  return std::ranges::any_of(
      position.moves(), [&](Square square) { return winsAfter(position.after(square), moves); });
}

}  // namespace

TEST_CASE("On Classic the search proves every win and loss, and nothing false") {
  for (const History& game : allClassicPositions()) {
    if (game.now().isOver() || game.length() < 2) continue;
    const Analysis exact = analyze(game, {});
    for (const JudgedMove& move : searchAll(game.now(), {1, 20'000, {}})) {
      const Verdict::Kind found = move.verdict.isProven() ? move.verdict.kind : Verdict::Kind::Tie;
      REQUIRE(found == std::ranges::find(exact, move.square, &JudgedMove::square)->verdict.kind);
    }
  }
}

TEST_CASE("A short win or loss that the search claims on a large board is real") {
  const Variant variant = GENERATE(Variant::Big, Variant::Ultimate);
  Random random(3);
  unsigned claims = 0;
  for (int round = 0; round < 10; ++round) {
    for (Position position(variant); !position.isOver();
         position = position.after(anyMove(position, random))) {
      for (const auto& [square, verdict] : searchAll(position, {random.next(), 2'000, {}})) {
        if (verdict.moves == 0 || verdict.moves > 2) continue;
        ++claims;
        const Position next = position.after(square);
        REQUIRE((verdict.kind == Verdict::Kind::Win ? winsAfter(next, verdict.moves)
                                                    : forcesWin(next, verdict.moves)));
      }
    }
  }
  CHECK(claims > 20);
}

TEST_CASE("From Medium up, no level misses a win in one on any board, at any budget") {
  Random random(4);
  for (const Variant variant : valuesOf<Variant>()) {
    for (int round = 0; round < 100; ++round) {
      for (History game{Position(variant)}; !game.now().isOver();
           game.play(anyMove(game.now(), random))) {
        REQUIRE(game.now().canWinNow() == forcesWin(game.now(), 1));
        if (!game.now().canWinNow()) continue;
        for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
          REQUIRE(isWin(
              game.now().after(choose(game, level, {random.next(), 1, {}}).square).outcome()));
        }
      }
    }
  }
}

TEST_CASE("A seed reproduces a search, and an opening is only ever estimated") {
  const Position start(GENERATE(Variant::Big, Variant::Ultimate));
  const Analysis first = searchAll(start, {9, 5'000, {}});
  CHECK(first == searchAll(start, {9, 5'000, {}}));
  CHECK(first != searchAll(start, {10, 5'000, {}}));
  CHECK(first.size() == start.moves().size());
  CHECK(
      std::ranges::none_of(first, [](const JudgedMove& move) { return move.verdict.isProven(); }));
}

TEST_CASE("A stopped search gives a legal move without spending its budget") {
  std::stop_source stop;
  stop.request_stop();
  const Position start(Variant::Ultimate);
  CHECK(searchBest(start, {1, maxSimulations, stop.get_token()}) ==
        searchBest(start, {1, 1'000'000, stop.get_token()}));
  CHECK(start.allows(searchBest(start, {1, maxSimulations, stop.get_token()}).square));
}
