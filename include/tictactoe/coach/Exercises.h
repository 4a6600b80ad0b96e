// The lessons and puzzles, as data. An `Attempt` plays them.
#pragma once

#include <chrono>
#include <string>

#include "TicTacToe.h"
#include "tictactoe/coach/Goal.h"

namespace tictactoe::coach {

/// The words of a lesson's step. In `wrong`, {board} is the board that the move picks.
struct Script {
  std::string_view title;
  std::string_view task;
  std::string_view wrong;
  std::string_view praise;
};

/// A position, and what to do in it for the side to move.
struct Exercise {
  History start;
  std::optional<Goal> goal;     // none in a step that only tries out a rule
  std::vector<Square> answers;  // every right first move
  std::optional<Script> script;
};

/// A board's lesson, step by step.
std::vector<Exercise> lessonFor(Variant variant);

struct Puzzle {
  std::string_view id;  // depends on the position alone, so progress survives a new set
  Variant variant;
  Goal goal;
  unsigned difficulty;  // the moves that a model of a beginner tries before it is sure
  std::string_view moves;
  std::string_view answers;

  Exercise exercise() const;
};

/// A board's puzzles, easiest first.
std::span<const Puzzle> puzzlesFor(Variant variant);

/// The boards take turns by the calendar. Classic stands in for one that the player has not `met`.
const Puzzle& puzzleOfTheDay(std::chrono::sys_days day, const PerVariant<bool>& met);

/// An exercise from the position before a game's last move, if that move threw something away.
/// There is none if that cannot be proven, or if the win was too far off to see.
std::optional<Exercise> exerciseFromMistake(const History& game, const std::stop_token& stop = {});
/// A game against the computer, cut off after the person's last move that makes such an exercise.
std::optional<History> lastMistakeIn(const TicTacToe& game, const std::stop_token& stop = {});

/// For the tables of lessons and puzzles, whose moves are written as people write them.
Exercise exerciseOf(Variant variant, std::string_view moves, std::optional<Goal> goal,
                    std::string_view answers);

}  // namespace tictactoe::coach
