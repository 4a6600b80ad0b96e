// Everything that the coach says is true: in all of Classic, and in samples of the other boards.
#include <map>

#include "coach/Claims.h"
#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/coach/Review.h"

using namespace support;
using coach::Explanation;
using coach::Grade;
using referee::Board;
using referee::firstFalseClaim;

namespace {

const std::string allTrue;
constexpr std::uint32_t quickBudget = 2'000;

/// For the side that has just moved: 10 less the plies to its win, the negative for a loss, or 0.
int minimax(const Board& board) {
  static std::map<std::string, int> known;
  if (board.result != '.') return board.result == 'T' ? 0 : 9;
  if (const auto found = known.find(board.cells); found != known.end()) return found->second;
  int best = -10;
  for (const unsigned move : board.moves()) best = std::max(best, minimax(board.after(move)));
  return known[board.cells] = best == 0 ? 0 : (best > 0 ? 1 : -1) - best;
}

referee::Subject subjectOf(const Explanation& said, const Board& board, const Analysis& analysis) {
  return {board, said.line.at(0), {said.line.begin() + 1, said.line.end()}, analysis};
}

void requireSoundLine(const Explanation& said, Board board) {
  const char mover = board.turn;
  for (const Square square : said.line) {
    REQUIRE(std::ranges::count(board.moves(), square) == 1);
    board = board.after(square);
  }
  if (said.verdict.kind == Verdict::Kind::Win) REQUIRE(board.result == mover);
  if (said.verdict.kind == Verdict::Kind::Loss) REQUIRE(board.result == referee::rival(mover));
}

void requireTrue(const Explanation& said, const Board& board, const Analysis& analysis) {
  CAPTURE(*said.square, said.line, said.headline, said.detail);
  requireSoundLine(said, board);
  REQUIRE(said.headline.size() <= 24);
  REQUIRE(said.detail.size() <= 150);
  REQUIRE(firstFalseClaim(said.detail, subjectOf(said, board, analysis)) == allTrue);
  if (contains(said.headline, "loses") || contains(said.headline, "can force")) {
    REQUIRE(said.verdict.kind == Verdict::Kind::Loss);
  }
  if (contains(said.headline, "safe")) REQUIRE(said.verdict.kind != Verdict::Kind::Loss);
  REQUIRE(said.better.has_value() == (said.verdict != analysis.front().verdict));
  if (!said.better) return;

  CAPTURE(said.better->square, said.better->reason);
  referee::Squares answer(said.line.begin() + 1, said.line.end());
  answer.resize(std::min<std::size_t>(answer.size(), 1));
  REQUIRE(coach::verdictOf(said.better->square, analysis) == analysis.front().verdict);
  // What a better move can lead to is in its own line, which is checked when it is explained.
  const std::string reason =
      said.better->reason.substr(0, said.better->reason.find("That can lead"));
  REQUIRE(firstFalseClaim(reason, {board, said.better->square, answer, analysis}) == allTrue);
  if (said.grade != Grade::Mistake) return;

  // The reason tells the two moves apart: said of the played move, some of it would be false.
  std::string instead = reason;
  if (const auto name = instead.find(board.variant == Variant::Big ? "Square" : "The"); name == 0) {
    const auto words = board.variant == Variant::Big || instead.starts_with("The centre ") ? 2 : 3;
    for (int i = 0; i < words; ++i) instead.erase(0, instead.find(' ') + 1);
    if (instead.starts_with("square ")) instead.erase(0, instead.find(' ') + 1);
    instead = "It " + instead;
  }
  REQUIRE(firstFalseClaim(instead, {board, *said.square, answer, analysis}) != allTrue);
}

void requireTrueCaption(const TicTacToe& game, const Choice& choice, const Analysis& analysis) {
  const Explanation said = coach::commentOn(game, choice).said;
  CAPTURE(choice.square, said.line, said.headline, said.detail);
  REQUIRE(said.headline.size() <= 50);
  REQUIRE(contains(said.detail, "A mistake!") == (said.grade == Grade::Mistake));
  REQUIRE(firstFalseClaim(said.headline + ". " + said.detail,
                          subjectOf(said, Board(game.history()), analysis)) == allTrue);
}

/// A game between two levels that the seed picks, with every move then given to a human.
TicTacToe sampleGame(Variant variant, Seed seed) {
  Random random(seed);
  const auto anyLevel = [&] { return static_cast<Level>(random.below(3)); };
  TicTacToe game({variant, {{anyLevel(), anyLevel()}}, quickBudget}, sides.at(seed % 2), seed);
  while (!game.isOver()) game.play(game.think().square, Author::Person);
  for (const Side side : sides) game.seat(side, human);
  return game;
}

}  // namespace

TEST_CASE("The referee catches a false claim, and one that it cannot read") {
  const TicTacToe game = gameAfter("1 5 2");
  const referee::Subject block{Board(game.history()), 2, {}, game.analyze(3)};
  CHECK(firstFalseClaim("It blocks the top row. X could have won there.", block).empty());
  CHECK(firstFalseClaim("It blocks the left column.", block) == "it blocks the left column");
  CHECK(firstFalseClaim("It blocks the top row. O must block it.", block) == "o must block it");
  CHECK(firstFalseClaim("It looks nice.", block) == "it looks nice");
}

TEST_CASE("In every Classic position, every square's result, line and sentences are true") {
  for (const History& history : allClassicPositions()) {
    if (history.now().isOver()) continue;
    CAPTURE(toText(history));
    const TicTacToe game(history);
    const Board board(history);
    const Analysis analysis = game.analyze(history.length());
    REQUIRE(analysis.size() == board.moves().size());
    const int best = minimax(board.after(analysis.front().square));
    for (const auto& [square, verdict] : analysis) {
      const int score = minimax(board.after(square));
      const std::string moves = std::to_string((11 - std::abs(score)) / 2);
      REQUIRE(coach::inWords(verdict) ==
              (score == 0 ? "Tie" : (score > 0 ? "Wins in " : "Loses in ") + moves));
      const Explanation said = coach::explainMove(game, history.length(), square, analysis);
      REQUIRE((said.grade == Grade::Best) == (score == best));
      REQUIRE((said.grade == Grade::Mistake) == ((score <=> 0) != (best <=> 0)));
      requireTrue(said, board, analysis);
      requireTrueCaption(game, {.square = square, .isTrap = true}, analysis);
    }
    REQUIRE(minimax(board.after(*coach::hint(game, analysis).square)) == best);
  }
}

TEST_CASE("Threads: on the other boards, a review's lines and sentences are true") {
  const auto [variant, games] =
      GENERATE(std::pair(Variant::Vanishing, 15U), std::pair(Variant::Big, 20U),
               std::pair(Variant::Ultimate, 4U));
  Random random(1);
  for (Seed seed = 0; seed < games; ++seed) {
    const coach::Review review(sampleGame(variant, seed));
    review.waitFor(0);
    const History& history = review.game().history();
    for (std::size_t ply = 0; ply < history.length(); ++ply) {
      CAPTURE(toText(history), ply);
      const Board board(history.upTo(ply));
      for (const Square square : {history.moves()[ply], anyMove(history.at(ply), random)}) {
        requireTrue(review.explain(ply, square), board, review.analysisAt(ply));
      }
      const TicTacToe before = review.game().rewound(ply);
      requireTrueCaption(before, {.square = history.moves()[ply], .isTrap = true},
                         before.analyze(ply));
    }
  }
}
