#include <map>

#include "support/Catch.h"
#include "support/Games.h"

using namespace support;

namespace {

template <class Visitor>
void forEachGame(History& game, Visitor visit) {
  if (game.now().isOver()) visit(game);
  for (const Square square : game.now().moves()) {
    game.play(square);
    forEachGame(game, visit);
    game.takeBack();
  }
}

std::uint64_t sequences(const Ultimate& position, unsigned length) {
  if (length == 0) return 1;
  std::uint64_t count = 0;
  position.forEachMove([&](Square square) {
    Ultimate next = position;
    next.play(square);
    count += sequences(next, length - 1);
  });
  return count;
}

/// The longest run of a side's marks on Big, counted the slow way.
int longestRun(const Position& position, Side side) {
  const auto owns = [&](int row, int column) {
    return row < 5 && column >= 0 && column < 5 &&
           position.markAt(static_cast<Square>(row * 5 + column)) == side;
  };
  int longest = 0;
  for (int square = 0; square < 25; ++square) {
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int run = 0;
      while (owns(square / 5 + run * down, square % 5 + run * right)) ++run;
      longest = std::max(longest, run);
    }
  }
  return longest;
}

}  // namespace

TEST_CASE("Classic has the known number of games") {
  std::map<Outcome, unsigned> byOutcome;
  std::map<std::size_t, unsigned> byLength;
  History empty;
  forEachGame(empty, [&](const History& game) {
    ++byOutcome[game.now().outcome()];
    ++byLength[game.length()];
  });
  CHECK(byOutcome == decltype(byOutcome){{Outcome::XWins, 131'184},
                                         {Outcome::OWins, 77'904},
                                         {Outcome::Tie, 46'080}});
  CHECK(byLength ==
        decltype(byLength){{5, 1'440}, {6, 5'328}, {7, 47'952}, {8, 72'576}, {9, 127'872}});
}

TEST_CASE("Classic has the known number of positions") {
  std::map<Outcome, unsigned> count;
  for (const History& game : allClassicPositions()) ++count[game.now().outcome()];
  CHECK(count == decltype(count){{Outcome::XWins, 626},
                                 {Outcome::OWins, 316},
                                 {Outcome::Tie, 16},
                                 {Outcome::Ongoing, 4'520}});
}

TEST_CASE("A win on the last square is no tie") {
  CHECK(gameAfter("1 2 3 5 4 6 8 9 7").getWinner() == 'X');
}

TEST_CASE("One move can make two lines") {
  CHECK(gameAfter("2 5 3 6 4 8 7 9 1").position().winningLines().size() == 2);
}

TEST_CASE("Vanishing: the oldest mark blocks, then leaves, and only then are lines checked") {
  TicTacToe game = gameAfter("1 4 2 5 9 7", Variant::Vanishing);
  CHECK(game.position().leavingNext(Side::X) == 0U);
  CHECK(game.play(0) == Refusal::Taken);
  game.play(2);
  CHECK(picture(game.position()) == ".XXOO.O.XO");
  CHECK(game.getWinner() == 'N');
  CHECK(game.freeSpaces() == 3);
}

TEST_CASE("Vanishing: the third occurrence of a position is a tie, and undo takes it back") {
  const std::string round = "1 2 3 5 8 7 6 9 ";
  TicTacToe game = gameAfter(round + round + "1 2 3 5 8", Variant::Vanishing);
  CHECK(game.getWinner() == 'N');
  game.play(6);
  CHECK(game.getWinner() == 'T');
  game.undo();
  CHECK(game.getWinner() == 'N');
  game.redo();
  CHECK(game.getWinner() == 'T');
}

TEST_CASE("Big is won by four or more in a row, and by nothing else") {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    Position position(Variant::Big);
    while (!position.isOver()) {
      const Side mover = position.toMove();
      position = position.after(anyMove(position, random));
      REQUIRE((position.outcome() == winFor(mover)) == (longestRun(position, mover) >= 4));
    }
  }
  CHECK(gameAfter("1 6 2 7 4 9 5 10 3", Variant::Big).position().winningLines() ==
        Lines{{0b11111, {}}});
}

TEST_CASE("Ultimate has the known number of move sequences") {
  const std::array<std::uint64_t, 7> known{81, 720, 6'336, 55'080, 473'256, 4'020'960, 33'782'544};
  for (unsigned length = 1; length <= known.size(); ++length) {
    CHECK(sequences(Ultimate(), length) == known[length - 1]);
  }
}

TEST_CASE("Ultimate has the known number of sequences of eight moves", "[.slow]") {
  CHECK(sequences(Ultimate(), 8) == 281'067'408);
}

TEST_CASE("Ultimate: being sent to a won board frees the choice") {
  TicTacToe game = gameAfter("51 15 52 25 53", Variant::Ultimate);
  CHECK(game.position().requiredBoard() == 2U);
  CHECK(game.play(80) == Refusal::WrongBoard);
  game.play(22);
  const auto moves = game.position().moves();
  CHECK(moves.size() == 69);
  CHECK(std::ranges::none_of(moves, [](Square square) { return square / 9 == 4; }));
  CHECK(game.play(40) == Refusal::ClosedBoard);
}

TEST_CASE("Ultimate ends at a line of won boards, or in a tie as the last board closes") {
  Random random(2);
  unsigned ties = 0;
  for (int round = 0; round < 500; ++round) {
    Position position(Variant::Ultimate);
    while (!position.isOver()) {
      const Side mover = position.toMove();
      position = position.after(anyMove(position, random));
      Mask won = 0;
      bool open = false;
      for (unsigned board = 0; board < 9; ++board) {
        if (position.boardOutcome(board) == winFor(mover)) won |= bit(board);
        open = open || position.boardOutcome(board) == Outcome::Ongoing;
      }
      const bool line = std::ranges::any_of(std::array<Mask, 8>{7, 56, 448, 73, 146, 292, 273, 84},
                                            [&](Mask three) { return (won & three) == three; });
      const Outcome otherwise = open ? Outcome::Ongoing : Outcome::Tie;
      REQUIRE(position.outcome() == (line ? winFor(mover) : otherwise));
    }
    ties += position.outcome() == Outcome::Tie ? 1 : 0;
  }
  CHECK(ties > 0);
}

TEST_CASE("A Classic game can still be won just when some way of playing on ends in a win") {
  for (History game : allClassicPositions()) {
    bool won = false;
    if (!game.now().isOver()) {
      forEachGame(game, [&](const History& end) { won = won || isWin(end.now().outcome()); });
    }
    REQUIRE(game.now().canStillBeWon() == won);
  }
}

TEST_CASE("On the large boards, a game that can no longer be won ends in a tie") {
  const Variant variant = GENERATE(Variant::Big, Variant::Ultimate);
  Random random(3);
  unsigned deadEarly = 0;
  for (int round = 0; round < 300; ++round) {
    Position position(variant);
    while (position.canStillBeWon()) position = position.after(anyMove(position, random));
    if (position.isOver()) continue;
    ++deadEarly;
    while (!position.isOver()) position = position.after(anyMove(position, random));
    REQUIRE(position.outcome() == Outcome::Tie);
  }
  CHECK(deadEarly > 10);
}
