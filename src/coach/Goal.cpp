#include "tictactoe/coach/Goal.h"

#include <limits>

#include "tictactoe/ai/Analysis.h"

namespace tictactoe::coach {
namespace {

constexpr int never = std::numeric_limits<int>::max();

bool meets(const Verdict& verdict, Goal goal) {
  if (goal.kind == Goal::Kind::Hold) return verdict.kind != Verdict::Kind::Loss;
  return verdict.kind == Verdict::Kind::Win && verdict.moves <= goal.moves;
}

/// Whether the move that led to `next` meets the goal, on a board that is not solved.
bool meets(const Position& next, Goal goal, const std::stop_token& stop) {
  const bool holding = goal.kind == Goal::Kind::Hold;
  if (next.isOver()) return holding || isWin(next.outcome());
  if (holding) return !provenWinIn(next, endgameMoves, stop);
  return goal.moves > 1 && std::ranges::all_of(next.moves(), [&](Square reply) {
           return provenWinIn(next.after(reply), goal.moves - 1, stop).has_value();
         });
}

/// How hard `reply` makes the player's goal. Of two equally slow losses, the one that leaves fewer
/// ways to win looks like a real defence: it blocks one of two lines.
std::pair<int, int> resistance(History game, Square reply, Goal goal, const std::stop_token& stop) {
  game.play(reply);
  const Position& next = game.now();
  if (isWin(next.outcome())) return {never, 1};
  if (goal.kind == Goal::Kind::Hold) {
    if (next.isOver()) return {1, 0};
    if (provenWinIn(next, endgameMoves, stop)) return {0, 0};
    return {2, -static_cast<int>(rightMoves(game, goal, stop).size())};
  }
  const auto ways = std::ranges::count_if(
      next.moves(), [&](Square move) { return isWin(next.after(move).outcome()); });
  return {provenWinIn(next, goal.moves, stop).value_or(never), -static_cast<int>(ways)};
}

}  // namespace

bool isEndgame(const Position& position) {
  const Position withFreeMove = position.passed();
  return std::ssize(withFreeMove.moves()) <= std::ptrdiff_t{2} * endgameMoves;
}

std::vector<Square> rightMoves(const History& game, Goal goal, const std::stop_token& stop) {
  std::vector<Square> right;
  if (isSolved(game.now().variant())) {
    for (const JudgedMove& move : analyze(game, {.stop = stop})) {
      if (meets(move.verdict, goal)) right.push_back(move.square);
    }
    std::ranges::sort(right);
    return right;
  }
  for (const Square square : game.now().moves()) {
    if (meets(game.now().after(square), goal, stop)) right.push_back(square);
  }
  return right;
}

Square bestDefence(const History& game, Goal goal, const std::stop_token& stop) {
  std::vector<Square> replies = game.now().moves();
  if (isSolved(game.now().variant())) {
    if (goal.kind == Goal::Kind::Hold) return choose(game, Level::Expert, {.stop = stop}).square;
    const Analysis analysis = analyze(game, {.stop = stop});
    if (stop.stop_requested()) return replies.front();
    replies.clear();
    for (const JudgedMove& move : analysis) {
      if (move.verdict == analysis.front().verdict) replies.push_back(move.square);
    }
    goal = winIn(1);  // the solver has counted the moves; only the blocks remain to be compared
  }
  return std::ranges::max(replies, {},
                          [&](Square reply) { return resistance(game, reply, goal, stop); });
}

}  // namespace tictactoe::coach
