#include "ai/Solution.h"
#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/coach/Phrases.h"
#include "ui/Review.h"

using namespace support;
using Kind = Reason::Kind;

namespace {

// A second Classic, on strings, that shares nothing with the game's.

constexpr std::array<Mask, 8> allLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

char rival(char side) { return side == 'X' ? 'O' : 'X'; }

std::string with(std::string board, Square square, char side) {
  board[square] = side;
  return board;
}

int countIn(const std::string& board, Mask line, char mark) {
  int count = 0;
  for (Square square = 0; square < 9; ++square) {
    count += has(line, square) && board[square] == mark ? 1 : 0;
  }
  return count;
}

bool hasLine(const std::string& board, char side) {
  return std::ranges::any_of(allLines, [&](Mask line) { return countIn(board, line, side) == 3; });
}

template <class Test>
int freeSquaresWhere(const std::string& board, Test test) {
  int count = 0;
  for (Square square = 0; square < 9; ++square) {
    count += board[square] == '.' && test(square) ? 1 : 0;
  }
  return count;
}

int waysToWin(const std::string& board, char side) {
  return freeSquaresWhere(board,
                          [&](Square square) { return hasLine(with(board, square, side), side); });
}

bool isFork(const std::string& board, char side) {
  return waysToWin(board, side) >= 2 && waysToWin(board, rival(side)) == 0;
}

int forks(const std::string& board, char side) {
  return freeSquaresWhere(board, [&](Square square) {
    return !hasLine(with(board, square, side), side) && isFork(with(board, square, side), side);
  });
}

/// For the side that has just moved: 10 less the plies to its win, the negative for a loss, or 0.
int minimax(const std::string& board, char moved, int plies = 1) {
  if (hasLine(board, moved)) return 10 - plies;
  std::optional<int> best;
  for (Square square = 0; square < 9; ++square) {
    if (board[square] == '.') {
      best = std::max(best.value_or(-10),
                      minimax(with(board, square, rival(moved)), rival(moved), plies + 1));
    }
  }
  return -best.value_or(0);
}

bool isTrue(const Reason& reason, const std::string& before, Square square, char side) {
  const std::string after = with(before, square, side);
  const auto linesHold = [&](const std::string& board, char owner, int owned, int free) {
    return !reason.lines.empty() && std::ranges::all_of(reason.lines, [&](const Line& line) {
      return std::ranges::count(allLines, line.members) == 1 &&
             countIn(board, line.members, owner) == owned &&
             countIn(board, line.members, '.') == free;
    });
  };
  switch (reason.kind) {
    case Kind::Wins: return linesHold(after, side, 3, 0);
    case Kind::Blocks:
      return linesHold(before, rival(side), 2, 1) && linesHold(after, rival(side), 2, 0);
    case Kind::Forks:
      return isFork(after, side) && reason.lines.size() >= 2 && linesHold(after, side, 2, 1);
    case Kind::StopsFork:
      return forks(before, rival(side)) > 0 && forks(after, rival(side)) == 0 &&
             linesHold(before, rival(side), 1, 2);
    case Kind::Threatens: return linesHold(after, side, 2, 1);
    case Kind::ForcesWin: return minimax(after, side) > 0;
    case Kind::HoldsOut: return minimax(after, side) < 0;
    case Kind::KeepsTie:
    case Kind::Trap:
    case Kind::Safe: return minimax(after, side) == 0;
    default: return false;
  }
}

std::string hintAfter(const char* moves, Variant variant = Variant::Classic) {
  const TicTacToe game = gameAfter(moves, variant);
  const Advice advice = advise(game.position(), game.analyze(game.history().length()));
  const Shape shape = game.position().shape();
  return std::to_string(numberOf(advice.square, shape)) + ' ' + inWords(advice.reason, shape);
}

std::string turningPointOf(const std::string& moves, Variant variant = Variant::Classic) {
  const TicTacToe game = gameAfter(moves, variant);
  ui::Clock clock{{}, {}, std::launch::deferred};
  ui::Review review(game);
  review.advance(clock);
  const TurningPoint point = review.turningPoint().value();
  return headline(point) + ": " + cause(point, game.history(), {{"X", "O"}});
}

/// Whether `side` can force a win within `plies`, by trying everything under the repetition rule.
bool canForce(History& game, Side side, unsigned plies) {
  if (game.now().isOver() || plies == 0) return game.now().outcome() == winFor(side);
  const bool mine = game.now().toMove() == side;
  for (const Square square : game.now().moves()) {
    game.play(square);
    const bool forced = canForce(game, side, plies - 1);
    game.takeBack();
    if (forced == mine) return mine;
  }
  return !mine;
}

}  // namespace

TEST_CASE("In every live Classic position the verdicts match minimax and the reasons are true") {
  for (const History& game : allClassicPositions()) {
    if (game.now().isOver()) continue;
    const std::string board = picture(game.now());
    const char side = board.back();
    CAPTURE(board);
    const Analysis analysis = analyze(game, {});
    REQUIRE(analysis.size() == game.now().moves().size());
    for (const JudgedMove& move : analysis) {
      const int score = minimax(with(board, move.square, side), side);
      const std::string moves = std::to_string((11 - std::abs(score)) / 2);
      REQUIRE(inWords(move.verdict) ==
              (score == 0 ? "Tie" : (score > 0 ? "Wins in " : "Loses in ") + moves));
      REQUIRE(score <= minimax(with(board, analysis.front().square, side), side));
      if (move.verdict == analysis.front().verdict) {
        REQUIRE(isTrue(explain(game.now(), move), board, move.square, side));
      }
    }
    REQUIRE(advise(game.now(), analysis).reason.verdict == analysis.front().verdict);
  }
}

TEST_CASE("In every live Classic position a demo's caption is true, and chance is called chance") {
  Random random(1);
  for (const History& game : allClassicPositions()) {
    if (game.now().isOver()) continue;
    const std::string board = picture(game.now());
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Expert}) {
      const Choice choice = choose(game, level, {random.next(), 1, {}});
      const Reason reason = narrate(game.now(), choice);
      CAPTURE(board, level, reason.kind);
      const bool urgent = waysToWin(board, 'X') + waysToWin(board, 'O') > 0;
      if (level == Level::Easy || (level == Level::Medium && !urgent)) {
        REQUIRE(reason.kind == Kind::Random);
      } else if (level != Level::Hard || reason.kind != Kind::Random) {
        REQUIRE(isTrue(reason, board, choice.square, board.back()));
      }
    }
  }
}

TEST_CASE("On the other boards, a win, a block or a fork that a hint names is real") {
  const Variant variant = GENERATE(Variant::Vanishing, Variant::Big, Variant::Ultimate);
  Random random(2);
  unsigned blocks = 0;
  for (int round = 0; round < 40; ++round) {
    for (History game{Position(variant)}; !game.now().isOver();
         game.play(anyMove(game.now(), random))) {
      const Advice advice = advise(game.now(), analyze(game, {random.next(), 200, {}}));
      const Position next = game.now().after(advice.square);
      REQUIRE((advice.reason.kind == Kind::Wins) == game.now().canWinNow());
      for (const Square reply : next.moves()) {
        if (advice.reason.kind == Kind::Forks) REQUIRE(next.after(reply).canWinNow());
        if (advice.reason.kind != Kind::Blocks) continue;
        ++blocks;
        REQUIRE(std::ranges::count(next.after(reply).winningLines(), advice.reason.lines.front()) ==
                0);
      }
    }
  }
  CHECK(blocks > 0);
}

TEST_CASE("A search's noise is not called a mistake, nor quoted from a glance") {
  CHECK_FALSE(isMistake(Variant::Big, Verdict::estimate(0.48F), Verdict::estimate(0.52F)));
  CHECK(isMistake(Variant::Big, Verdict::estimate(0.3F), Verdict::estimate(0.52F)));
  CHECK_FALSE(
      isMistake(Variant::Big, Verdict::proven(winInPlies(7)), Verdict::proven(winInPlies(5))));
  const TicTacToe game = gameAfter("", Variant::Ultimate, {{Level::Medium, human}});
  CHECK(caption(game.position(), narrate(game.position(), game.think())) == "X's move looks best");
}

TEST_CASE("Hints are put in plain words") {
  CHECK(hintAfter("9 5 8 7 2") == "3 Wins");
  CHECK(hintAfter("1 5 2") == "3 Blocks the top row");
  CHECK(hintAfter("1 2 5 9") == "4 Makes a fork: two ways to win");
  CHECK(hintAfter("1 5 9") == "2 Stops a fork");
  CHECK(hintAfter("1 2 5") == "9 Blocks the diagonal, but can lose in 2");
  CHECK(contains(hintAfter("2 1 7 5 12", Variant::Big), "17 Blocks the second column"));
  CHECK(contains(hintAfter("55", Variant::Ultimate), "estimate"));
}

TEST_CASE("The turning point is the mistake that was not forgiven") {
  CHECK(turningPointOf("1 5 9 3 7 4 8") == "Move 4 lost the game: O allowed a fork");
  CHECK(turningPointOf("1 5 2 9 3") == "Move 4 lost the game: O did not block the top row");
  CHECK(turningPointOf("1 4 2 5 9 6") == "Move 5 lost the game: X missed a win in one");
  CHECK(turningPointOf("1 2 3 5 8 4 6 9 7") == "Move 3 let a win slip: X missed a forced win");
  CHECK(turningPointOf("5 1 9 3 2 8 4 6 7") ==
        "Both sides played perfectly: Best play ends in a tie");
  CHECK(turningPointOf("2 1 5 3 8", Variant::Vanishing) ==
        "No single move lost the game: X could force a win from the start");
  CHECK(turningPointOf("13 1 12 5 14 21 11", Variant::Big) ==
        "Move 2 probably lost the game: O allowed a forced win");
}

TEST_CASE("Vanishing is solved with the known results") {
  const auto& graph = Graph<Vanishing>::shared();
  CHECK(graph.size() == 73'450);
  int longest = 0;
  for (std::uint32_t node = 0; node < graph.size(); ++node) {
    const Value value = Solution<Vanishing>::shared().bestValue(Side::X, node);
    if (value > 0) longest = std::max(longest, winInPlies(0) - value);
  }
  CHECK(longest == 17);
  for (const JudgedMove& move : analyze(History(Position(Variant::Vanishing)), {})) {
    CHECK(inWords(move.verdict) == (move.square % 2 == 1 ? "Wins in 7" : "Tie"));
  }
}

TEST_CASE("Vanishing verdicts, and Expert, allow for positions that have stood twice") {
  constexpr unsigned horizon = 3;
  Random random(6);
  unsigned changedByRepeats = 0;
  for (int round = 0; round < 60; ++round) {
    // Each side returns to the square that it left last, which soon repeats a position.
    History game{Position(Variant::Vanishing)};
    while (!game.now().isOver()) {
      const std::size_t ply = game.length();
      const bool circles = ply >= 8 && game.now().allows(game.moves()[ply - 8]);
      game.play(circles ? game.moves()[ply - 8] : anyMove(game.now(), random));
      if (game.now().isOver() || game.nearRepeats().empty()) continue;
      const Side side = game.now().toMove();
      const Analysis analysis = analyze(game, {});
      changedByRepeats += analysis != analyze(History(game.now()), {}) ? 1 : 0;
      const Square expert = choose(game, Level::Expert, {}).square;
      for (const auto& [square, verdict] : analysis) {
        if (square == expert) REQUIRE(verdict == analysis.front().verdict);
        game.play(square);
        REQUIRE(canForce(game, side, 2 * horizon - 2) ==
                (verdict.kind == Verdict::Kind::Win && verdict.moves <= horizon));
        REQUIRE(canForce(game, other(side), 2 * horizon - 1) ==
                (verdict.kind == Verdict::Kind::Loss && verdict.moves <= horizon));
        game.takeBack();
      }
    }
  }
  CHECK(changedByRepeats > 0);
}
