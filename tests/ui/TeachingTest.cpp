// Hints, reviews, and what is remembered.
#include <thread>

#include "support/Catch.h"
#include "support/Tester.h"

using namespace support;

namespace {

void loseToExpert(Tester& t) {
  while (!t.game().isOver()) {
    t.click(Action::Square, t.game().analyze(t.moves()).back().square);
    t.wait(1000);
  }
}

Tally expertTally(const Tester& t) {
  return t.saved().record.against[Variant::Classic][Level::Expert];
}

}  // namespace

TEST_CASE("A hint gives its reason and lights the line") {
  Tester t(inMatch(human, human));
  t.play({1, 5, 2});
  t.click(Action::Hint);
  CHECK(t.shows("Blocks the top row"));
  for (Square square = 0; square < 9; ++square) {
    const Rect area = t.app.page().find({Action::Square, square})->area;
    CHECK(std::ranges::any_of(t.drawn<Box>(), [&](const Box& box) {
            return box.area == area && box.border > 0;
          }) == (square < 3));
  }
}

TEST_CASE("Verdicts are off until asked for") {
  Tester t(inMatch(human, human));
  t.play({1, 5, 9});
  CHECK_FALSE(t.shows("Loses in 2"));
  t.click(Action::Verdicts);
  CHECK((t.shows("Loses in 2") && t.shows("Tie")));
}

TEST_CASE("Review opens at the turning point, and trying again leaves the score alone") {
  Tester t(inMatch(human, human, 3));
  t.play({1, 5, 9, 3, 7, 4, 8});
  CHECK(t.shows("Move 4 lost the game. O allowed a fork"));
  t.press('R');
  CHECK(t.status() == "Review - 1:0");
  CHECK((t.shows("Move 4 lost the game") && t.shows("Loses in 2")));
  t.click(Action::Redo);
  CHECK(t.shows("Move 5 of 7"));
  t.click(Action::Undo);
  const SavedState before = t.saved();
  t.click(Action::TryAgain);
  CHECK(t.shows("Practice"));
  t.play({2, 3, 8});
  CHECK(t.status() == "O wins - 1:0");
  CHECK(t.saved() == before);
  t.click(Action::Continue);
  CHECK(t.status() == "X wins - 1:0");
}

TEST_CASE("The record counts a game once, and not if it had help") {
  Tester t(inMatch(human, Level::Expert, 5));
  loseToExpert(t);
  CHECK(t.heard.back() == Sound::Loss);
  t.click(Action::Menu);
  t.click(Action::SetLevel, Level::Expert);
  CHECK(t.shows("lost 1"));
  t.click(Action::Resume);
  CHECK(expertTally(t) == Tally{0, 0, 1});

  SECTION("an undo takes it off") {
    t.click(Action::Undo);
    CHECK(t.status() == "X to move - 0:0");
    loseToExpert(t);
    CHECK(expertTally(t) == Tally{});
  }
  SECTION("the next game counts unless it has a hint or verdicts") {
    const Action help = GENERATE(Action::Hint, Action::Verdicts, Action::Mute);
    t.click(Action::Continue);
    t.click(Action::Continue);
    t.wait(1000);
    t.click(help);
    loseToExpert(t);
    CHECK(expertTally(t).losses == (help == Action::Mute ? 2 : 1));
  }
}

TEST_CASE("Continue brings back the board and the score, even after a demo") {
  Tester before(inMatch(human, human, 3));
  before.play({1, 4, 2, 5, 3});
  before.click(Action::Continue);
  before.click(Action::Continue);
  before.play({5, 1});

  Tester t(atMenu(), fromJson(toJson(before.saved())));
  t.click(Action::SetMode, Mode::Watch);
  t.click(Action::Play);
  t.wait(3000);
  t.click(Action::TakeOver);
  while (!t.app.session().match().isOver()) {
    if (t.game().awaitsHuman()) t.click(Action::Square, t.game().position().moves().front());
    if (t.game().isOver()) t.press(Key::Enter);
    t.wait(1000);
  }
  while (t.app.state() != State::Playing) t.press(Key::Enter);  // on to a rematch

  t.press(Key::Escape);
  t.press(Key::Enter);
  CHECK(t.status() == "O to move - 1:0");
  CHECK(picture(t.game().position()) == "X...O....O");
}

TEST_CASE("A finished match does not wait") {
  Tester t(inMatch(human, human));
  t.play({1, 4, 2, 5});
  CHECK(t.saved().match);
  t.play({3});
  CHECK_FALSE(t.saved().match);
}

TEST_CASE("Threads: undo, the menu and quitting stop a search, and its reply never lands") {
  Launch launch = inMatch(human, Level::Expert, 1, Variant::Ultimate);
  launch.plan.setup.simulations = maxSimulations;
  launch.thinking = std::launch::async;
  Tester t(launch);
  t.play({55});
  t.wait(600);
  t.click(Action::Undo);
  t.wait(600);
  CHECK(t.moves() == 0);
  t.play({11});
  t.click(Action::Menu);
  t.wait(600);
  t.click(Action::Resume);
  CHECK(t.moves() == 1);
}

TEST_CASE("Threads: a review of a searched game fills in as it is computed") {
  Launch launch = inMatch(human, human, 1, Variant::Big);
  launch.thinking = std::launch::async;
  const auto moves = {13U, 1U, 12U, 5U, 14U, 21U, 11U};
  {
    Launch thorough = launch;
    thorough.plan.setup.simulations = defaultSimulations;
    Tester t(thorough);
    t.play(moves);
    CHECK(t.shows("Studying the game: "));
  }
  Tester t(launch);
  t.play(moves);
  t.click(Action::Review);
  while (t.shows("Studying the game: ")) {
    std::this_thread::yield();
    t.wait(10);
  }
  CHECK(t.shows("lost the game"));
}
