// The lessons and puzzles. Their goals are proven again here, by a plain search that shares only
// the rules with the engine and the puzzle finder.
#include <unordered_map>

#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/coach/Attempt.h"

using namespace support;
using namespace tictactoe::coach;
using Stage = Attempt::Stage;

namespace {

constexpr int allTheWay = 13;

template <Rules R>
class PlainSearch {
 public:
  /// Whether the side to move wins within `moves`.
  bool wins(const R& position, int moves) {
    if (position.outcome() != Outcome::Ongoing) return false;
    if (position.canWinNow()) return true;
    if (moves == 1 || !position.canStillWin(position.toMove())) return false;
    if constexpr (std::same_as<R, Big>) {
      const std::uint64_t key = std::uint64_t{position.marksOf(position.toMove())} << 32U |
                                position.marksOf(other(position.toMove())) << 4U |
                                static_cast<unsigned>(moves);
      if (const auto found = known_.find(key); found != known_.end()) return found->second;
      return known_[key] = anyMoveWins(position, moves);
    } else {
      return anyMoveWins(position, moves);
    }
  }

  bool winsBy(R position, Square move, int moves) {
    position.play(move);
    if (position.outcome() != Outcome::Ongoing) return isWin(position.outcome());
    bool always = moves > 1 && !position.canWinNow();
    position.forEachMove([&](Square reply) {
      R next = position;
      next.play(reply);
      always = always && wins(next, moves - 1);
    });
    return always;
  }

 private:
  bool anyMoveWins(const R& position, int moves) {
    bool found = false;
    position.forEachMove([&](Square move) { found = found || winsBy(position, move, moves); });
    return found;
  }

  std::unordered_map<std::uint64_t, bool> known_;
};

bool winsWithin(const Position& position, int moves) {
  return position.visit(
      [&]<Rules R>(const R& rules) { return PlainSearch<R>().wins(rules, moves); });
}

/// The moves that meet a goal. A move holds if it does not lose within `horizon`.
std::vector<Square> answersTo(const Position& position, Goal goal, int horizon = allTheWay) {
  return position.visit([&]<Rules R>(const R& rules) {
    PlainSearch<R> search;
    std::vector<Square> right;
    for (const Square move : position.moves()) {
      const bool meets = goal.kind == Goal::Kind::Win
                             ? search.winsBy(rules, move, goal.moves)
                             : !search.wins(position.after(move).as<R>(), horizon);
      if (meets) right.push_back(move);
    }
    return right;
  });
}

bool isAmong(Square square, const std::vector<Square>& squares) {
  return std::ranges::count(squares, square) > 0;
}

void tryMove(Attempt& attempt, Square square) {
  REQUIRE(attempt.stage() == Stage::Asking);
  attempt.play(square);
  attempt.answer();
  REQUIRE_FALSE(attempt.message().empty());
}

/// Follows the hints to the end, and returns the number of moves that it took.
int solveByHints(Attempt& attempt) {
  int moves = 0;
  for (; attempt.stage() != Stage::Solved; ++moves) {
    while (!attempt.hintedSquare()) attempt.giveHint();
    tryMove(attempt, *attempt.hintedSquare());
  }
  return moves;
}

/// Tries a wrong move, checks its refutation, and takes it back.
void checkRefuted(Attempt& attempt, Square wrong) {
  const std::size_t length = attempt.game().length();
  tryMove(attempt, wrong);
  REQUIRE(attempt.stage() == Stage::Refuted);
  CHECK_FALSE(attempt.lastTry()->right);
  TicTacToe shown = attempt.game();
  for (const Square square : attempt.refutation()) REQUIRE_FALSE(shown.play(square));
  if (attempt.refutation().size() > 1) {
    CHECK(shown.position().outcome() == winFor(other(attempt.player())));
  }
  attempt.retry();
  CHECK(attempt.game().length() == length);
}

/// The position as the side to move sees it, turned `turns` quarters and perhaps mirrored.
std::string view(const History& game, unsigned turns, bool mirror) {
  const Shape shape = game.now().shape();
  const auto move = [&](unsigned place, unsigned size) {
    if (mirror) place = place / size * size + size - 1 - place % size;
    for (unsigned i = 0; i < turns; ++i) place = place % size * size + size - 1 - place / size;
    return place;
  };
  Position position(game.now().variant(), game.length() % 2 == 0 ? Side::X : Side::O);
  for (const Square square : game.moves()) {
    position = position.after(shape.squareAt(move(shape.cellOf(square), shape.size),
                                             move(shape.placeInCell(square), shape.inner)));
  }
  if (position.canRepeat()) return std::to_string(position.as<Vanishing>().key());
  return picture(position) + toText(position.moves(), shape);
}

History after(const std::string& moves, Variant variant = Variant::Classic) {
  return gameAfter(moves, variant).history();
}

}  // namespace

TEST_CASE("Every puzzle's goal and right answers are proven again") {
  for (const Puzzle& puzzle : puzzlesFor(GENERATE(from_range(valuesOf<Variant>())))) {
    CAPTURE(puzzle.id);
    const Exercise exercise = puzzle.exercise();
    const Position& position = exercise.start.now();
    CHECK(exercise.start.nearRepeats().empty());
    CHECK(answersTo(position, puzzle.goal) == exercise.answers);
    CHECK(exercise.answers.size() <= 3);
    CHECK(exercise.answers.size() * 2 < position.moves().size());
    if (puzzle.goal.kind == Goal::Kind::Hold) {
      CHECK_FALSE(winsWithin(position, allTheWay));
    } else if (puzzle.goal.moves > 1) {
      CHECK_FALSE(winsWithin(position, puzzle.goal.moves - 1));
    }
  }
}

TEST_CASE("Each board has enough puzzles, easiest first, and no two alike") {
  constexpr PerVariant<std::size_t> atLeast{{20, 40, 60, 80}};
  std::set<std::string_view> ids;
  for (const Variant variant : valuesOf<Variant>()) {
    const auto puzzles = puzzlesFor(variant);
    CHECK(puzzles.size() >= atLeast[variant]);
    CHECK(std::ranges::is_sorted(puzzles, {}, &Puzzle::difficulty));
    std::set<std::string> seen;
    for (const Puzzle& puzzle : puzzles) {
      CAPTURE(puzzle.id);
      CHECK(ids.insert(puzzle.id).second);
      const History start = puzzle.exercise().start;
      CHECK_FALSE(seen.contains(view(start, 0, false)));
      for (unsigned i = 0; i < 8; ++i) seen.insert(view(start, i % 4, i >= 4));
    }
  }
}

TEST_CASE("Every puzzle refutes a wrong move, and is then played to its end") {
  for (const Puzzle& puzzle : puzzlesFor(GENERATE(from_range(valuesOf<Variant>())))) {
    CAPTURE(puzzle.id);
    const Exercise exercise = puzzle.exercise();
    Attempt attempt(exercise);
    const auto moves = exercise.start.now().moves();
    checkRefuted(attempt, *std::ranges::find_if_not(
                              moves, [&](Square move) { return isAmong(move, exercise.answers); }));
    const int taken = solveByHints(attempt);
    const Position& end = attempt.game().position();
    if (puzzle.goal.kind == Goal::Kind::Win) {
      CHECK(end.outcome() == winFor(attempt.player()));
      CHECK(taken == puzzle.goal.moves);  // so the defence was the best
    } else {
      CHECK_FALSE(isWin(end.outcome()));
      CHECK((end.isOver() || !end.canStillBeWon()));
    }
  }
}

TEST_CASE("All along a puzzle, just the moves that meet the goal are accepted") {
  const auto puzzles = puzzlesFor(GENERATE(from_range(valuesOf<Variant>())));
  for (const Puzzle& puzzle : puzzles.subspan(10, 12)) {
    CAPTURE(puzzle.id);
    Attempt attempt(puzzle.exercise());
    for (Goal goal = puzzle.goal; attempt.stage() == Stage::Asking; --goal.moves) {
      const Position position = attempt.game().position();
      const std::vector<Square> right = answersTo(position, goal);
      for (const Square move : position.moves()) {
        Attempt copy = attempt;
        copy.play(move);
        CHECK(copy.lastTry()->right == isAmong(move, right));
      }
      tryMove(attempt, right.back());
    }
    CHECK(attempt.stage() == Stage::Solved);
    CHECK(attempt.isFlawless());
  }
}

TEST_CASE("A hint gives the idea, and then the square") {
  Attempt attempt(exerciseOf(Variant::Classic, "1 2 5 9", winIn(2), "4 7"));
  attempt.giveHint();
  CHECK(attempt.message().ends_with("Make two ways to win at once."));
  CHECK_FALSE(attempt.hintedSquare());
  attempt.giveHint();
  CHECK(attempt.hintedSquare() == 3);
  CHECK_FALSE(attempt.isFlawless());

  tryMove(attempt, 3);
  CHECK_FALSE(attempt.hintedSquare());
  CHECK(isAmong(attempt.game().history().moves().back(), {5, 6}));  // O blocks one of the two
}

TEST_CASE("A slower win is called what it is") {
  Attempt attempt(exerciseOf(Variant::Classic, "1 5 2 9", winIn(1), "3"));
  Attempt slow(exerciseOf(Variant::Classic, "1 6 2 8", winIn(1), "3"));
  tryMove(attempt, 5);
  CHECK(contains(attempt.message(), "your win is gone"));
  tryMove(slow, 4);
  CHECK(contains(slow.message(), "wins too"));
}

TEST_CASE("Every lesson is played through, with every wrong first move") {
  const std::vector<Exercise> lesson = lessonFor(GENERATE(from_range(valuesOf<Variant>())));
  CHECK((lesson.size() >= 4 && lesson.size() <= 6));
  for (const Exercise& step : lesson) {
    CAPTURE(step.script->title);
    const Position& position = step.start.now();
    if (step.goal) CHECK(rightMoves(step.start, *step.goal) == step.answers);

    Attempt attempt(step);
    const std::vector<Square> moves = position.moves();
    // The rest of a free move on Ultimate would only repeat these.
    for (const Square move : std::span(moves).first(std::min<std::size_t>(moves.size(), 24))) {
      if (isAmong(move, step.answers)) continue;
      checkRefuted(attempt, move);
      CHECK(attempt.message() == step.script->task);
    }
    for (const Square move : step.answers) {
      Attempt right = attempt;
      tryMove(right, move);
      solveByHints(right);
      CHECK(right.message() == step.script->praise);
    }
  }
}

TEST_CASE("The steps that try out Ultimate's rules accept what they ask for") {
  const std::vector<Exercise> lesson = lessonFor(Variant::Ultimate);
  const auto asksFor = [&](std::size_t step, auto isRight) {
    const Position& position = lesson.at(step).start.now();
    for (const Square move : position.moves()) {
      CAPTURE(step, move);
      CHECK(isRight(position.after(move), move) == isAmong(move, lesson[step].answers));
    }
  };
  const auto takesBoard = [](const Position& next, Square move) {
    return next.boardOutcome(move / 9) == Outcome::XWins;
  };
  asksFor(0, takesBoard);
  asksFor(1, [](const Position& next, Square /*move*/) { return next.requiredBoard() == 6; });
  asksFor(2, takesBoard);
  asksFor(4, [](const Position& next, Square /*move*/) { return !next.canWinNow(); });

  Attempt attempt(lesson[1]);
  tryMove(attempt, 19);
  CHECK(contains(attempt.message(), "sends O to the top board."));
}

TEST_CASE("Today's puzzle visits every board that is met, and no other") {
  using namespace std::chrono;
  const sys_days start = 2027y / January / 1;
  std::set<std::string_view> classic;
  PerVariant<unsigned> turns;
  for (sys_days day = start; day < start + days(20); day += days(1)) {
    const Puzzle anyBoard = puzzleOfTheDay(day, {{true, true, true, true}});
    const Puzzle newcomers = puzzleOfTheDay(day, {});
    ++turns[anyBoard.variant];
    CHECK(newcomers.variant == Variant::Classic);
    CHECK(classic.insert(newcomers.id).second);
    const Puzzle some = puzzleOfTheDay(day, {{false, false, true, false}});
    CHECK(some.id == (anyBoard.variant == Variant::Big ? anyBoard.id : newcomers.id));
  }
  CHECK(turns == PerVariant<unsigned>{{5, 5, 5, 5}});
}

TEST_CASE("On Classic, just the moves that throw away a result make an exercise") {
  for (const History& before : allClassicPositions()) {
    const Position& position = before.now();
    const bool won = winsWithin(position, allTheWay);
    const auto keeping = answersTo(position, won ? winIn(allTheWay) : holdFor(Goal::toTheEnd));
    for (const Square move : position.moves()) {
      History game = before;
      game.play(move);
      const auto exercise = exerciseFromMistake(game);
      REQUIRE(exercise.has_value() == (!keeping.empty() && !isAmong(move, keeping)));
      if (exercise) REQUIRE(answersTo(position, *exercise->goal) == exercise->answers);
    }
  }
}

TEST_CASE("A game gives up the person's own last mistake") {
  const PerSide<Player> asO{{Level::Expert, human}};
  const auto mistake = lastMistakeIn(gameAfter("1 5 9 3 7 4 8", Variant::Classic, asO));
  CHECK(toText(mistake.value()) == "classic: 1 5 9 3");
  CHECK_FALSE(lastMistakeIn(gameAfter("1 5 9 3 7 4 8", Variant::Classic, {{human, Level::Easy}})));
  CHECK_FALSE(lastMistakeIn(gameAfter("1 5 9 3 7 4 8")));

  Attempt attempt(exerciseFromMistake(after("13 8", Variant::Big)).value());
  CHECK(solveByHints(attempt) == 3);
}

TEST_CASE("A wrong move in an Ultimate puzzle makes that puzzle again") {
  for (const Puzzle& puzzle : puzzlesFor(Variant::Ultimate).first(20)) {
    const Exercise exercise = puzzle.exercise();
    for (const Square move : exercise.start.now().moves()) {
      History game = exercise.start;
      game.play(move);
      const auto again = exerciseFromMistake(game);
      REQUIRE(again.has_value() != isAmong(move, exercise.answers));
      if (again) CHECK(again->answers == exercise.answers);
    }
  }
}

TEST_CASE("A sudden loss on Ultimate comes back as a single move to find") {
  const History game = after(
      "74 44 48 89 95 51 11 17 75 52 23 34 41 18 87 76 69 93 39 92 26 67 72 29 96 64 46 61 13 37 "
      "71 12 27 77 73 31 15",
      Variant::Ultimate);
  const Exercise exercise = exerciseFromMistake(game).value();
  CHECK(winsWithin(game.now(), 5));
  for (const Square move : exercise.answers) {
    CHECK_FALSE(winsWithin(exercise.start.now().after(move), 6));
  }
  Attempt attempt(exercise);
  CHECK(attempt.headline() == "Stay safe");
  checkRefuted(attempt, game.moves().back());
  CHECK(solveByHints(attempt) == 1);
  CHECK_FALSE(contains(attempt.message(), "tie"));
}
