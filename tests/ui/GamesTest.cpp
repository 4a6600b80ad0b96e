#include "support/Catch.h"
#include "support/Flaws.h"
#include "support/Scratch.h"

using namespace support;

namespace {

void store(library::Library& library, const MatchPlan& plan,
           const std::vector<std::string>& games) {
  library::MatchId id = library::Library::newMatchId();
  Match match(plan);
  for (const std::string& moves : games) {
    if (match.game().isOver()) match.nextGame();
    const History game = parseGame(moves, plan.setup.variant).game.value();
    for (const Square square : game.moves()) match.game().play(square);
    library.keep(id, match);
  }
  library.flush();
}

MatchPlan planFor(Player o, MatchLength games = 1, Variant variant = Variant::Classic) {
  return {{variant, {{human, o}}, 200}, First::X, games, 1, {{"Zoë", "Sam"}}};
}

Tally easyTally(const Tester& t) { return t.library.record()[Variant::Classic][Level::Easy]; }

std::size_t focusedRow(const Tester& t) { return t.app.page().pointing().focus.value().index; }

}  // namespace

TEST_CASE("The Games page shows the record, then the waiting matches, then the past games") {
  Tester t;
  t.press('G');
  CHECK((t.status() == "Games" && t.shows("No games yet")));
  store(t.library, planFor(Level::Hard), {"1 4 2 5 9 6"});
  store(t.library, planFor(human, 5), {"1 4 2 5 3", "1 4 2 5 9 6", "5"});
  t.update();
  for (const char* words : {"0 · 0 · 1", "Zoë 1 – 1 Sam", "Classic · game 3 of 5 · today",
                            "Sam beat Zoë", "Zoë beat Sam", "Lost to Hard"}) {
    CAPTURE(words, t.words());
    CHECK(t.shows(words));
  }
  t.click("open", 3);
  CHECK((t.state() == State::Review && toText(t.game().history()) == "classic: 1 4 2 5 9 6"));
  t.press(Key::Escape);
  CHECK(t.state() == State::Games);
  t.press(Key::Enter);
  CHECK((t.state() == State::Playing && t.match().gameNumber() == 3));
}

TEST_CASE("A game's day is named in the local calendar") {
  const auto [days, words] = GENERATE(table<int, const char*>({{1, "yesterday"}, {9, " 20"}}));
  Launch launch = atMenu();
  launch.calendar = [later = days] {
    return std::chrono::system_clock::now() + std::chrono::days(later);
  };
  Tester t(launch);
  store(t.library, planFor(Level::Easy), {"1 4 2 5 3"});
  t.press('G');
  CHECK((t.shows(words) && !t.shows("today")));
}

TEST_CASE("Deleted matches keep their rows and can be brought back, by keys alone") {
  Tester t;
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
    store(t.library, planFor(level), {"5"});
  }
  t.press('G');
  for (const Key key : {Key::Left, Key::Enter, Key::Down, Key::Enter}) t.press(key);
  CHECK((t.library.waitingCount() == 1 && t.shows("You against Easy") && t.has("open", 2)));
  t.press(Key::Enter);
  CHECK((t.library.waitingCount() == 2 && t.shows("You against Medium") && t.has("restore", 0)));
  t.press(Key::Enter);
  CHECK(t.game().player(Side::O) == Level::Medium);
}

TEST_CASE("The record is reset only after a question, and the games stay") {
  Tester t;
  store(t.library, planFor(Level::Easy), {"1 4 2 5 3"});
  t.press('G');
  const Point reset = t.centreOf({"reset"});
  t.click("reset");
  CHECK(t.shows("Reset your record?"));
  SECTION("Enter") { t.press(Key::Enter); }
  SECTION("Escape") { t.press(Key::Escape); }
  SECTION("another click in the same place") {
    t.wait(600);
    t.clickAt(reset);
  }
  CHECK((t.state() == State::Games && t.shows("1 · 0 · 0")));
  t.click("reset");
  t.click("really reset");
  CHECK((easyTally(t) == Tally{} && t.shows("Won against Easy")));
}

TEST_CASE("The keys reach any game of a long list, and the focus stays in sight") {
  Tester t;
  store(t.library, planFor(Level::Easy, 500), std::vector<std::string>(500, "1 4 2 5 3"));
  t.press('G');
  const auto go = [&](Key key) {
    t.press(key);
    for (int frame = 0; frame < 12; ++frame) t.wait(16);
    const Control& focus = *t.app.page().find(t.app.page().pointing().focus.value());
    CHECK(focus.covers(focus.area.centre()));
    return focusedRow(t);
  };
  for (std::size_t row = 1; row < 7; ++row) CHECK(go(Key::Down) == row);
  CHECK(go(Key::PageDown) >= 6);
  CHECK(go(Key::PageDown) >= 9);
  CHECK(go(Key::End) >= 496);
  CHECK(t.has("open", 499));
  CHECK(go(Key::Home) < 4);
  CHECK(t.isIdle());
}

TEST_CASE("The Games page can be read at every size, in both palettes") {
  const Scratch scratch;
  scratch.writeState(R"({"version": 1, "match": null, "preferences": {},
      "record": {"big": {"hard": {"wins": 123, "ties": 456, "losses": 789}}}})");
  Tester t(atMenu(), scratch.folder());
  store(t.library, planFor(Level::Adaptive, 1000, Variant::Vanishing), {"1 4 2 5 3", "5"});
  store(t.library, planFor(human, 3, Variant::Ultimate), {"55 51 15"});
  t.click("notice");
  for (const std::size_t palette : {0U, 1U}) {
    t.press('S');
    t.click("palette", palette);
    t.press('G');
    for (const char* control : {"tab", "delete", "reset"}) {
      if (control != std::string("tab")) t.click(control);
      for (const Resized size : {tallWindow, {360, 480}, {680, 480}, wideWindow}) {
        t.send(size);
        t.wait(700);
        CAPTURE(palette, control, size.width);
        CHECK(flawsIn(t) == noFlaws);
      }
    }
  }
}

TEST_CASE("A waiting match outlasts a new one, from the menu or the command line") {
  const Scratch scratch;
  {
    Tester t(inMatch(human, human, 1, Variant::Ultimate), scratch.folder());
    t.play({55, 51, 15});
    t.click("menu");
    t.click("play");
    t.play({5});
  }
  { const Tester untouched(inMatch(human, Level::Easy), scratch.folder()); }
  Tester t(atMenu(), scratch.folder());
  t.press('G');
  CHECK(t.library.waitingCount() == 2);
  t.click("open", 1);
  CHECK(toText(t.game().history()) == "ultimate: 55 51 15");
}

TEST_CASE("Threads: two windows share a waiting match") {
  const Scratch scratch;
  std::optional<Tester> a(std::in_place, atMenu(), scratch.folder());
  store(a->library, planFor(Level::Easy, GENERATE(1U, 3U)), {"1 4 2 5"});
  a->press('G');
  Tester b(atMenu(), scratch.folder());
  const auto winInB = [&] {
    b.click("resume");
    b.play({3});
    b.library.flush();
  };

  SECTION("Continue gives it as it stands, and not as it was listed") {
    winInB();
    a->press(Key::Enter);
    CHECK((b.match().isOver() ? a->shows("no longer waiting") : a->match().score().games() == 1));
  }
  SECTION("the winning move in both is one win") {
    a->click("open");
    winInB();
    a->play({3});
    CHECK((easyTally(*a) == Tally{1, 0, 0} && a->library.gameCount() == 1));
  }
  SECTION("closing one does not bring back what the other finished") {
    a->click("open");
    winInB();
    a.reset();
    CHECK(b.library.waitingCount() == (b.match().isOver() ? 0 : 1));
  }
}

TEST_CASE("Threads: resizing one window does not undo muting in another") {
  const Scratch scratch;
  {
    Tester b(atMenu(), scratch.folder());
    Tester(atMenu(), scratch.folder()).press('M');
    b.send(tallWindow);
  }
  const Tester t(atMenu(), scratch.folder());
  CHECK((t.preferences().muted && t.preferences().window == WindowSize{560, 870}));
}

TEST_CASE("The window names the one bad field of an old save, and offers its match") {
  const Scratch scratch;
  std::string save = contentsOf(FIXTURES "/state-1.json");
  scratch.writeState(save.replace(save.find("fast"), 4, "quick"));
  Tester t(atMenu(), scratch.folder());
  CHECK(t.shows("preferences.speed"));
  t.press('G');
  CHECK((t.shows("4 · 1 · 2") && t.shows("You 4 – 2 Hard")));
}
