// The real program, through pipes.
#include <csignal>
#include <thread>

#include "support/Catch.h"
#include "support/Games.h"
#include "support/Process.h"
#include "support/Scratch.h"

using namespace support;

namespace {

Process::Result runGame(std::vector<std::string> arguments, std::string_view input = {}) {
  arguments.insert(arguments.begin(), TICTACTOE);
  return run(std::move(arguments), input);
}

bool isOneLine(const std::string& text) {
  return !text.empty() && text.find('\n') == text.size() - 1;
}

}  // namespace

TEST_CASE("A pipe can play, because each prompt is flushed") {
  const Scratch scratch;
  Process game({TICTACTOE, "--console", "--level", "EXPERT", "1", "1"});
  CHECK(game.readUntil("move: ") == "1  2  3\n4  5  6\n7  8  9\nEnter your move: ");
  game.write("1\n");
  CHECK(
      contains(game.readUntil("move: "), "Computer is moving to 5\n\nX  2  3\n4  O  6\n7  8  9\n"));
  game.write("2\n4\n");
  const auto result = game.finish();
  CHECK(result.out.ends_with("O wins!\nScore: X 0, O 1, ties 0\nO wins the match.\n"));
  CHECK((result.status == 0 && result.err.empty()));
  CHECK(std::filesystem::is_empty(scratch.folder()));
}

TEST_CASE("A hint at the prompt gives the coach's reason") {
  CHECK(contains(runGame({"--console", "2", "1"}, "1\n5\n9\n3\nhint\n").out,
                 "Hint: 7. It blocks, and makes two lines at once. O can stop only one."));
}

TEST_CASE("After an opening that O starts, the sides still take turns to start") {
  const auto result =
      runGame({"--console", "--from", "classic, o first: 1 4 2 5", "2", "2"}, "3\n");
  CHECK(contains(result.out.substr(result.out.find("O wins!")), "X, enter your move"));
}

TEST_CASE("The next game starts unasked, with the other side") {
  const auto result = runGame({"--console", "2", "2"}, "1\n4\n2\n5\n3\n1\n4\n2\n5\n3\n");
  CHECK(contains(result.out, "X wins!\nScore: X 1, O 0, ties 0\n"));
  CHECK(result.out.ends_with("O wins!\nScore: X 1, O 1, ties 0\nThe match is a tie.\n"));
}

TEST_CASE("Unix, Windows and old Mac line ends give the same transcript") {
  const std::string clean = runGame({"--console", "2", "1"}, "1\n4\n\n2\n5\n3\n").out;
  CHECK(clean.ends_with("X wins the match.\n"));
  CHECK(runGame({"--console", "2", "1"}, "1\r\n4\r\n\r\n2\r\n5\r\n3\r\n").out == clean);
  CHECK(runGame({"--console", "2", "1"}, "1\r4\r\r2\r5\r3\r").out == clean);
}

TEST_CASE("The end of input gives the score, one line and status 1, and quit gives status 0") {
  const auto ended = runGame({"--console", "2", "2"}, "1\n4\n2\n5\n3\n9\n");
  CHECK(ended.out.ends_with("\nScore: X 1, O 0, ties 0\n"));
  CHECK((ended.status == 1 && isOneLine(ended.err)));
  const auto quit = runGame({"--console", "1", "1"}, "quit\n");
  CHECK((quit.status == 0 && quit.err.empty() && quit.out.ends_with("ties 0\n")));
}

TEST_CASE("A quiet run prints only the score and the result") {
  CHECK(runGame({"--quiet", "--level=expert", "1000"}).out ==
        "Score: X 0, O 0, ties 1000\nThe match is a tie.\n");
}

TEST_CASE("A seed gives the same games, shown or quiet, on every board") {
  for (const char* variant : {"classic", "Vanishing", "BIG", "ultimate"}) {
    const auto play = [&](const char* how, const char* seed) {
      return runGame({how, "--variant", variant, "--seed", seed, "6"}).out;
    };
    CHECK(play("--console", "4") == play("--console", "4"));
    CHECK(play("--console", "4") != play("--console", "5"));
    CHECK(play("--console", "4").ends_with(play("--quiet", "4")));
  }
}

TEST_CASE("The seats and the starter follow the options") {
  const auto firstWords = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "--console");
    return runGame(arguments).out.substr(24, 8);
  };
  CHECK(firstWords({}) == "Computer");
  CHECK(firstWords({"--player-x", "human"}) == "Enter yo");
  CHECK(firstWords({"--first", "o", "1", "1"}) == "Computer");
  CHECK(firstWords({"--player-x", "hard", "1", "1"}) == "Computer");
  CHECK(firstWords({"--player-o", "Human", "--first", "O", "1", "1"}) == "Enter yo");
  CHECK(firstWords({"--first", "o", "2", "1"}) == "O, enter");
}

TEST_CASE("A bad argument gets one line that names it, and status 2") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"0"}, "GAMES"},
      {{"-1"}, "GAMES"},
      {{"1000000001"}, "1000000000"},
      {{"three"}, "'three'"},
      {{"3", "1"}, "PLAYERS"},
      {{"1", "2", "3"}, "'3'"},
      {{"--level", "god"}, "hard, expert or adaptive"},
      {{"--level", "a\nb"}, "--level"},
      {{"--level"}, "--level"},
      {{"--first", "z"}, "alternate"},
      {{"--variant", "huge"}, "vanishing"},
      {{"--player-o", "me"}, "human"},
      {{"--seed", "-1"}, "--seed"},
      {{"--simulations", "0"}, "--simulations"},
      {{"--colour"}, "--colour"},
      {{"--quiet", "1", "1"}, "--quiet"},
      {{"--player-x", "human", "5"}, "--player-x human"},
      {{"--player-o", "easy", "2", "1"}, "--player-o easy"},
      {{"--analyze", "1", "5"}, "--analyze"},
      {{"--analyze", "1 5 5"}, "move 3 ('5')"},
      {{"--analyze", "1 4 2 5 3 6"}, "move 6 ('6')"},
      {{"--variant", "ultimate", "--analyze", "51 52"}, "board 1"},
      {{"--from", "1 5 5", "1", "1"}, "--from: move 3 ('5')"},
      {{"--from", "1 4 2 5 3"}, "--review"},
      {{"--from", "big: 13", "--variant", "classic"}, "--variant classic"},
      {{"--from", "o first: 1", "--first", "x"}, "--first x"},
      {{"--review", "1 x"}, "--review: move 2 ('x')"},
      {{"--review", "1", "5"}, "quote the moves"},
      {{"--review", ""}, "one move"},
      {{"--review", "1", "--analyze", "1"}, "together"},
      {{"--export", "3"}, "--export"},
      {{"--puzzles", "--from", "1"}, "--puzzles"},
      {{"--move-time", "0", "2", "1"}, "--move-time"},
      {{"--move-time", "5", "1", "1"}, "two humans"},
      {{"--move-time", "5", "--console", "2", "1"}, "window"}};
  for (const auto& [arguments, named] : cases) {
    const auto result = runGame(arguments);
    CAPTURE(result.err);
    CHECK((result.status == 2 && result.out.empty() && isOneLine(result.err) &&
           contains(result.err, named)));
  }
}

TEST_CASE("An analysis gives a verdict for each legal move") {
  CHECK(runGame({"--analyze", "1 5 9"}).out == "2 tie\n3 loss 2\n4 tie\n6 tie\n7 loss 2\n8 tie\n");
  CHECK(runGame({"--analyze", " 9, 5,8\t7 2\r\n"}).out.starts_with("1 win 2\n3 win 1\n"));
  const std::string estimates =
      runGame({"--variant=ultimate", "--simulations=1000", "--analyze", "51"}).out;
  CHECK((estimates.starts_with("11 ") && std::ranges::count(estimates, '%') == 9));
}

TEST_CASE("Only the first game starts from the given moves, which cannot be undone") {
  const auto result = runGame({"--console", "--from", "1,4,2,5", "2", "2"}, "undo\n3\nquit\n");
  CHECK(result.out.starts_with("X  X  3\nO  O  6\n7  8  9\nX, enter your move: There is nothing"));
  CHECK(contains(result.out, "X wins!\nScore: X 1, O 0, ties 0\n\n1  2  3\n4  5  6\n"));
  CHECK(runGame({"--quiet", "--level=expert", "--from", "classic, o first: 5 2", "1"})
            .out.ends_with("O wins the match.\n"));
}

TEST_CASE("On Ultimate the two digits of a move may stand apart") {
  const auto play = [](const char* from, const char* input) {
    return runGame({"--console", "--variant=ultimate", "--from", from, "2", "1"}, input).out;
  };
  const std::string clean = play("55", "51\n");
  CHECK(contains(clean, "X, enter"));
  for (const char* move : {"5 1\n", "5,1\n", "5-1\n", " 5, 1 \n"}) {
    CHECK(play("5-5", move) == clean);
  }
}

TEST_CASE("A review has a line a move, and is printed where no window can open") {
  const std::string review = runGame({"--console", "--review", "1 2 5"}).out;
  CHECK((std::ranges::count(review, '\n') == 3 && contains(review, "\n2\t2\tmistake\t5\t")));
  const auto noWindow = run({"env", "-u", "DISPLAY", TICTACTOE, "--review", "classic: 1 2 5"});
  CHECK((noWindow.out == review && noWindow.status == 0 && isOneLine(noWindow.err)));
}

TEST_CASE("An export needs no display, imports an old save first, and owns up to damage") {
  const Scratch scratch;
  scratch.writeState(R"({"version": 1, "match": null, "preferences": {"muted": true},
      "record": {"big": {"easy": {"wins": 3, "ties": 2, "losses": 1}}}})");
  const auto result = run({"env", "-u", "DISPLAY", TICTACTOE, "--export"});
  CHECK(result.status == 0);
  CHECK(contains(result.out, R"("record": {"big":{"easy":{"losses":1,"ties":2,"wins":3}}})"));
  CHECK((isOneLine(result.err) && contains(result.err, "preferences.mode")));
  std::ofstream(scratch.folder() / "library.db") << "Not a library at all.";
  const auto damaged = runGame({"--export"});
  CHECK((damaged.status == 1 && contains(damaged.err, "damaged-1.db")));
}

TEST_CASE("The program gives its help and its version") {
  CHECK(contains(runGame({"--help"}).out, "--player-x"));
  CHECK(runGame({"--version"}).out.starts_with("tictactoe 2."));
}

TEST_CASE("Threads: Ctrl-C ends a quiet run with the score so far, even in mid-search") {
  Process game({TICTACTOE, "--quiet", "--variant=ultimate", "--level=expert",
                "--simulations=1000000000", "9"});
  while (!has(static_cast<Mask>(std::stoull(game.status("SigCgt:"), nullptr, 16)), SIGINT - 1)) {
    std::this_thread::yield();
  }
  game.signal(SIGINT);
  const auto result = game.finish();
  CHECK(result.out == "Score: X 0, O 0, ties 0\n");
  CHECK(result.err.empty());
  CHECK(result.status == 130);
}

TEST_CASE("Output that cannot be written is an error, not an endless match") {
  const std::string command = GENERATE("\"$0\" --console 1000000000",
                                       "yes x 2>&- | \"$0\" --console 1 1", "\"$0\" --export");
  const Scratch scratch;
  const auto result = run({"sh", "-c", command + " >/dev/full", TICTACTOE});
  CHECK((result.status == 1 && isOneLine(result.err)));
}
