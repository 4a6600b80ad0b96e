// What the coach says in particular positions, whom it blames, and what a review finds.
#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/coach/Review.h"

using namespace support;
using coach::Explanation;
using coach::Grade;
using Moment = coach::Commentary::Moment;

namespace {

const std::string hardUltimate =
    "55 57 76 68 84 44 48 86 62 22 23 39 99 93 37 72 28 81 12 24 42 26 61 19 92 25 54 47 79 97 73 "
    "31 11 13 35 59 91";

std::string hintAfter(const std::string& moves, Variant variant = Variant::Classic) {
  const TicTacToe game = gameAfter(moves, variant);
  const Explanation hint = coach::hint(game, game.analyze(game.length()));
  return std::to_string(numberOf(*hint.square, game.position().shape())) + ' ' + hint.detail;
}

Explanation lastMoveOf(const TicTacToe& game) {
  const std::size_t ply = game.length() - 1;
  return coach::explainMove(game, ply, game.history().moves()[ply], game.analyze(ply));
}

/// The number of the move on which a game turned, or 0.
std::size_t turningMove(const std::string& moves, Variant variant = Variant::Classic) {
  const coach::Review review(gameAfter(moves, variant));
  review.waitFor(0);
  const auto ply = review.turningPoint();
  return ply ? *ply + 1 : 0;
}

coach::Commentary commentOn(const std::string& moves, Square square) {
  return coach::commentOn(gameAfter(moves), {square});
}

std::string praiseOf(const std::string& moves, Variant variant = Variant::Classic) {
  return coach::praise(gameAfter(moves, variant), {{"You", "Sam"}});
}

}  // namespace

TEST_CASE("A hint says why, to the player") {
  CHECK(hintAfter("1") ==
        "5 Only the centre is safe. After any other, X can win by making two lines at once.");
  CHECK(hintAfter("9 5 8 7 2") == "3 It completes the rising diagonal.");
  CHECK(hintAfter("1 2 5 9") == "4 It makes two lines at once. O can stop only one.");
  CHECK(hintAfter("1 5 9") ==
        "2 It threatens the middle column. X must block, with no time to make two lines at once.");
  CHECK(
      hintAfter("1 2 5") ==
      "9 It blocks the falling diagonal. X can still win in 2 moves, by making two lines at once.");
  CHECK(contains(hintAfter("2 1 7 5 12", Variant::Big), "17 It blocks the second column."));
  CHECK(hintAfter("3 9 7 5 1 4 6 2 9", Variant::Vanishing) ==
        "3 It aims at the top row. X's block there is about to leave.");
  CHECK(hintAfter(hardUltimate, Variant::Ultimate).starts_with("18 "));
}

TEST_CASE("A mistake comes with its line, and with the lines at stake") {
  const Explanation said =
      lastMoveOf(gameAfter("1 5 9 3", Variant::Classic, {{Level::Hard, human}}));
  CHECK(said.headline == "This corner loses");
  CHECK(said.detail ==
        "It forces X to block. That block makes two lines at once, and you can stop only one.");
  CHECK(said.line == std::vector<Square>{2, 6, 3, 7});
  CHECK(said.stakes.lines == Lines{{0111, {}}, {0700, {}}});
  CHECK(said.stakes.owner == Side::X);
}

TEST_CASE("The better move's reason is not one that the losing move shares") {
  const Explanation said = lastMoveOf(gameAfter("2 1 8"));
  REQUIRE(said.grade == Grade::Mistake);
  CHECK(contains(said.detail, "It forces O to block. That block threatens the falling diagonal."));
  CHECK_FALSE(contains(said.better->reason, "threatens"));
  CHECK(lastMoveOf(gameAfter("1 2")).better->reason ==
        "The centre is on 3 open lines. It is the only way to keep the tie.");
}

TEST_CASE("A threat to the board that would win the game says so") {
  const std::string twoBoards = "51 15 52 25 53 39 94 49 97 75 91 19 13 31";
  CHECK(contains(coach::commentOn(gameAfter(twoBoards, Variant::Ultimate), {1}).said.detail,
                 "That board would win the game"));
}

TEST_CASE("A mistake is blamed on whoever really made it") {
  const auto byAuthor = [](Author author) {
    TicTacToe game = gameAfter("1 5 9", Variant::Classic, {{Level::Hard, human}});
    game.play(2, author);
    return lastMoveOf(game);
  };
  CHECK(byAuthor(Author::Hint).headline == "Sorry, my hint was bad");
  CHECK(byAuthor(Author::Clock).headline == "The clock's bad move");
  CHECK(byAuthor(Author::Computer).headline == "The computer's mistake");
  CHECK_FALSE(contains(byAuthor(Author::Computer).detail, "you"));
}

TEST_CASE("The quickest loss is never said to hold out") {
  Random random(3);
  unsigned seen = 0;
  for (int round = 0; round < 200 && seen < 5; ++round) {
    TicTacToe game({Variant::Ultimate, {}, 2'000}, Side::X, 1);
    while (!game.isOver()) game.play(anyMove(game.position(), random));
    const std::size_t ply = game.length() - 2;
    const Analysis analysis = game.analyze(ply);
    const Verdict best = analysis.front().verdict;
    if (best.kind != Verdict::Kind::Loss || best.moves == 1 || analysis.back().verdict.moves > 1) {
      continue;
    }
    ++seen;
    CHECK(coach::explainMove(game, ply, analysis.back().square, analysis)
              .detail.ends_with("Another move holds out longer."));
  }
  CHECK(seen == 5);
}

TEST_CASE("A search's noise is not called a mistake, nor is a slower win") {
  CHECK(coach::gradeOf(Verdict::estimated(48), Verdict::estimated(52)) == Grade::Good);
  CHECK(coach::gradeOf(Verdict::estimated(33), Verdict::estimated(73)) == Grade::Mistake);
  CHECK(coach::gradeOf(Verdict::proven(winInPlies(7)), Verdict::proven(winInPlies(1))) ==
        Grade::Good);
}

TEST_CASE("A demo lingers on blunders and strikes, and hurries through forced moves") {
  const coach::Commentary fork = commentOn("1 5 9 3", 6);
  CHECK(fork.said.headline == "X blocks, and makes two lines at once");
  CHECK(fork.said.detail == "O can stop only one");
  CHECK(fork.moment == Moment::Telling);
  const coach::Commentary blunder = commentOn("1 5 2", 8);
  CHECK(blunder.said.headline == "O leaves the top row open");
  CHECK(blunder.said.detail == "A mistake! X can win there");
  CHECK(blunder.moment == Moment::Telling);
  CHECK(commentOn("1 9 2", 2).moment == Moment::Forced);
  CHECK(commentOn("", 4).moment == Moment::Plain);
}

TEST_CASE("Game over praises the winner, and blames nobody") {
  CHECK(praiseOf("1 5 9 3 7 4 8") == "You made two lines at once");
  CHECK(praiseOf("1 4 2 5 9 6") == "Sam spotted the win on the middle row");
  CHECK(praiseOf("5 1 9 3 2 8 4 6 7") == "Every line was blocked");
  CHECK(praiseOf("13 1 12 5 14 21 11", Variant::Big) == "You made three with both ends open");
  CHECK(praiseOf("3 9 7 5 1 4 6 2 9 3 5 1", Variant::Vanishing) ==
        "Sam struck just as the block left the top row");
}

TEST_CASE("Threads: the turning point is the mistake that was not forgiven") {
  CHECK(turningMove("1 5 9 3 7 4 8") == 4);
  CHECK(turningMove("1 4 2 5 9 6") == 5);
  CHECK(turningMove("1 2 3 5 8 4 6 9 7") == 3);
  CHECK(turningMove("1 2") == 2);
  CHECK(turningMove("5 1 9 3 2 8 4 6 7") == 0);
  CHECK(turningMove("2 1 5 3 8", Variant::Vanishing) == 0);
  CHECK(turningMove("") == 0);
}

TEST_CASE("Threads: a review tells who stood better, and wakes its owner as it goes") {
  std::atomic<int> wakes = 0;
  {
    const coach::Review review(gameAfter("1 5 9 3 7 4 8"), [&] { ++wakes; });
    review.waitFor(0);
    CHECK(review.standingAt(3) == 50);
    CHECK(review.standingAt(4) == 100);
    CHECK(review.standingAt(7) == 100);
    CHECK(review.mistakes() == std::vector<std::size_t>{3});
  }
  CHECK(wakes == 8);
}

TEST_CASE("Threads: what a review learns later in a game corrects the moves before") {
  TicTacToe game({Variant::Ultimate, {{Level::Medium, Level::Hard}}, 2'000}, Side::X, 4);
  while (!game.isOver()) game.play(game.think().square);
  const coach::Review review(game);
  review.waitFor(0);
  for (std::size_t ply = 0; ply + 1 < game.length(); ++ply) {
    const Verdict played = coach::verdictOf(game.history().moves()[ply], review.analysisAt(ply));
    const Verdict answer = review.analysisAt(ply + 1).front().verdict;
    if (!played.isProven() || answer.isProven()) CHECK(played.percent + answer.percent == 100);
  }
}

TEST_CASE("Threads: a review finds the one move that holds, though it looks hopeless at first") {
  const coach::Review review(gameAfter(hardUltimate + " 16", Variant::Ultimate));
  const std::size_t ply = review.game().length() - 1;
  review.waitFor(ply);
  const Explanation said = review.explain(ply, review.game().history().moves().back());
  CHECK(said.grade == Grade::Mistake);
  CHECK(numberOf(said.better.value().square, Ultimate::shape) == 18);
}
