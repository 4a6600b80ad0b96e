// What the player has learnt, as the library keeps it, and the exercises that follow from it.
#pragma once

#include "tictactoe/coach/Exercises.h"
#include "tictactoe/library/Library.h"
#include "ui/Calendar.h"

namespace tictactoe::ui {

/// Exercises that one screen plays in a row.
struct Course {
  enum class Kind : std::uint8_t { Lesson, Puzzles, Today, Mistakes };

  struct Item {
    coach::Exercise exercise;
    std::string key;  // in the library
    bool done = false;
  };

  Kind kind = Kind::Lesson;
  std::vector<Item> items;

  std::size_t doneCount() const;
  bool isDone() const { return doneCount() == items.size(); }
  /// Where to begin: the first item that is not done, or else the first of all.
  std::size_t firstToDo() const;
};

class Progress {
 public:
  Progress(library::Library& library, Day today) : library_(library), today_(today) {}

  Course lesson(Variant variant) const;
  Course puzzles(Variant variant) const;
  Course todaysPuzzle() const;
  /// A mistake is put to rest only by a flawless answer on a later day than its game's.
  void noteSolved(Course& course, std::size_t index, bool flawless);

  /// The boards that the player has played on, finished the lesson of, or solved a puzzle on.
  PerVariant<bool> boardsMet() const;
  void noteMet(Variant variant);

  /// The latest few of the games that have not been searched for mistakes.
  struct Unstudied {
    std::vector<library::PastGame> games;
    library::GameId last = 0;
  };
  /// A game up to its mistake, and when it ended.
  using Mistake = std::pair<History, library::Date>;

  Unstudied unstudied() const;
  void noteStudied(library::GameId last, const std::vector<Mistake>& found);
  /// The few mistakes to try today, as games that end with the mistake.
  std::vector<History> mistakesDue() const;
  bool hasMistakes() const;

  // These two think, and touch no library, so that a task can run them.
  static std::vector<Mistake> mistakesIn(const Unstudied& unstudied, const std::stop_token& stop);
  static Course courseOf(const std::vector<History>& mistakes, const std::stop_token& stop);

 private:
  library::Library& library_;
  Day today_;
};

}  // namespace tictactoe::ui
