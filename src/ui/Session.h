// What the screens share: the match on show, the saved state and the clock.
#pragma once

#include "tictactoe/library/SavedState.h"
#include "tictactoe/ui/Frame.h"
#include "ui/Review.h"

namespace tictactoe::ui {

class Session {
 public:
  /// `defaults` gives what the menu does not ask: who starts, the search budget and the seed.
  Session(SavedState saved, const MatchPlan& defaults);

  const SavedState& saved() const { return saved_; }
  Preferences& preferences() { return saved_.preferences; }
  const Preferences& preferences() const { return saved_.preferences; }
  const MatchPlan& defaults() const { return defaults_; }

  const Match& match() const { return match_; }
  /// The game on the board: a practice game if there is one, else the match's.
  TicTacToe& game() { return practice_ ? *practice_ : match_.game(); }
  const TicTacToe& game() const { return practice_ ? *practice_ : match_.game(); }
  bool isPractice() const { return practice_.has_value(); }
  bool isDemo() const { return game().humans() == 0; }

  /// Each match after the first gets a seed of its own, whatever the plan says.
  void start(MatchPlan plan);
  void rematch();
  void resume();
  void nextGame();
  void takeOver();
  void practiseFrom(std::size_t ply);
  void endPractice();

  /// Plays a move with its sound. A refusal has a sound too.
  std::optional<Refusal> play(Square square);
  void undo();
  void redo();

  /// Brings the saved match and the record up to date with the board.
  void remember();

  /// A span of a demo, at the chosen speed.
  Time paced(Time normal) const;
  void notify(std::string sentence);

  Clock clock;
  Time movedAt = longAgo;
  bool paused = false;
  bool windowFocused = true;
  std::optional<Review> review;
  std::vector<Sound> sounds;
  std::string notice;
  Time noticedAt = longAgo;

 private:
  void show(Match match);
  void announceMove();

  SavedState saved_;
  MatchPlan defaults_;
  Match match_;
  std::optional<TicTacToe> practice_;
  bool matchIsSaved_ = false;
  Record counted_;  // what the game on the board has added to the record
};

}  // namespace tictactoe::ui
