// The review, used as a learner would use it.
#include "support/Catch.h"
#include "support/Tester.h"

using namespace support;

namespace {

const std::string lostAtMove4 = "1 5 9 3 7 4 8";

Launch reviewOf(const std::string& moves, Variant variant = Variant::Classic) {
  Launch launch = inMatch(human, human, 1, variant);
  const History game = gameAfter(moves, variant).history();
  launch.plan.opening.assign(game.moves().begin(), game.moves().end());
  launch.start = Launch::Start::Review;
  return launch;
}

Launch reviewOfRandomGame(Variant variant, Seed seed) {
  Random random(seed);
  History game{Position(variant)};
  while (!game.now().isOver()) game.play(anyMove(game.now(), random));
  return reviewOf(toText(game.moves(), game.now().shape()), variant);
}

void pointAt(Tester& t, unsigned number) {
  t.send(PointerMoved{t.centreOf(squareId(*squareNumbered(number, t.game().position().shape())))});
}

/// The numbers of the squares that carry the ghost numbers 1, 2 and so on, on a small grid.
std::vector<unsigned> numberedSquares(const Tester& t) {
  std::vector<unsigned> found;
  for (const Text& text : t.drawn<Text>()) {
    const Control* under = t.app.page().controlAt(text.anchor);
    const bool next =
        text.utf8 == std::to_string(found.size() + 1) && text.style.weight == Weight::Bold;
    if (next && under != nullptr) found.push_back(static_cast<unsigned>(under->id.index + 1));
  }
  return found;
}

}  // namespace

TEST_CASE("Threads: a review opens at the mistake, with its line, and keeps the answer back") {
  Tester t(reviewOf(lostAtMove4));
  CHECK(t.shows("Move 4 of 7 · O This corner loses It forces X to block."));
  CHECK(numberedSquares(t) == std::vector<unsigned>{7, 4, 8});
  CHECK_FALSE(t.shows("Tie"));
  CHECK(t.app.page().firstFocus == ControlId{"find"});
  t.press('V');
  CHECK((t.shows("A better move The top square") && t.shows("Tie") && t.shows("Loses in 2")));
  t.wait(2000);
  CHECK(t.isIdle());
}

TEST_CASE("Threads: a winning move shows its line, and the other squares only when asked") {
  Tester t(reviewOf(lostAtMove4));
  t.press(Key::Right);
  CHECK((t.shows("A winning move") && !t.shows("Loses in 1")));
  t.press('V');
  CHECK(t.shows("Loses in 1"));
}

TEST_CASE("Threads: the keys, the wheel and the strip step through a review") {
  Tester t(reviewOf(lostAtMove4));
  t.press(Key::Left);
  CHECK(t.shows("Move 3 of 7"));
  t.press(Key::Home);
  t.press(Key::Left);
  CHECK(t.shows("Move 1 of 7"));
  t.press('Y');
  t.send(Scrolled{0.5F});
  CHECK(t.shows("Move 2 of 7"));
  t.send(Scrolled{1.5F});
  CHECK(t.shows("Move 4 of 7"));
  t.press(Key::End);
  t.press(Key::Right);
  CHECK(t.shows("X won X made two lines at once. The game turned at move 4."));
  t.click("earlier");
  CHECK(t.shows("Move 7 of 7"));
  t.click("next mistake");
  CHECK(t.shows("Move 4 of 7"));

  t.wait(1000);
  const Rect strip = t.app.page().find({"strip"})->area;
  t.send(PointerPressed{{strip.x + 5, strip.centre().y}});
  CHECK(t.shows("Move 1 of 7"));
  t.send(PointerMoved{{strip.x + strip.width * 0.78F, strip.bottom() + 20}});
  CHECK(t.shows("Move 6 of 7"));
}

TEST_CASE("Threads: any square that is pointed at shows what would follow") {
  Tester t(reviewOf(lostAtMove4));
  pointAt(t, 7);
  CHECK((t.shows("What if? · Loses in 2") && numberedSquares(t).front() == 3));
  pointAt(t, 1);
  CHECK(t.shows("Move 4 of 7 · O"));

  SECTION("or that the cursor is on") {
    while (t.app.page().pointing().focus->name != "square") t.press(Key::Tab);
    CHECK(t.shows("What if? · Tie A safe move It threatens the middle column."));
    t.press(Key::Right);
    CHECK(t.shows("Move 4 of 7 · Loses in 2"));
  }
}

TEST_CASE("Threads: Show me plays the line move by move, and comes back") {
  Tester t(reviewOf(lostAtMove4));
  const auto marks = [&] { return t.drawn<Sprite>().size(); };
  t.click("show me");
  const std::size_t before = marks();
  for (std::size_t played = 1; played <= 4; ++played) {
    t.wait(played == 1 ? 500 : 900);
    CHECK(marks() == before + played);
  }
  t.wait(3000);
  CHECK((numberedSquares(t).size() == 3 && t.isIdle()));
}

TEST_CASE("Threads: a click tries a move and gets the best answer, and one step returns") {
  Tester t(reviewOf(lostAtMove4));
  t.play({2});
  CHECK(t.shows("Your try · Tie A safe move"));
  t.wait(1000);
  t.play({8});
  CHECK(t.shows("That square is taken"));
  t.play({3});
  CHECK(t.shows("It leaves the bottom row open."));
  t.press(Key::Left);
  CHECK(t.shows("Move 4 of 7 · O This corner loses"));
  t.press(Key::Left);
  CHECK((t.shows("Move 3 of 7") && t.moves() == 7));
}

TEST_CASE("Threads: Find a better move refutes a wrong try, praises a right one and plays on") {
  Tester t(reviewOf(lostAtMove4));
  t.press(Key::Enter);
  CHECK(t.shows("Where should O play?"));
  pointAt(t, 2);
  CHECK_FALSE((t.shows("Tie") || t.shows("safe")));

  t.type(U"7");
  t.wait(1000);
  CHECK((t.shows("This corner loses") && numberedSquares(t).size() == 2));
  SECTION("the answer can be asked for") {
    t.click("answer");
    CHECK(t.shows("A better move"));
  }
  SECTION("Escape only ends the question") {
    t.press(Key::Escape);
    CHECK((t.state() == State::Review && t.has("find")));
  }
  SECTION("a second try can be right") {
    t.press(Key::Enter);
    t.type(U"2");
    CHECK(t.shows("Yes, well found!"));
    t.wait(1000);
    t.press(Key::Enter);
    CHECK((t.state() == State::Practice && picture(t.game().position()) == "XO..O..XXO"));
    CHECK(t.game().isComputer(Side::X));
  }
}

TEST_CASE("Threads: an unfinished game, and an empty one, can be reviewed") {
  Tester t(reviewOf(GENERATE("", "1 5")));
  CHECK(t.shows("X to move"));
  CHECK_FALSE(t.app.page().find({"next mistake"})->enabled);
  pointAt(t, 9);
  CHECK(t.shows("What if? · Tie"));
  t.click("strip");
  t.press(Key::Right);
  t.press(Key::Right);
  t.click("practise");
  CHECK(t.state() == State::Practice);
}

TEST_CASE("Threads: a game with no mistake opens at its end, and says so") {
  CHECK(Tester(reviewOf("5 1 9 3 2 8 4 6 7")).shows("Nobody made a mistake."));
  CHECK(Tester(reviewOf("2 1 5 3 8", Variant::Vanishing))
            .shows("X could force a win from the start."));
}

TEST_CASE("Threads: every page of a review fits its panel, on every board, wide and tall") {
  const Variant variant =
      GENERATE(Variant::Classic, Variant::Vanishing, Variant::Big, Variant::Ultimate);
  Tester t(reviewOfRandomGame(variant, 5));
  for (const Resized size : {wideWindow, tallWindow}) {
    t.send(size);
    t.press(Key::Home);
    for (std::size_t ply = 0; ply < t.moves(); ++ply) {
      CAPTURE(ply, t.words());
      REQUIRE(t.shows("Move " + std::to_string(ply + 1) + " of"));
      REQUIRE_FALSE(t.shows("…"));
      t.press('V');
      REQUIRE_FALSE(t.shows("…"));
      t.press(Key::Right);
    }
  }
}

TEST_CASE("Threads: a review fills in while it is on show, and then goes to the turning point") {
  Launch launch = reviewOf(lostAtMove4);
  launch.thinking = std::launch::async;
  Tester t(launch);
  t.awaitThreads([&] { return t.shows("This corner loses"); });
  pointAt(t, 2);
  t.awaitThreads([&] { return t.shows("A safe move"); });
  CHECK(t.shows("What if?"));
}
