// The show.
#include "support/Catch.h"
#include "support/Flaws.h"

using namespace support;

namespace {

/// Lets the demo run until its next move, and gives the time that it took.
double awaitMove(Tester& t) {
  const Time start = t.now;
  for (const std::size_t moves = t.moves(); t.moves() == moves;) t.wait(50);
  return (t.now - start).count();
}

}  // namespace

TEST_CASE("A demo plays its match to the end by itself, and can be run again") {
  Tester t(inMatch(Level::Easy, Level::Medium, 2,
                   GENERATE(Variant::Classic, Variant::Vanishing, Variant::Big)));
  t.wait(1400);
  const Text headline = t.drawn<Text>().front();
  CHECK((headline.utf8.starts_with("X") && headline.style.colour == darkPalette.marks[Side::X]));
  t.wait(600'000);
  CHECK(t.match().score().games() == 2);
  CHECK(t.status().starts_with("Match over"));
  CHECK(t.library.gameCount() == 0);
  t.click("rematch");
  CHECK(t.state() == State::Demo);
}

TEST_CASE("A demo can be paused, stepped both ways and taken over") {
  Tester t(inMatch(Level::Expert, Level::Expert));
  t.press(Key::Space);
  t.wait(10'000);
  CHECK(t.moves() == 0);
  t.click("step");
  t.wait(10'000);
  const std::string afterOne = t.drawn<Text>().front().utf8;
  CHECK(t.moves() == 1);
  t.press(Key::Space);
  t.click("back");
  t.wait(10'000);
  CHECK((t.moves() == 1 && t.shows(afterOne)));
  t.click("take over");
  CHECK(t.shows("Your move"));
  t.click("square", t.game().position().moves().front());
  t.wait(1000);
  CHECK(t.moves() == 3);
}

TEST_CASE("The arrows step a demo, and a paused one offers its review") {
  Tester t(inMatch(Level::Expert, Level::Expert));
  CHECK_FALSE(t.has("review"));
  for (const Key key : {Key::Right, Key::Right, Key::Left}) t.press(key);
  t.wait(10'000);
  t.click("review");
  CHECK(t.shows("After move 1"));
}

TEST_CASE("Whoever takes over a tour's game starts level") {
  Tester t;
  t.click("mode", Mode::Watch);
  t.click("board", 4);
  t.click("play");
  while (t.game().variant() == Variant::Classic || t.moves() < 3) t.press('S');
  const std::string board = picture(t.game().position());
  t.click("take over");
  CHECK((t.match().score() == Score{} && picture(t.game().position()) == board));
}

TEST_CASE("A demo runs at four speeds") {
  for (const auto& [clicks, name, factor] :
       {std::tuple{0, "1×", 1.}, {1, "2×", 2.}, {2, "4×", 4.}, {3, "½×", 0.5}}) {
    Tester t(inMatch(Level::Expert, Level::Expert));
    for (int click = 0; click < clicks; ++click) t.clickAt(t.centreOf({"speed"}));
    CHECK(t.shows(std::string("Speed ") + name));
    CHECK(std::abs(awaitMove(t) - 1300 / factor) <= 50);
  }
}

TEST_CASE("A demo lingers on telling moves and hurries through forced ones") {
  Tester t(inMatch(Level::Expert, Level::Medium, endless));
  std::set<double> pauses;
  while (t.match().gameNumber() < 4) {
    const bool inGame = t.moves() > 0 && !t.game().isOver();
    const double pause = awaitMove(t);
    if (inGame) pauses.insert(pause);
  }
  CHECK(*pauses.rbegin() > 2 * *pauses.begin());
}

TEST_CASE("The demo's buttons stay put when a game ends") {
  Tester t(inMatch(Level::Easy, Level::Easy, 3));
  const Point speed = t.centreOf({"speed"});
  t.send(PointerMoved{speed});
  while (!t.game().isOver()) awaitMove(t);
  t.clickAt(speed);
  CHECK((t.state() == State::Demo && t.preferences().speed == library::Speed::Double));
  t.press('R');
  CHECK(t.state() == State::Review);
}

TEST_CASE("The controls fade while the pointer rests, and full screen has a button") {
  Tester t(inMatch(Level::Easy, Level::Easy, endless));
  t.wait(6000);
  CHECK_FALSE(t.shows("Pause"));
  t.send(PointerMoved{{5, 300}});
  CHECK(t.shows("Pause"));
  t.click("full screen");
  CHECK(t.frame.fullScreenWanted == true);
}

TEST_CASE("A tour introduces each board by its rule, round and round") {
  Tester t;
  t.send(GENERATE(Resized{360, 480}, wideWindow));
  t.click("mode", Mode::Watch);
  t.click("board", 4);
  t.click("play");
  for (const Variant variant : valuesOf<Variant>()) {
    CHECK((t.game().variant() == variant && t.shows(ruleOf[variant].details[1])));
    do {
      t.press('S');
      REQUIRE(flawsIn(t) == noFlaws);
    } while (!t.game().isOver());
    t.press('S');
  }
  CHECK((t.game().variant() == Variant::Classic && t.match().score().games() == 4));
  CHECK(t.status().starts_with("Next game"));
}
