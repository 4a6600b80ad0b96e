// The flow between screens, and what each one says.
#include "support/Catch.h"
#include "support/Tester.h"

using namespace support;

TEST_CASE("Every transition in the table can be reached by clicking") {
  Tester t;
  std::set<std::pair<State, State>> seen;
  const auto step = [&](State to, auto act) {
    const State from = t.app.state();
    act();
    REQUIRE(t.app.state() == to);
    seen.emplace(from, to);
  };
  const auto click = [&](Action action, State to) { step(to, [&] { t.click(action); }); };
  t.click(Action::SetMode, Mode::TwoPlayers);
  click(Action::Play, State::Playing);
  click(Action::Menu, State::Menu);
  click(Action::Resume, State::Playing);
  step(State::GameOver, [&] { t.play({1, 5, 2, 9, 3}); });
  click(Action::Undo, State::Playing);
  click(Action::Redo, State::GameOver);
  click(Action::Review, State::Review);
  click(Action::TryAgain, State::Playing);
  step(State::GameOver, [&] { t.play({9, 3}); });
  click(Action::Continue, State::GameOver);
  click(Action::Review, State::Review);
  click(Action::Continue, State::GameOver);
  click(Action::Review, State::Review);
  step(State::Menu, [&] { t.press(Key::Escape); });
  t.click(Action::Resume);
  click(Action::Menu, State::Menu);
  t.click(Action::Resume);
  click(Action::Continue, State::NextGame);
  click(Action::Menu, State::Menu);
  t.click(Action::Resume);
  t.click(Action::Continue);
  click(Action::Continue, State::Playing);
  CHECK(t.status() == "O to move - 1:0");
  CHECK(seen.size() == transitions.size());
}

TEST_CASE("A match of two games runs to its winner and a rematch") {
  Tester t(inMatch(human, human, 2));
  CHECK(t.frame.title == "X to move - 0:0 - Tic-Tac-Toe");
  t.play({2, 5, 3, 6, 4, 8, 7, 9, 1});
  t.wait(1000);
  CHECK(t.status() == "X wins - 1:0");
  CHECK(t.drawn<Stroke>().size() == 2);
  t.click(Action::Continue);
  CHECK(t.status() == "Next game - 1:0");
  CHECK((t.shows("X leads") && t.shows("X won") && t.shows("O starts game 2")));
  t.click(Action::Continue);
  CHECK(t.shows("Game 2 of 2"));
  t.play({5, 1, 9, 3, 2, 8, 4, 6, 7});
  CHECK(t.status() == "Tie - 1:0");
  CHECK((t.shows("1 tie") && t.shows("Both sides played perfectly")));
  t.click(Action::Continue);
  CHECK(t.status() == "Match over - 1:0");
  CHECK((t.shows("X wins the match") && t.shows("Rematch")));
  t.click(Action::Continue);
  CHECK(t.status() == "X to move - 0:0");
}

TEST_CASE("The menu's choices make the match, and a new match starts at 0:0") {
  Tester t(inMatch(human, human, 3));
  t.play({1, 4, 2, 5, 3});
  t.click(Action::Menu);
  CHECK(t.frame.title == "Tic-Tac-Toe");
  t.click(Action::SetVariant, Variant::Big);
  CHECK(t.shows("Four in a row wins"));
  t.click(Action::SetLevel, Level::Hard);
  t.click(Action::SetSide, Side::O);
  t.click(Action::SetGames, 4);
  t.click(Action::Play);
  CHECK(t.status() == "X to move - 0:0");
  CHECK(t.app.session().match().plan().setup == Setup{Variant::Big, {{Level::Hard, human}}, 200});
  CHECK(t.app.session().match().plan().games == endless);
}

TEST_CASE("The computer replies after a pause, and then nothing runs while the human thinks") {
  Tester t(inMatch(human, Level::Expert));
  t.play({1});
  t.wait(400);
  CHECK(t.moves() == 1);
  t.wait(1000);
  CHECK(picture(t.game().position()) == "X...O....X");
  CHECK_FALSE((t.frame.animating || t.frame.wakeAt));
  CHECK(t.heard == std::vector{Sound::Cross, Sound::Ring});
}

TEST_CASE("The computer is not asked to move once the human fills the last square") {
  Tester t(inMatch(human, Level::Expert));
  while (!t.game().isOver()) {
    t.click(Action::Square, t.game().analyze(t.moves()).front().square);
    t.wait(1000);
  }
  CHECK(t.moves() == 9);
  CHECK(t.status() == "Tie - 0:0");
  CHECK(t.heard.back() == Sound::Tie);
}

TEST_CASE("The menu's demo is silent, and rests while the window is out of focus") {
  Tester t;
  t.wait(2000);
  CHECK(t.drawn<Sprite>().size() > Tester().drawn<Sprite>().size());
  t.send(FocusChanged{false});
  t.wait(1000);
  CHECK_FALSE((t.frame.animating || t.frame.wakeAt));
  t.send(FocusChanged{true});
  t.wait(60'000);
  CHECK(t.frame.wakeAt);
  CHECK(t.heard.empty());
}

TEST_CASE("A demo plays its match to the end by itself") {
  Tester t(inMatch(Level::Easy, Level::Medium, 2,
                   GENERATE(Variant::Classic, Variant::Vanishing, Variant::Big)));
  t.wait(1400);
  CHECK(t.shows("X plays at random"));
  t.wait(600'000);
  CHECK(t.app.session().match().score().games() == 2);
  CHECK(t.status().starts_with("Match over"));
}

TEST_CASE("A demo can be paused, stepped, undone, sped up and taken over") {
  Tester t(inMatch(Level::Expert, Level::Expert));
  t.press(Key::Space);
  t.wait(10'000);
  CHECK(t.moves() == 0);
  t.click(Action::Step);
  t.wait(10'000);
  CHECK(t.moves() == 1);
  t.click(Action::Speed);
  t.press(Key::Space);
  t.wait(700);
  CHECK(t.moves() == 4);
  t.press('U');
  t.wait(10'000);
  CHECK(t.moves() == 3);
  t.click(Action::TakeOver);
  CHECK(t.shows("Your move"));
  t.click(Action::Square, t.game().position().moves().front());
  t.wait(1000);
  CHECK(t.moves() == 5);
}

TEST_CASE("Help shows the board's rules and holds the game") {
  Tester t(inMatch(Level::Easy, human, 1, Variant::Vanishing));
  t.press(Key::F1);
  CHECK((t.shows("keeps three marks") && t.shows("Ctrl+Q")));
  t.wait(5000);
  CHECK(t.moves() == 0);
  t.press(Key::Escape);
  CHECK(t.app.state() == State::Playing);
  CHECK(t.moves() == 1);
}

TEST_CASE("Mute stops the sounds, and reduced motion the animation") {
  Tester t(inMatch(human, human));
  t.play({1});
  CHECK(t.frame.animating);
  t.click(Action::Mute);
  t.click(Action::Help);
  t.click(Action::SetMotion, 1);
  t.click(Action::Continue);
  t.play({2});
  CHECK_FALSE(t.frame.animating);
  CHECK(t.heard == std::vector{Sound::Cross});
  CHECK((t.saved().preferences.muted && t.saved().preferences.reducedMotion));
}
