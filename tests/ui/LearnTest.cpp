// The Learn page, and the screen that plays lessons and puzzles.
#include "support/Catch.h"
#include "support/Flaws.h"
#include "support/Scratch.h"

using namespace support;

namespace {

constexpr std::array<Resized, 2> smallest{{{360, 480}, {680, 480}}};

/// At the menu, with a calendar that is `ahead` of the real one, by which games are stamped.
Launch withCalendar(const std::chrono::days& ahead) {
  Launch launch = atMenu();
  launch.calendar = [&ahead, start = std::chrono::system_clock::now()] { return start + ahead; };
  return launch;
}

void checkReadable(Tester& t) {
  for (const Resized size : smallest) {
    t.send(size);
    CAPTURE(size.width, t.words());
    REQUIRE(flawsIn(t) == noFlaws);
  }
}

void answer(Tester& t, Square square) {
  t.click("square", square);
  t.wait(1000);
}

std::optional<Square> yellowSquare(const Tester& t) {
  for (const Box& box : t.drawn<Box>()) {
    const Control* control = t.app.page().controlAt(box.area.centre());
    if (box.border > 0 && box.colour == darkPalette.advice && control != nullptr) {
      return static_cast<Square>(control->id.index);
    }
  }
  return {};
}

void solveByHints(
    Tester& t, void (*look)(Tester&) = [](Tester& /*t*/) {}) {
  t.wait(500);  // until the screen has faded in
  for (int moves = 0; !t.has("next"); ++moves) {
    REQUIRE(moves < 9);
    for (int hints = 0; !yellowSquare(t); ++hints) {
      REQUIRE(hints < 2);
      t.press('H');
      look(t);
    }
    answer(t, *yellowSquare(t));
    look(t);
  }
}

/// Reads every word of an exercise: its task, a wrong try, the hints and the answers.
void playThrough(Tester& t, const coach::Exercise& exercise) {
  checkReadable(t);
  const std::vector<Square> moves = t.game().position().moves();
  answer(t, *std::ranges::find_if(moves, [&](Square square) {
           return std::ranges::count(exercise.answers, square) == 0;
         }));
  checkReadable(t);
  t.click("retry");
  solveByHints(t, checkReadable);
  t.click("next");
}

/// As O against Expert, answers the first move with one that loses, and plays on to the end.
void loseAGame(Tester& t) {
  t.click("level", Level::Expert);
  t.click("side", Side::O);
  t.click("games", 0);
  t.click("play");
  for (t.wait(1000); !t.game().isOver(); t.wait(1000)) {
    t.click("square", t.game().analyze(t.moves()).back().square);
  }
  t.press(Key::Escape);
}

}  // namespace

TEST_CASE("Every lesson and puzzle is played, and can be read in the smallest window") {
  const Variant variant = GENERATE(from_range(valuesOf<Variant>()));
  Tester t;
  t.press('L');
  t.wait(500);
  CHECK(t.status() == "Learn");
  checkReadable(t);
  t.click("lesson", variant);
  t.wait(500);
  CHECK(t.status() == "Lesson");
  for (const coach::Exercise& step : coach::lessonFor(variant)) playThrough(t, step);
  CHECK(t.status() == "Puzzle");
  const auto puzzles = coach::puzzlesFor(variant);
  for (const coach::Puzzle& puzzle : puzzles) playThrough(t, puzzle.exercise());
  t.wait(500);
  CHECK(t.shows("Lesson done"));
  CHECK(t.shows(std::to_string(puzzles.size()) + " of " + std::to_string(puzzles.size())));
  checkReadable(t);
}

TEST_CASE("The keyboard alone plays a lesson, and progress outlasts the window") {
  const Scratch scratch;
  {
    Tester t(atMenu(), scratch.folder());
    t.press('L');
    while (t.app.page().pointing().focus->name != "lesson") t.press(Key::Tab);
    t.press(Key::Enter);
    t.type(U"4");
    CHECK(t.shows("That is not three in a row"));
    t.press(Key::Enter);
    t.type(U"1");
    CHECK((t.shows("That square is taken") && t.shows("Win now")));
    t.type(U"3");
    t.press(Key::Enter);
    t.press(Key::Down);
    t.press(Key::Down);
    t.press(Key::Left);
    t.press(Key::Space);
    CHECK(t.shows("Blocked!"));
    t.press(Key::Escape);
    CHECK(t.state() == State::Learn);
  }
  Tester t(atMenu(), scratch.folder());
  t.press('L');
  CHECK(t.shows("Lesson: step 3 of 5"));
  t.click("lesson", Variant::Classic);
  CHECK(t.shows("Two lines at once"));
}

TEST_CASE("After a wrong try, another square is played in its place") {
  Tester t;
  t.press('L');
  t.click("lesson", Variant::Classic);
  t.play({6});
  REQUIRE(t.has("retry"));
  GENERATE(false, true) ? t.type(U"3") : t.play({3});
  CHECK(t.shows("You win!"));
}

TEST_CASE("After a wrong try on Big, a first digit and Space play a square") {
  Tester t;
  t.press('L');
  t.click("lesson", Variant::Big);
  t.play({25});
  t.type(U"2");
  t.press(Key::Space);
  CHECK(t.game().history().moves().back() == 1);
}

TEST_CASE("A game from the command line leaves today's puzzle as it is") {
  std::chrono::days ahead{GENERATE(0, 1, 2, 3)};
  Launch launch = inMatch(human, Level::Expert, 1, Variant::Big);
  launch.calendar = withCalendar(ahead).calendar;
  Tester t(launch);
  for (; !t.game().isOver(); t.wait(1000)) t.click("square", t.game().position().moves().front());
  t.press(Key::Escape);
  t.press('L');
  CHECK(t.shows("Classic · "));
}

TEST_CASE("Meeting a board changes the daily puzzles from the next day on") {
  std::chrono::days ahead{GENERATE(0, 1, 2, 3)};
  Tester t(withCalendar(ahead));
  const auto todaysBoard = [&] {
    return t.app.session().progress().todaysPuzzle().items.front().exercise.start.now().variant();
  };
  for (const Variant variant : valuesOf<Variant>()) t.app.session().progress().noteMet(variant);
  CHECK(todaysBoard() == Variant::Classic);
  std::set<Variant> boards;
  for (int day = 0; day < 4; ++day) {
    ++ahead;
    boards.insert(todaysBoard());
  }
  CHECK(boards.size() == 4);
}

TEST_CASE("The defence follows a pause, and then nothing runs while the player thinks") {
  Tester t;
  t.press('L');
  t.click("lesson", Variant::Classic);
  t.click("dot", 2);
  t.play({4});
  t.play({3});
  CHECK(t.moves() == 5);
  t.wait(1500);
  CHECK((t.moves() == 6 && t.shows("Now finish the game") && t.isIdle()));
}

TEST_CASE("A refutation that ghost marks cannot show is played out") {
  Tester t;
  t.press('L');
  t.click("lesson", Variant::Big);
  t.click("dot", 4);
  t.play({1});
  t.wait(30'000);
  CHECK((t.drawn<Sprite>().size() > 7 && t.isIdle()));
  t.click("square", 0);
  CHECK(t.drawn<Sprite>().size() <= 2);  // X's mark, and the one under the pointer
}

TEST_CASE("The menu offers a board's lesson until the board has been played") {
  Tester t;
  CHECK_FALSE(t.has("lesson"));
  t.click("board", Variant::Ultimate);
  CHECK(t.app.page().firstFocus == ControlId{"play"});
  checkReadable(t);
  t.click("lesson");
  CHECK(t.shows("Nine small boards"));
  t.click("done");
  t.click("play");
  t.press(Key::Escape);
  CHECK_FALSE(t.has("lesson"));
  t.click("board", Variant::Big);
  CHECK(t.has("lesson"));
}

TEST_CASE("Today's puzzle is solved for today, and another comes tomorrow") {
  std::chrono::days ahead{0};
  Tester t(withCalendar(ahead));
  t.press('L');
  t.press(Key::Enter);
  CHECK(t.shows("Classic · today's puzzle"));
  const std::string todays = picture(t.game().position());
  solveByHints(t);
  t.press(Key::Enter);
  CHECK((t.shows("Solved.") && t.shows("1 of 24")));

  ++ahead;
  t.update();
  CHECK_FALSE(t.shows("Solved."));
  t.click("today");
  CHECK(picture(t.game().position()) != todays);
}

TEST_CASE("A mistake comes back until it is solved without help on a later day") {
  std::chrono::days ahead{0};
  Tester t(withCalendar(ahead));
  loseAGame(t);
  CHECK_FALSE(t.library.progress("studied"));
  t.press('L');
  const auto retry = [&](bool withHints) {
    t.wait(500);
    REQUIRE(t.shows("1 from your own games"));
    checkReadable(t);
    t.click("mistakes");
    while (!withHints && !t.has("next")) answer(t, t.game().analyze(t.moves()).front().square);
    solveByHints(t);
    t.click("next");
    CHECK_FALSE(t.has("mistakes"));
    ++ahead;
    t.update();
  };
  retry(false);
  retry(true);
  retry(false);
  CHECK_FALSE(t.has("mistakes"));
  CHECK(t.library.progressUnder("mistake/").empty());
}

TEST_CASE("Mistakes come three at a time, and a damaged one is passed over") {
  Tester t;
  for (const char* moves : {"1 2", "1 3", "1 6", "1 9", "5 2", "what"}) {
    t.library.setProgress(std::string("mistake/classic: ") + moves, "2020-01-01 2020-01-01");
  }
  t.library.setProgress("mistake/classic: ", "");
  t.library.setProgress("studied", "many");
  t.press('L');
  CHECK(t.shows("3 from your own games"));
}

TEST_CASE("Threads: mistakes are found, and tries are answered, off the render loop") {
  Launch launch = atMenu();
  launch.thinking = std::launch::async;
  Tester t(launch);
  t.library.setProgress("mistake/classic: 1 2", "2020-01-01 2020-01-01");
  t.press('L');
  t.awaitThreads([&] { return t.has("mistakes"); });
  t.click("mistakes");
  t.play({9});
  t.awaitThreads([&] { return t.has("retry"); });
  CHECK(t.shows("two lines at once"));
}
