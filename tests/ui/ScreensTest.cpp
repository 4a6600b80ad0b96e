// The flow between screens, and what each one says.
#include "support/Catch.h"
#include "support/Flaws.h"

using namespace support;

TEST_CASE("Clicks lead through the states of a match, a review, practice and a demo") {
  Tester t;
  const auto click = [&](std::string_view name, State to) {
    t.click(name);
    REQUIRE(t.state() == to);
  };
  t.click("mode", Mode::TwoPlayers);
  click("play", State::Playing);
  t.play({1});
  click("menu", State::Menu);
  click("resume", State::Playing);
  t.play({5, 2, 9, 3});
  click("undo", State::Playing);
  click("redo", State::GameOver);
  click("review", State::Review);
  click("done", State::GameOver);
  click("review", State::Review);
  t.press(Key::Escape);
  REQUIRE(t.state() == State::Menu);
  click("resume", State::GameOver);
  click("continue", State::NextGame);
  click("thumbnail", State::Review);
  click("done", State::NextGame);
  click("help", State::Help);
  click("done", State::NextGame);
  click("continue", State::Playing);
  CHECK(t.status() == "O to move - 1:0");
  click("menu", State::Menu);
  t.click("mode", Mode::Watch);
  click("play", State::Demo);
  click("take over", State::Playing);
}

TEST_CASE("The menu's choices make the match, and a new match starts at 0:0") {
  Tester t(inMatch(human, human, 3));
  t.play({1, 4, 2, 5, 3});
  t.click("menu");
  CHECK(t.frame.title == "Tic-Tac-Toe");
  t.click("board", Variant::Big);
  CHECK(t.shows("Four in a row wins"));
  t.click("level", Level::Hard);
  t.click("side", Side::O);
  t.click("games", 3);
  t.click("play");
  CHECK(t.status() == "X to move - 0:0");
  CHECK(t.match().plan().setup == Setup{Variant::Big, {{Level::Hard, human}}, 200});
  CHECK(t.match().plan().games == endless);
}

TEST_CASE("Enter continues a waiting match, unless a choice has been made for a new one") {
  Tester t(inMatch(human, human, 3));
  t.play({1});
  t.press(Key::Escape);
  t.press(Key::Enter);
  CHECK(t.moves() == 1);
  t.press(Key::Escape);
  t.click("board", Variant::Big);
  t.press(Key::Enter);
  CHECK((t.game().variant() == Variant::Big && t.moves() == 0));
}

TEST_CASE("A stored choice of two games is not offered, and still works") {
  Launch launch = atMenu();
  launch.preselect = [](library::Preferences& preferences) { preferences.games = 2; };
  Tester t(launch);
  CHECK((t.shows("2 games") && !t.has("games", 4)));
  t.click("play");
  CHECK(t.shows("Game 1 of 2"));
}

TEST_CASE("The computer replies after a pause, and then nothing runs while the human thinks") {
  Tester t(inMatch(human, Level::Expert));
  t.play({1});
  t.wait(400);
  CHECK(t.moves() == 1);
  t.wait(1000);
  CHECK(picture(t.game().position()) == "X...O....X");
  CHECK(t.isIdle());
  CHECK(t.heard == std::vector{Sound::Cross, Sound::Ring});
}

TEST_CASE("The computer is not asked to move once the human fills the last square") {
  Tester t(inMatch(human, Level::Expert));
  while (!t.game().isOver()) {
    t.click("square", t.game().analyze(t.moves()).front().square);
    t.wait(1000);
  }
  CHECK(t.moves() == 9);
  CHECK(t.status() == "Tie - 0:0");
  CHECK(t.heard.back() == Sound::Tie);
}

TEST_CASE("The menu's demo is silent, rests while the window is out of focus, and ends") {
  Tester t;
  t.wait(2000);
  CHECK(t.drawn<Sprite>().size() > Tester().drawn<Sprite>().size());
  t.send(FocusChanged{false});
  t.wait(1000);
  CHECK(t.isIdle());
  t.send(FocusChanged{true});
  for (int second = 0; second < 60; ++second) {
    t.wait(1000);
    REQUIRE((t.frame.wakeAt && !t.shows("random")));
  }
  t.wait(600'000);
  CHECK((t.isIdle() && t.heard.empty()));
}

TEST_CASE("Help shows the board's rules and holds the game") {
  Tester t(inMatch(Level::Easy, human, 1, Variant::Vanishing));
  t.press(Key::F1);
  CHECK((t.shows("keeps three marks") && t.shows("Ctrl+Q")));
  CHECK(t.status() == "X to move - 0:0");
  t.wait(5000);
  CHECK(t.moves() == 0);
  t.press(Key::Escape);
  CHECK(t.state() == State::Playing);
  CHECK(t.moves() == 1);
}

TEST_CASE("Mute stops the sounds, and reduced motion the animation") {
  Tester t(inMatch(human, human));
  t.play({1});
  CHECK(t.frame.animating);
  t.click("mute");
  t.press(Key::Escape);
  t.press('S');
  CHECK(t.frame.title == "Settings - Tic-Tac-Toe");
  t.click("motion", 1);
  t.click("done");
  t.click("resume");
  t.play({2});
  CHECK_FALSE(t.frame.animating);
  CHECK(t.heard == std::vector{Sound::Cross});
  CHECK((t.preferences().muted && t.preferences().reducedMotion));
}

TEST_CASE("Settings swap the palette, and full screen follows the window manager's word") {
  Tester t;
  t.press('S');
  t.click("palette", library::Palette::Light);
  CHECK(t.frame.ground == lightPalette.ground);
  t.click("screen", 1);
  CHECK((t.frame.fullScreenWanted == true && !t.preferences().fullScreen));
  t.send(wideWindow);
  t.send(StyleChanged{true, false});
  t.send(Resized{1920, 1080});
  CHECK(t.preferences().window == WindowSize{960, 680});
  t.press(Key::F11);
  CHECK(t.frame.fullScreenWanted == false);
}

TEST_CASE("A game is copied as one line, and a pasted one opens its review") {
  Tester t(inMatch(human, human, 1, Variant::Ultimate));
  t.play({55, 51, 15});
  t.pressControl('C');
  CHECK(t.clipboard == "ultimate: 55 51 15");
  t.send(Pasted{"Classic: 1, 5, 5"});
  CHECK((t.state() == State::Playing && t.shows("ove 3") && t.shows("taken")));
  t.send(Pasted{" Classic: 1, 5, 9\r\n"});
  CHECK((t.status() == "Review - 0:0" && picture(t.game().position()) == "X...O...XO"));
  t.send(Pasted{t.clipboard});
  t.click("done");
  CHECK((t.state() == State::Playing && t.moves() == 3));
}

TEST_CASE("A launch can start after given moves, or in their review") {
  Launch launch = inMatch(human, Level::Easy);
  launch.plan.opening = {0, 4};
  CHECK((Tester(launch).moves() == 2 && Tester(launch).shows("Off your record")));
  launch.start = Launch::Start::Review;
  Tester review(launch);
  CHECK((review.status() == "Review - 0:0" && review.moves() == 2));
  review.press(Key::Escape);
  review.click("play");
  CHECK(review.moves() == 0);
}

TEST_CASE("The check for flaws sees a word that is cut short, overlaps, spills or is faint") {
  Tester t;
  t.wait(300);
  REQUIRE(flawsIn(t).empty());
  const Text title = t.drawn<Text>().front();
  const auto flawsWith = [&](const Text& text) {
    t.update();
    t.frame.scene.emplace_back(text);
    return flawsIn(t);
  };
  CHECK(contains(flawsWith(title), "overlaps"));
  CHECK(contains(flawsWith({"Lon…", {600, 640}, title.style}), "cut short"));
  CHECK(contains(flawsWith({"Far too long", {950, 640}, title.style}), "leaves the window"));
  CHECK(contains(flawsWith({"Faint", {600, 640}, {16, darkPalette.litTile}}), "too faint"));
}
