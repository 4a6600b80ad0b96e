// A match from its first move to its winner, with its clock.
#include "support/Catch.h"
#include "support/Flaws.h"

using namespace support;
using namespace std::chrono_literals;

namespace {

/// X wins, whoever starts.
void winForX(Tester& t) {
  if (t.game().position().toMove() == Side::O) t.play({9});
  t.play({1, 4, 2, 5, 3});
}

Launch withClock(std::chrono::seconds limit) {
  Launch launch = inMatch(human, human, 3, Variant::Big);
  launch.plan.moveTime = limit;
  return launch;
}

std::size_t confettiIn(Tester& t) {
  t.wait(1200);
  const std::size_t during = t.drawn<Sprite>().size();
  t.wait(10'000);
  return during - t.drawn<Sprite>().size();
}

}  // namespace

TEST_CASE("A match of two games runs to its winner and a rematch") {
  Tester t(inMatch(human, human, 2));
  CHECK(t.frame.title == "X to move - 0:0 - Tic-Tac-Toe");
  CHECK_FALSE(t.shows("0 ties"));
  t.play({2, 5, 3, 6, 4, 8, 7, 9, 1});
  t.wait(1000);
  CHECK(t.status() == "X wins - 1:0");
  CHECK(std::ranges::count_if(t.drawn<Stroke>(),
                              [](const Stroke& line) { return line.width > 4; }) == 2);
  t.click("continue");
  CHECK(t.status() == "Next game - 1:0");
  CHECK((t.shows("X leads") && t.shows("X won") && t.shows("O starts the next game")));
  t.click("continue");
  CHECK(t.shows("Game 2 of 2"));
  t.play({5, 1, 9, 3, 2, 8, 4, 6, 7});
  CHECK(t.status() == "Tie - 1:0");
  CHECK(t.shows("1 tie"));
  t.click("continue");
  CHECK(t.status() == "Match over - 1:0");
  CHECK((t.shows("X wins the match") && t.shows("Rematch")));
  t.click("rematch");
  CHECK(t.status() == "X to move - 0:0");
}

TEST_CASE("Game over praises the winner, and leaves blame to the review") {
  Tester t(inMatch(human, human));
  CHECK_FALSE(t.shows("Game 1"));
  t.play({1, 5, 9, 3, 7, 4, 8});
  CHECK((t.shows("X wins") && t.shows("two lines at once")));
  CHECK_FALSE((t.shows("lost") || t.shows("allowed")));
}

TEST_CASE("From one game to the next is two presses in the same place") {
  Tester t(inMatch(human, human, 3));
  t.send(GENERATE(wideWindow, tallWindow));
  winForX(t);
  const Point place = t.centreOf({"continue"});
  t.clickAt(place);
  t.clickAt(place);
  CHECK(t.status() == "O to move - 1:0");
}

TEST_CASE("A match from the menu is won once it is decided, and offers the remaining games") {
  Tester t;
  t.click("mode", Mode::TwoPlayers);
  t.click("games", 2);
  t.click("play");
  for (int game = 1; game <= 3; ++game) {
    winForX(t);
    CHECK(t.shows("X wins the match") == (game == 3));
    t.click("continue");
    if (game < 3) t.click("continue");
  }
  CHECK((t.status() == "Match over - 3:0" && t.shows("Play the other 2 games")));
  CHECK(t.library.waitingCount() == 0);
  t.click("remaining");
  CHECK(t.shows("Game 4 of 5"));
  winForX(t);
  t.click("continue");
  CHECK(t.status() == "Next game - 4:0");
}

TEST_CASE("A match from the command line plays every game") {
  Tester t(inMatch(human, human, 3));
  for (int game = 1; game <= 2; ++game) {
    winForX(t);
    t.click("continue");
    t.click("continue");
  }
  CHECK(t.status() == "X to move - 2:0");
}

TEST_CASE("A human's match win is celebrated for a while, and the computer's is not") {
  Tester won(inMatch(human, human));
  winForX(won);
  CHECK(confettiIn(won) > 20);
  won.click("continue");
  CHECK(confettiIn(won) > 20);
  CHECK(won.isIdle());

  Tester lost(inMatch(human, Level::Expert));
  for (const unsigned number : {1U, 2U, 4U}) {
    lost.play({number});
    lost.wait(500);
  }
  CHECK(confettiIn(lost) == 0);
  lost.click("continue");
  CHECK((lost.shows("Computer wins the match") && confettiIn(lost) == 0));
}

TEST_CASE("Under reduced motion the celebration stands still") {
  Launch launch = inMatch(human, human);
  launch.preselect = [](library::Preferences& preferences) { preferences.reducedMotion = true; };
  Tester t(launch);
  winForX(t);
  t.click("continue");
  CHECK((t.isIdle() && t.drawn<Sprite>().size() > 30));
}

TEST_CASE("When nobody can make a line, the window says so and can finish the game") {
  Tester t(inMatch(human, human));
  t.play({5, 1, 9, 3, 2, 8, 4});
  CHECK_FALSE(t.has("finish"));
  t.play({6});
  CHECK(t.shows("Nobody can make a line"));
  t.click("finish");
  CHECK(t.status() == "Tie - 0:0");
}

TEST_CASE("The clock starts after the first move, and plays at random when it runs out") {
  Tester t(withClock(5s));
  t.wait(60'000);
  CHECK((t.moves() == 0 && t.isIdle()));
  t.play({13});
  t.wait(4900);
  CHECK(t.moves() == 1);
  t.wait(200);
  CHECK((t.moves() == 2 && t.game().authorOf(1) == Author::Clock && t.shows("O ran out of time")));
  t.wait(4700);
  CHECK(t.moves() == 2);
}

TEST_CASE("The clock stops in help, out of focus and on the menu, and is kept with the match") {
  Tester t(withClock(2s));
  t.play({13});
  t.wait(1000);
  const std::array<std::pair<Event, Event>, 3> breaks{
      {{KeyPressed{Key::F1}, KeyPressed{Key::F1}},
       {FocusChanged{false}, FocusChanged{true}},
       {KeyPressed{Key::Escape}, KeyPressed{Key::Enter}}}};
  const auto& [away, back] = breaks.at(GENERATE(0U, 1U, 2U));
  t.send(away);
  t.wait(60'000);
  t.send(back);
  t.wait(900);
  CHECK((t.state() == State::Playing && t.moves() == 1));
  t.wait(1200);
  CHECK(t.moves() == 2);
}

TEST_CASE("The longest names fit every screen of a match at the smallest size") {
  Launch launch = inMatch(human, human, 3);
  launch.preselect = [](library::Preferences& preferences) {
    preferences.names = {{"Marguerite-Éléonore Roux", "Jo de la Peña y Castillo"}};
  };
  Tester t(launch);
  t.send(GENERATE(Resized{360, 480}, Resized{680, 480}, wideWindow));
  CHECK(flawsIn(t) == noFlaws);
  winForX(t);
  CHECK(flawsIn(t) == noFlaws);
  t.click("continue");
  CHECK(flawsIn(t) == noFlaws);
}

TEST_CASE("On Ultimate the last move has a frame, and boards out of play are dimmed") {
  Tester t(inMatch(human, human, 1, Variant::Ultimate));
  t.play({51});
  t.send(PointerLeft{});
  t.wait(3000);
  const auto boxes = t.drawn<Box>();
  const auto tileOf = [&](Square square) {
    return *std::ranges::find(boxes, t.app.page().find(squareId(square))->area, &Box::area);
  };
  const Box last = tileOf(36);
  CHECK(std::ranges::any_of(boxes, [&](const Box& box) {
    return box.border > 0 && box.area.contains(last.area.centre()) &&
           contrast(box.colour, last.colour) > 10;
  }));
  CHECK(contrast(tileOf(0).colour, t.frame.ground) > contrast(tileOf(9).colour, t.frame.ground));
  CHECK(t.isIdle());
}
