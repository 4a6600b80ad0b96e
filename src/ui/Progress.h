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

  /// The latest few games against the computer that have not been searched for a mistake.
  std::map<library::GameId, library::PastGame> unsearched() const;
  /// Takes the games in order. A mistake is the game up to that move.
  void noteSearched(library::GameId id, library::Date ended, const std::optional<History>& mistake);
  /// The few mistakes to try today, as games that end with the mistake.
  std::vector<History> mistakesDue() const;
  bool hasMistakes() const;

  /// It thinks, and touches no library, so that a task can run it.
  static Course courseOf(const std::vector<History>& mistakes, const std::stop_token& stop);

 private:
  Day yesterday() const { return today_ - std::chrono::days(1); }

  library::Library& library_;
  Day today_;
};

}  // namespace tictactoe::ui
