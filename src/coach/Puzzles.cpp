// The shipped puzzles, today's puzzle, and puzzles made of the player's mistakes.
#include <numeric>

#include "tictactoe/ai/Analysis.h"
#include "tictactoe/coach/Exercises.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe::coach {
namespace {

constexpr auto shipped = std::to_array<Puzzle>({
#include "PuzzleSet.inc"
});

constexpr std::size_t warmUps = 2;  // the wins in one, too slight to be a day's puzzle
constexpr int anyNumber = 99;
constexpr int longestMissedWin = 4;
constexpr int movesToHold = 3;  // a tie from an early mistake would be tedious to play out
constexpr int longestSuddenLoss = 5;

bool endsWithOneOf(const History& game, const std::vector<Square>& squares) {
  return std::ranges::count(squares, game.moves().back()) > 0;
}

/// What a game's last move may have thrown away.
std::optional<Goal> goalBefore(const History& game, const std::stop_token& stop) {
  const History before = game.upTo(game.length() - 1);
  const Position& position = before.now();
  const bool solved = isSolved(position.variant());
  if (const auto win = provenWinIn(position, longestMissedWin, stop)) {
    const auto winning = rightMoves(before, winIn(solved ? anyNumber : *win + 1), stop);
    return endsWithOneOf(game, winning) ? std::nullopt : std::optional(winIn(*win));
  }
  if (solved || isEndgame(position)) {
    const bool won = !rightMoves(before, winIn(solved ? anyNumber : endgameMoves), stop).empty();
    return won ? std::nullopt : std::optional(holdFor(movesToHold));
  }
  // Most games of Ultimate are lost before a tie can be proven, so a sudden loss counts too.
  if (!provenWinIn(game.now(), longestSuddenLoss, stop)) return {};
  return holdFor(1);
}

}  // namespace

Exercise exerciseOf(Variant variant, std::string_view moves, std::optional<Goal> goal,
                    std::string_view answers) {
  Exercise exercise{parseGame(moves, variant).game.value(), goal, {}, {}};
  while (!answers.empty()) {
    const std::string_view word = answers.substr(0, answers.find(' '));
    exercise.answers.push_back(parseMove(word, exercise.start.now()).square.value());
    answers.remove_prefix(std::min(answers.size(), word.size() + 1));
  }
  return exercise;
}

Exercise Puzzle::exercise() const { return exerciseOf(variant, moves, goal, answers); }

std::span<const Puzzle> puzzlesFor(Variant variant) {
  return {std::ranges::lower_bound(shipped, variant, {}, &Puzzle::variant),
          std::ranges::upper_bound(shipped, variant, {}, &Puzzle::variant)};
}

const Puzzle& puzzleOfTheDay(std::chrono::sys_days day, const PerVariant<bool>& met) {
  constexpr auto boards = valuesOf<Variant>();
  const std::size_t date = static_cast<std::uint32_t>(day.time_since_epoch().count());
  const Variant due = boards[date % boards.size()];
  const Variant variant = met[due] ? due : Variant::Classic;
  const auto puzzles = puzzlesFor(variant).subspan(warmUps);

  // A stride with no factor in common with the count mixes easy days with hard ones, and reaches
  // every puzzle before it repeats one. Classic moves on daily, since it may be needed daily.
  std::size_t stride = puzzles.size() / 3;
  while (std::gcd(stride, puzzles.size()) != 1) ++stride;
  const std::size_t turn = variant == Variant::Classic ? date : date / boards.size();
  return puzzles[turn * stride % puzzles.size()];
}

std::optional<Exercise> exerciseFromMistake(const History& game, const std::stop_token& stop) {
  if (game.length() == 0) return {};
  const History before = game.upTo(game.length() - 1);
  const auto goal = goalBefore(game, stop);
  if (!goal) return {};
  std::vector<Square> answers = rightMoves(before, *goal, stop);
  if (stop.stop_requested() || answers.empty() || endsWithOneOf(game, answers)) return {};
  return Exercise{before, goal, std::move(answers), {}};
}

std::optional<History> lastMistakeIn(const TicTacToe& game, const std::stop_token& stop) {
  const auto side = game.loneHuman();
  if (!side) return {};
  // On Ultimate a win that was missed may only have been put off, unless the game says otherwise.
  if (!isSolved(game.variant()) && game.position().outcome() == winFor(*side)) return {};
  for (History past = game.history(); past.length() > 0 && !stop.stop_requested();
       past.takeBack()) {
    const std::size_t ply = past.length() - 1;
    const bool own = past.at(ply).toMove() == side && game.authorOf(ply) == Author::Person;
    if (own && exerciseFromMistake(past, stop)) return past;
  }
  return {};
}

}  // namespace tictactoe::coach
