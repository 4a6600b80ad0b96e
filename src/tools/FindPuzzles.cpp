// Finds the puzzles that the game ships, and prints src/coach/PuzzleSet.inc. It uses proofs and a
// fixed seed, but never the network, so it prints the same file every time.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <set>

#include "Beginner.h"
#include "ai/Symmetry.h"
#include "tictactoe/coach/Goal.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe::tools {
namespace {

using coach::Goal;

struct Recipe {
  Variant variant;
  unsigned puzzles;
  unsigned games;         // to look for them in
  std::size_t firstMove;  // nothing is looked for before this move, or after the next one
  std::size_t lastMove;
  int longestWin;      // also the longest loss that refutes a wrong move in a hold
  unsigned holdEvery;  // every so many puzzles is a hold; 0 for none
};

// A tie on Vanishing ends only by repetition, which is too long for a puzzle. Its games stop
// before a position can stand twice.
constexpr std::array recipes{
    Recipe{Variant::Classic, 24, 20000, 1, 6, 3, 2},
    Recipe{Variant::Vanishing, 40, 2000, 4, 12, 6, 0},
    Recipe{Variant::Big, 60, 3000, 6, 16, 5, 4},
    Recipe{Variant::Ultimate, 80, 800, 30, 70, 5, 5},
};

constexpr Seed seed = 1;
constexpr unsigned easyWinsInTwo = 3;

struct Candidate {
  std::string id;
  History game;
  Goal goal;
  std::vector<Square> answers;
  unsigned tries = 0;  // its difficulty
  bool obvious = false;
};

/// A name that depends on the position alone, however it was reached, turned or mirrored.
std::string idOf(const History& game) {
  const Position& now = game.now();
  const Shape shape = now.shape();
  std::set<std::string> pictures;
  for (unsigned symmetry = 0; symmetry < symmetryCount; ++symmetry) {
    const auto image = [&](Square square) { return mirrored(square, shape, symmetry); };
    std::string picture(shape.squares(), '-');
    for (const Square square : now.moves()) picture[image(square)] = '.';
    for (std::size_t ply = 0; ply < game.length(); ++ply) {
      const Square square = game.moves()[ply];
      const std::size_t age = game.length() - ply;  // only Vanishing cares for more than its side
      if (now.markAt(square)) {
        picture[image(square)] = static_cast<char>('a' + (now.canRepeat() ? age : age % 2));
      }
    }
    pictures.insert(picture);
  }
  Seed hash = 0;
  for (const char letter : *pictures.begin()) hash = branch(hash, static_cast<Seed>(letter));
  return fmt::format("{}-{:06x}", tictactoe::idOf(now.variant()), hash >> 40U);
}

bool areFew(const std::vector<Square>& answers, const Position& position) {
  return !answers.empty() && answers.size() <= 3 && answers.size() * 2 < position.moves().size();
}

/// Makes a win of the position, if few moves win and none wins more slowly: a player who is told
/// that a winning move is wrong feels cheated.
bool findWin(Candidate& found, int moves) {
  found.goal = coach::winIn(moves);
  found.answers = coach::rightMoves(found.game, found.goal);
  if (!areFew(found.answers, found.game.now())) return false;
  Thinker thinker;
  if (!thinker.wins(found.game.now(), moves)) return false;
  found.tries = thinker.tries() + 1;
  const int slowly = isSolved(found.game.now().variant()) ? 99 : coach::endgameMoves;
  return coach::rightMoves(found.game, coach::winIn(slowly)) == found.answers;
}

/// Makes a hold of the position, if few moves tie, none wins, and the rest lose soon enough to
/// show.
bool findHold(Candidate& found, int longestLoss) {
  const Position& now = found.game.now();
  if (!coach::isEndgame(now)) return false;  // it is played to its end
  found.goal = coach::holdFor(Goal::toTheEnd);
  found.answers = coach::rightMoves(found.game, found.goal);
  if (!areFew(found.answers, now) || provenWinIn(now, coach::endgameMoves)) return false;
  int depth = 0;
  for (const Square square : now.moves()) {
    if (std::ranges::count(found.answers, square) > 0) continue;
    const auto loss = provenWinIn(now.after(square), longestLoss);
    if (!loss) return false;
    depth = std::max(depth, *loss);
  }
  Thinker thinker;
  thinker.loses(now, depth);
  found.tries = thinker.tries() + 1;
  return found.tries < Thinker::patience;
}

bool findPuzzle(Candidate& found, const Recipe& recipe) {
  const Position& now = found.game.now();
  const auto win = provenWinIn(now, recipe.longestWin);
  if (win ? !findWin(found, *win) : recipe.holdEvery == 0 || !findHold(found, recipe.longestWin)) {
    return false;
  }
  const int best = appeal(now, byAppeal(now).front());
  found.obvious =
      std::ranges::any_of(found.answers, [&](Square right) { return appeal(now, right) == best; });
  return true;
}

std::vector<Candidate> findAll(const Recipe& recipe) {
  std::vector<Candidate> all;
  std::set<std::string> seen;
  for (unsigned number = 0; number < recipe.games; ++number) {
    Random random(branch(seed, number));
    const int sight = 1 + static_cast<int>(number % 2);
    History game{Position(recipe.variant)};
    while (!game.now().isOver() && game.length() <= recipe.lastMove) {
      if (game.length() >= recipe.firstMove) {
        Candidate found{idOf(game), game, {}, {}};
        if (seen.insert(found.id).second && findPuzzle(found, recipe)) all.push_back(found);
      }
      game.play(plausibleMove(game.now(), sight, random));
    }
  }
  return all;
}

/// Whether one puzzle is the other, further on.
bool overlap(const History& first, const History& second) {
  const auto [restOfFirst, restOfSecond] = std::ranges::mismatch(first.moves(), second.moves());
  return first.now().toMove() == second.now().toMove() &&
         (restOfFirst == first.moves().end() || restOfSecond == second.moves().end());
}

/// Chooses puzzles one at a time, no two of which overlap.
class Picker {
 public:
  explicit Picker(std::vector<Candidate> pool) : pool_(std::move(pool)) {}

  /// Takes the candidate that costs least, which is first a matter of being suitable.
  void take(auto isSuitable, auto cost) {
    const auto best = std::ranges::min_element(pool_, {}, [&](const Candidate& candidate) {
      return std::pair(!isSuitable(candidate), cost(candidate));
    });
    if (best == pool_.end()) throw std::runtime_error("too few puzzles were found");
    picked.push_back(*best);
    drop([&](const Candidate& candidate) { return overlap(candidate.game, picked.back().game); });
  }
  void drop(auto isUnwanted) { std::erase_if(pool_, isUnwanted); }
  unsigned mostTries() const { return std::ranges::max(pool_, {}, &Candidate::tries).tries; }

  std::vector<Candidate> picked;

 private:
  std::vector<Candidate> pool_;
};

/// Two wins in one and a few easy wins in two come first. After them the obvious move is always
/// wrong, and each puzzle is harder than the last by about the same factor.
std::vector<Candidate> choosePuzzles(const Recipe& recipe) {
  Picker picker(findAll(recipe));
  const auto winsIn = [](int moves) {
    return [moves](const Candidate& candidate) { return candidate.goal == coach::winIn(moves); };
  };
  const auto choices = [](const Candidate& candidate) {
    return static_cast<int>(candidate.game.now().moves().size());
  };
  picker.take(winsIn(1), [](const Candidate& candidate) { return candidate.game.length(); });
  picker.take(winsIn(1), [&](const Candidate& candidate) { return -choices(candidate); });
  for (unsigned i = 0; i < easyWinsInTwo; ++i) {
    picker.take(winsIn(2), [](const Candidate& candidate) {
      return std::pair(candidate.tries, candidate.game.length());
    });
  }

  const unsigned easiest = picker.picked.back().tries;
  picker.drop([&](const Candidate& other) { return other.obvious || other.tries < easiest; });
  const double rise = 1.0 * picker.mostTries() / easiest;
  const auto steps = static_cast<unsigned>(recipe.puzzles - picker.picked.size());
  for (unsigned step = 1; step <= steps; ++step) {
    const bool hold = recipe.holdEvery > 0 && step % recipe.holdEvery == 0;
    const double wanted = easiest * std::pow(rise, 1.0 * step / steps);
    picker.take(
        [&](const Candidate& candidate) {
          const bool near = candidate.tries < wanted * 2 && candidate.tries * 2 > wanted;
          return near && (candidate.goal.kind == Goal::Kind::Hold) == hold;
        },
        [&](const Candidate& candidate) { return std::abs(std::log(candidate.tries / wanted)); });
  }
  std::ranges::stable_sort(picker.picked, {}, &Candidate::tries);
  return picker.picked;
}

void print(const Candidate& puzzle) {
  const Position& now = puzzle.game.now();
  fmt::print(
      "{{\"{}\", Variant::{}, {}, {}, \"{}\", \"{}\"}},\n", puzzle.id, labelOf(now.variant()),
      puzzle.goal.kind == Goal::Kind::Win ? fmt::format("winIn({})", puzzle.goal.moves)
                                          : "holdFor(Goal::toTheEnd)",
      puzzle.tries, toText(puzzle.game.moves(), now.shape()), toText(puzzle.answers, now.shape()));
}

}  // namespace
}  // namespace tictactoe::tools

int main() try {
  using namespace tictactoe::tools;
  fmt::print("// Written by src/tools/FindPuzzles.cpp; docs/learning.md has the command.\n");
  for (const Recipe& recipe : recipes) {
    fmt::print(stderr, "Looking through {} games of {}\n", recipe.games, labelOf(recipe.variant));
    for (const Candidate& puzzle : choosePuzzles(recipe)) print(puzzle);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "find_puzzles: %s\n", error.what());
  return 1;
}
