#include <thread>

#include "Shelf.h"

using namespace support;

TEST_CASE("A match is stored from a person's first move, and another never harms it") {
  const Scratch scratch;
  {
    Library library(scratch.folder());
    MatchPlan computerFirst = against(Level::Hard, 3, Variant::Ultimate);
    computerFirst.first = First::O;
    Sitting ultimate(library, computerFirst);
    ultimate.play("55");
    CHECK(library.waitingCount() == 0);
    ultimate.play("51 15");
    Sitting(library, against(Level::Easy)).play("5");
    const Sitting untouched(library, against(Level::Medium));
  }
  const Library library(scratch.folder());
  CHECK(waitingIn(library) == Texts{"classic: 5", "ultimate, o first: 55 51 15"});
  CHECK(library.waiting(1, 5).at(0).match.plan().setup.variant == Variant::Ultimate);
}

TEST_CASE("A match kept at any move comes back with the same log and the same reply") {
  const Variant variant =
      GENERATE(Variant::Classic, Variant::Vanishing, Variant::Big, Variant::Ultimate);
  Library library = Library::inMemory();
  MatchPlan plan{{variant, {{human, Level::Adaptive}}, 50, 3}, First::Alternate, endless, ~Seed{0}};
  plan.names = {{"Zoë", "'); DROP TABLE games; --"}};
  plan.moveTime = std::chrono::seconds(5);
  plan.endsWhenDecided = true;
  Sitting sitting(library, plan);
  TicTacToe& game = sitting.match.game();
  Random random(4);
  while (sitting.match.gameNumber() <= Match::gamesKept + 2) {
    if (game.isOver()) {
      sitting.match.nextGame();
    } else {
      game.play(anyMove(game.position(), random));
    }
    sitting.keep();
    const Match loaded = library.latestWaiting().value().match;
    REQUIRE(loaded.log() == sitting.match.log());
    if (variant == Variant::Classic && !game.isOver()) {
      REQUIRE(loaded.game().think().square == game.think().square);
    }
  }
  CHECK(library.waitingCount() == 1);
  CHECK(library.gameCount() == Match::gamesKept + 2);
  CHECK(library.game(1).value().names == plan.names);
}

TEST_CASE("A game counts once, by its first result") {
  Library library = Library::inMemory();
  Sitting sitting(library, against(Level::Expert));
  sitting.play(oWins).undo();
  CHECK(tallyOf(library, Level::Expert) == library::Tally{0, 0, 1});
  sitting.play("9 6").undo().play("3");
  CHECK(tallyOf(library, Level::Expert) == library::Tally{0, 0, 1});
  REQUIRE(library.gameCount() == 2);
  CHECK(library.game(1).value().counted);
  CHECK(library.game(2).value().game.isAssisted());
  CHECK(library.waitingCount() == 0);
}

TEST_CASE("Help, given moves and a second human keep a game off the record, but it is filed") {
  Library library = Library::inMemory();
  Sitting(library, against(Level::Easy)).play("9 8").undo().play(xWins);
  Sitting hinted(library, against(Level::Easy));
  hinted.play("1 4 2 5").match.game().play(2, Author::Hint);
  hinted.keep();
  MatchPlan opened = against(Level::Easy);
  opened.opening = {0, 3};
  Sitting(library, opened).play("2 5 3");
  Sitting(library, MatchPlan()).play(xWins);
  CHECK(library.record() == library::Record{});
  REQUIRE(library.gameCount() == 4);
  CHECK(library.game(2).value().game.authorOf(4) == Author::Hint);
  CHECK(library.game(3).value().game.authorOf(0) == Author::Given);
}

TEST_CASE("A demo is stored only once a person has taken it over and moved") {
  Library library = Library::inMemory();
  Sitting demo(library, {{Variant::Classic, {{Level::Easy, Level::Hard}}}, First::X, endless, 1});
  demo.play(xWins).play("1 4");
  demo.match.takeOver(Side::X);
  demo.keep();
  CHECK(library.waitingCount() == 0);
  demo.play("2 5 3").play(tie);
  CHECK(library.gameCount() == 2);
  CHECK(library.game(1).value().game.authorOf(0) == Author::Computer);
  CHECK(tallyOf(library, Level::Hard) == library::Tally{0, 1, 0});
  CHECK(library.latestWaiting().value().match.score() == Score{{{2, 0}}, 1});
}

TEST_CASE("A decided match waits again when its remaining games are played") {
  Library library = Library::inMemory();
  MatchPlan plan = against(Level::Easy, 3);
  plan.endsWhenDecided = true;
  Sitting sitting(library, plan);
  sitting.play(xWins).play(xWins);
  CHECK(library.waitingCount() == 0);
  sitting.match.playRemainingGames();
  sitting.play("");
  CHECK(library.latestWaiting().value().match.gameNumber() == 3);
  CHECK(tallyOf(library, Level::Easy).wins == 2);
}

TEST_CASE("A deleted match can come back in its place, and a reset record keeps the games") {
  Library library = Library::inMemory();
  Sitting(library, against(Level::Easy, 3)).play(xWins).play("1");
  const auto removed = library.latestWaiting().value();
  library.remove(removed.id);
  CHECK_FALSE(library.find(removed.id));
  library.restore(removed);
  CHECK(library.find(removed.id).value().played == removed.played);
  library.resetRecord();
  CHECK(library.record() == library::Record{});
  CHECK(library.gameCount() == 1);
}

TEST_CASE("Progress is kept under any key") {
  const Scratch scratch;
  {
    Library library(scratch.folder());
    for (const char* key : {"a", "a%/1", "a%/2", "ab/3", "b"}) library.setProgress(key, key);
    library.setProgress("a%/2", {});
    library.setProgress("b", "");
  }
  const Library library(scratch.folder());
  CHECK(library.progressUnder("a%") == std::map<std::string, std::string>{{"a%/1", "a%/1"}});
  CHECK(library.progress("b") == "");
  CHECK_FALSE(library.progress("c"));
}

TEST_CASE("Threads: two windows on one match") {
  const Scratch scratch;
  Library a(scratch.folder());
  Library b(scratch.folder());
  Sitting inA(a, against(Level::Easy, 3));
  inA.play("1 4 2 5");

  SECTION("one goes on from where the other left it") {
    const library::MatchId listed = a.latestWaiting().value().id;
    Sitting(b).play("3").play(tie);
    CHECK(a.find(listed).value().match.score() == Score{{{1, 0}}, 1});
    Sitting(a).play("5");
    CHECK(b.latestWaiting().value().match.gameNumber() == 3);
    CHECK(b.waitingCount() == 1);
  }
  SECTION("the same winning move in both is one win") {
    Sitting(b).play("3");
    inA.play("3");
    CHECK(tallyOf(a, Level::Easy) == library::Tally{1, 0, 0});
    CHECK(a.gameCount() == 1);
    CHECK(a.waitingCount() == 1);
  }
  SECTION("a match finished in one stays over, whatever the other does short of a new move") {
    Sitting(b).play("3").play(tie).play(tie);
    inA.match.game().markAssisted();
    inA.play("").undo().play("2 5 3").play("5 1");
    CHECK(a.waitingCount() == 0);
    CHECK(tallyOf(a, Level::Easy) == library::Tally{1, 2, 0});
  }
  SECTION("different moves are both kept, and the first result counts") {
    Sitting inB(b);
    inB.play("9");
    inA.play("7");
    CHECK(waitingIn(b) == Texts{"classic: 1 4 2 5 7", "classic: 1 4 2 5 9"});
    inB.play("6");
    inA.play("8 3");
    CHECK(tallyOf(a, Level::Easy) == library::Tally{0, 0, 1});
    CHECK(a.gameCount() == 2);
  }
}

TEST_CASE("Threads: each window writes only the settings that it changed") {
  const Scratch scratch;
  {
    Library a(scratch.folder());
    Library b(scratch.folder());
    library::Preferences muted;
    muted.muted = true;
    muted.strength[Variant::Big] = 77;
    a.save(muted);
    a.flush();
    library::Preferences resized;
    resized.window = {640, 480};
    resized.strength[Variant::Classic] = 0;
    b.save(resized);
  }
  const library::Preferences both = Library(scratch.folder()).preferences();
  CHECK(both.muted);
  CHECK(both.window == library::WindowSize{640, 480});
  CHECK((both.strength[Variant::Big] == 77 && both.strength[Variant::Classic] == 0));
}

TEST_CASE("Threads: windows that start together and write at once lose no game") {
  const Scratch scratch;
  scratch.writeState(contentsOf(FIXTURES "/state-1.json"));
  {
    std::vector<std::jthread> windows(3);
    for (std::jthread& window : windows) {
      window = std::jthread([&] {
        Library library(scratch.folder());
        Sitting sitting(library, against(Level::Hard, endless));
        for (int game = 0; game < 40; ++game) sitting.play(xWins);
        while (!library.flush()) continue;
      });
    }
  }
  CHECK(tallyOf(Library(scratch.folder()), Level::Hard) == library::Tally{124, 1, 2});
}
