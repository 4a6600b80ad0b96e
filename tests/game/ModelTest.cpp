#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/game/Match.h"

using namespace support;

namespace {

std::string shown(const TicTacToe& game) {
  std::ostringstream out;
  game.showBoard(out);
  return out.str();
}

/// What one `doMove()` prints, given this input.
std::string turnWith(TicTacToe& game, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  game.doMove(in, out);
  return out.str();
}

void finish(TicTacToe& game, std::initializer_list<Square> squares) {
  for (const Square square : squares) REQUIRE_FALSE(game.play(square));
}

}  // namespace

TEST_CASE("A new game shows its digits, and clear() returns to it") {
  TicTacToe game('O', false, false);
  const std::string empty = "1  2  3\n4  5  6\n7  8  9\n";
  CHECK(shown(game) == empty);
  CHECK(turnWith(game, "5\n") == "O, enter your move: \n1  2  3\n4  O  6\n7  8  9\n");
  CHECK(game.freeSpaces() == 8);
  game.clear();
  CHECK(shown(game) == empty);
  CHECK(game.position().toMove() == Side::O);
}

TEST_CASE("Only X or O can go first") {
  CHECK_THROWS_AS(TicTacToe('Z'), std::invalid_argument);
  CHECK_THROWS_AS(TicTacToe('x'), std::invalid_argument);
}

TEST_CASE("Bad input gets one message, and the same player is asked again") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"abc", "not a number"},
      {"", "not a number"},
      {"1 2", "not a number"},
      {"-", "not a number"},
      {std::string("1\0", 2), "not a number"},
      {"0", "off the board"},
      {"10", "off the board"},
      {"-1", "off the board"},
      {"99999999999999999999", "off the board"},
      {"4294967297", "off the board"},
      {"5", "taken"},
      {std::string(100'000, '1'), "too long"}};
  for (const auto& [input, message] : cases) {
    TicTacToe game = gameAfter("5");
    const std::string out = turnWith(game, input + "\n1\n");
    const std::size_t lineEnd = out.find('\n');
    CHECK(contains(out.substr(0, lineEnd), message));
    CHECK(out.substr(lineEnd) == "\nO, enter your move: \nO  2  3\n4  X  6\n7  8  9\n");
  }
}

TEST_CASE("A move may have spaces, a Windows line end, a byte order mark or no line end") {
  for (const char* input : {"  7 \t\n", "7\r\n", "\uFEFF7\n", "07\n", "7"}) {
    TicTacToe game = gameAfter("");
    turnWith(game, input);
    CHECK(picture(game.position()) == "......X..O");
  }
}

TEST_CASE("doMove() throws when it cannot move, so a loop cannot spin") {
  TicTacToe game = gameAfter("");
  CHECK_THROWS_AS(turnWith(game, "abc\n"), InputEnded);
  CHECK_THROWS_AS(turnWith(game, " Quit \n"), PlayerQuit);
  game = gameAfter("1 4 2 5 3");
  CHECK_THROWS_AS(turnWith(game, "6\n"), std::logic_error);
  CHECK(game.play(5) == Refusal::GameOver);
}

TEST_CASE("hint and undo work at the prompt") {
  TicTacToe game = gameAfter("1 5 9 3", Variant::Classic, {{human, Level::Easy}});
  const std::string out = turnWith(game, "HINT\nundo\nundo\nundo\n2\n");
  CHECK(contains(out, "Hint: 7. No move is better."));
  CHECK(contains(out, "nothing to undo"));
  CHECK(picture(game.position()) == ".X.......O");
  CHECK(game.isAssisted());
}

TEST_CASE("The computer's opening move cannot be undone") {
  TicTacToe game = gameAfter("5", Variant::Classic, {{Level::Easy, human}});
  CHECK_FALSE(game.canUndo());
  finish(game, {0, 1});
  game.undo();
  CHECK(game.length() == 1);
}

TEST_CASE("Under random play, undo and redo retrace a game exactly") {
  const Variant variant =
      GENERATE(Variant::Classic, Variant::Vanishing, Variant::Big, Variant::Ultimate);
  Random random(8);
  for (int round = 0; round < 200; ++round) {
    const auto anyPlayer = [&] { return random.below(2) == 0 ? human : Player(Level::Easy); };
    TicTacToe game({variant, {{anyPlayer(), anyPlayer()}}}, sides.at(random.below(2)), 1);
    std::vector<std::pair<std::string, unsigned>> trail{{shown(game), game.freeSpaces()}};
    const auto isOnTrail = [&] {
      return trail.at(game.length()) == std::pair(shown(game), game.freeSpaces());
    };
    while (!game.isOver()) {
      REQUIRE_FALSE(game.position().moves().empty());
      REQUIRE_FALSE(game.play(anyMove(game.position(), random)));
      trail.emplace_back(shown(game), game.freeSpaces());
      REQUIRE(trail.size() < 1000);
    }
    const char winner = game.getWinner();
    while (game.canUndo()) {
      game.undo();
      REQUIRE((isOnTrail() && (game.humans() == 0 || game.awaitsHuman())));
    }
    while (game.canRedo()) {
      game.redo();
      REQUIRE(isOnTrail());
    }
    REQUIRE(game.getWinner() == winner);
    game.undo();
    game.play(anyMove(game.position(), random));
    REQUIRE_FALSE(game.canRedo());
  }
}

TEST_CASE("A match plays every game, alternates the starter, and follows undo") {
  Match match({{}, First::Alternate, 3, 1});
  CHECK_THROWS_AS(match.nextGame(), std::logic_error);
  finish(match.game(), {0, 3, 1, 4, 2});
  CHECK(match.score() == Score{{{1, 0}}, 0});
  match.game().undo();
  CHECK(match.score() == Score{});
  match.game().redo();
  match.nextGame();
  CHECK(match.game().position().toMove() == Side::O);
  finish(match.game(), {8, 0, 3, 1, 4, 2});
  CHECK_FALSE(match.isOver());
  match.nextGame();
  finish(match.game(), {4, 0, 8, 2, 1, 7, 3, 5, 6});
  CHECK(match.isOver());
  CHECK(match.score() == Score{{{2, 0}}, 1});
  CHECK(match.score().leader() == Side::X);
  CHECK_THROWS_AS(match.nextGame(), std::logic_error);
}

TEST_CASE("Each move keeps its author through undo, redo and rewinding") {
  TicTacToe game = gameAfter("1 5", Variant::Classic, {{human, Level::Easy}});
  CHECK(game.counts());
  game.play(8, Author::Hint);
  CHECK_FALSE(game.counts());
  game.undo();
  game.redo();
  CHECK(std::ranges::equal(
      game.moves(),
      std::array{Move{0, Author::Person}, Move{4, Author::Computer}, Move{8, Author::Hint}}));
  CHECK(game.rewound(2).moves().size() == 2);

  game = gameAfter("1 5 9 3");
  turnWith(game, "hint\n7\n");
  CHECK(game.authorOf(4) == Author::Hint);
  CHECK(TicTacToe(game.history()).authorOf(4) == Author::Given);
}

TEST_CASE("A match can end as soon as the leader cannot be caught") {
  MatchPlan plan{{}, First::X, 5, 1};
  plan.endsWhenDecided = true;
  Match match(plan);
  for (int game = 1; game <= 3; ++game) {
    if (game > 1) match.nextGame();
    finish(match.game(), {0, 3, 1, 4, 2});
    CHECK(match.isOver() == (game == 3));
  }
  CHECK(match.gamesLeft() == 2U);
  match.playRemainingGames();
  CHECK_FALSE(match.isOver());
}

TEST_CASE("Adaptive's dial follows the first result of each game that counted") {
  Match match({{Variant::Classic, {{human, Level::Adaptive}}}, First::X, endless, 1});
  finish(match.game(), {0, 3, 1, 4, 8, 5});
  const Strength lowered = match.strengthAfterGame();
  CHECK(lowered < startingStrength);
  match.game().undo();
  finish(match.game(), {2});
  CHECK(Match::replay(match.log()).strengthAfterGame() == lowered);
  match.nextGame();
  CHECK(Match::replay(match.log()).game().strength() == lowered);
  match.game().markAssisted();
  finish(match.game(), {0, 3, 1, 4, 2});
  match.nextGame();
  CHECK(match.game().strength() == lowered);
  finish(match.game(), {0, 3, 1, 4, 2});
  CHECK(match.strengthAfterGame() > lowered);
  CHECK(match.latestGames().size() == 3);
}
