// Hints and good moves in a game, and what they and Adaptive do to the record.
#include "support/Catch.h"
#include "support/Tester.h"

using namespace support;

namespace {

void playOut(Tester& t, bool well) {
  for (t.wait(1000); !t.game().isOver(); t.wait(1000)) {
    const Analysis moves = t.game().analyze(t.moves());
    t.click("square", (well ? moves.front() : moves.back()).square);
  }
}

void lose(Tester& t) { playOut(t, false); }

void goOn(Tester& t) {
  t.click("continue");
  t.click("continue");
}

Tally expertTally(const Tester& t) { return t.library.record()[Variant::Classic][Level::Expert]; }

}  // namespace

TEST_CASE("A hint gives its reason, outlines its square and dots the line") {
  Tester t(inMatch(human, human));
  t.play({5, 1, 2});
  t.click("hint");
  CHECK(t.shows("the middle column"));
  for (Square square = 0; square < 9; ++square) {
    const Rect area = t.app.page().find(squareId(square))->area;
    const auto boxes = t.drawn<Box>();
    CHECK(std::ranges::any_of(boxes, [&](const Box& box) {
            return box.area == area && box.border > 0;
          }) == (square == 7));
    if (square % 3 != 1) continue;
    CHECK(std::ranges::any_of(boxes, [&](const Box& box) {
      return box.area.width < 10 && area.contains(box.area.centre());
    }));
  }
  t.play({8});
  CHECK(t.game().authorOf(3) == Author::Hint);
}

TEST_CASE("A hint replaces a refusal, and brings the cursor to its square") {
  Tester t(inMatch(human, human));
  t.play({5, 1, 2, 2});
  CHECK(t.shows("That square is taken"));
  t.press('H');
  CHECK(t.shows("the middle column"));
  t.press(Key::Space);
  CHECK(t.game().history().moves().back() == 7);
}

TEST_CASE("A hint's long line can be played out, which leaves the game as it was") {
  Tester t(inMatch(human, human, 1, Variant::Vanishing));
  t.click("hint");
  t.click("show");
  t.wait(6000);
  CHECK(t.drawn<Sprite>().size() >= 8);
  t.wait(20'000);
  CHECK((t.moves() == 0 && t.shows("Show me") && t.isIdle()));
}

TEST_CASE("Good moves are off until asked for, and again in the next game") {
  Tester t(inMatch(human, human, 3));
  t.play({1, 5, 9});
  CHECK_FALSE(t.shows("Loses in 2"));
  t.press('V');
  CHECK((t.shows("Loses in 2") && t.shows("Tie")));
  t.play({3, 7, 4, 8});
  goOn(t);
  CHECK_FALSE(t.shows("Tie"));
}

TEST_CASE("The record counts a game once, by its first result, and not if it had help") {
  Tester t(inMatch(human, Level::Expert, 5));
  lose(t);
  CHECK(t.heard.back() == Sound::Loss);
  t.click("menu");
  t.click("level", Level::Expert);
  CHECK(t.shows("lost 1"));
  t.click("resume");
  CHECK(expertTally(t) == Tally{0, 0, 1});

  SECTION("an undo does not take it off") {
    t.click("undo");
    CHECK(t.status() == "X to move - 0:0");
    lose(t);
    CHECK(expertTally(t) == Tally{0, 0, 1});
  }
  SECTION("the next game counts unless it has help, and says so") {
    const std::string_view help = GENERATE("hint", "good moves", "mute");
    goOn(t);
    t.wait(1000);
    t.click(help);
    CHECK(t.shows("Off your record") == (help != "mute"));
    lose(t);
    CHECK(expertTally(t).losses == (help == "mute" ? 2 : 1));
  }
  SECTION("so is reviewing the game so far, which opens where it stands") {
    goOn(t);
    t.wait(1000);
    t.click("square", t.game().analyze(t.moves()).back().square);
    t.press('R');
    CHECK(t.shows("After move 2"));
    t.press(GENERATE(Key::Enter, Key::Escape));
    CHECK((t.state() == State::Playing && t.shows("Off your record")));
  }
  SECTION("reviewing a copy of the game in play is help") {
    goOn(t);
    t.wait(1000);
    t.pressControl('C');
    t.send(Pasted{t.clipboard});
    t.click("done");
    CHECK(t.shows("Off your record"));
  }
}

TEST_CASE("Help that was left on in practice does not reach a real game") {
  Launch launch = inMatch(human, Level::Expert);
  launch.preselect = [](library::Preferences& preferences) {
    preferences.goodMovesInPractice = true;
  };
  Tester t(launch);
  lose(t);
  CHECK(expertTally(t).losses == 1);
}

TEST_CASE("A first win against a level is noticed once, and the next level is offered") {
  Tester t(inMatch(human, Level::Easy, 5, Variant::Vanishing));
  playOut(t, true);
  CHECK((t.shows("Your first win against Easy") && t.shows("Try Medium")));
  SECTION("the offer starts a match, and the old one waits") {
    t.click("next level");
    CHECK((t.game().player(Side::O) == Level::Medium && t.status() == "X to move - 0:0"));
    CHECK(t.library.waitingCount() == 1);
  }
  SECTION("a second win is no news") {
    goOn(t);
    playOut(t, true);
    CHECK((t.status() == "X wins - 2:0" && !t.shows("first win")));
  }
}

TEST_CASE("Adaptive shows its strength, and keeps it for each board after a game that counts") {
  Tester t;
  t.click("board", Variant::Vanishing);
  t.click("level", Level::Adaptive);
  t.click("play");
  CHECK(t.shows("Adaptive " + std::to_string(startingStrength)));
  playOut(t, true);
  const Strength risen = t.preferences().strength[Variant::Vanishing];
  CHECK((risen > startingStrength && t.preferences().strength[Variant::Big] == startingStrength));
  t.click("menu");
  t.click("play");
  CHECK(t.game().strength() == risen);
  t.click("hint");
  playOut(t, true);
  CHECK(t.preferences().strength[Variant::Vanishing] == risen);
}

TEST_CASE("An old match against Adaptive turns the player's strength from where it is now") {
  Tester t(inMatch(human, Level::Adaptive, 1, Variant::Vanishing));
  t.play({2});
  for (int match = 0; match < 2; ++match) {
    t.click("menu");
    t.click("board", Variant::Vanishing);
    t.click("level", Level::Adaptive);
    t.click("games", 0);
    t.click("play");
    playOut(t, true);
  }
  const Strength reached = t.preferences().strength[Variant::Vanishing];
  t.click("menu");
  t.click("resume");
  playOut(t, true);
  CHECK(t.preferences().strength[Variant::Vanishing] > reached);
}

TEST_CASE("Threads: undo, the menu and quitting stop a search, and its reply never lands") {
  Launch launch = inMatch(human, Level::Expert, 1, Variant::Ultimate);
  launch.plan.setup.simulations = maxSimulations;
  launch.thinking = std::launch::async;
  Tester t(launch);
  t.play({55});
  t.wait(600);
  t.click("undo");
  t.wait(600);
  CHECK(t.moves() == 0);
  t.play({11});
  t.click("menu");
  t.wait(600);
  t.click("resume");
  CHECK(t.moves() == 1);
}

TEST_CASE("Threads: a finished task wakes the screens, which do not poll for it") {
  Launch launch = inMatch(human, human, 1, Variant::Ultimate);
  launch.thinking = std::launch::async;
  Tester t(launch);
  t.press('H');
  CHECK_FALSE(t.frame.wakeAt);
  t.awaitThreads([&] { return !t.shows("Looking for the best move"); });
  CHECK(std::ranges::count(t.drawn<Box>(), darkPalette.advice, &Box::colour) == 1);
}
