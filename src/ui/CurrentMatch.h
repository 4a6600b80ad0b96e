// The match on show, kept in step with the library.
#pragma once

#include "tictactoe/library/Library.h"
#include "tictactoe/ui/Time.h"

namespace tictactoe::ui {

/// A plan from the menu or the command line, with the names and Adaptive's strength that are saved.
MatchPlan withPreferences(MatchPlan plan, const library::Preferences& preferences);

/// Who plays a game of a tour, or of the menu's demo: uneven, so that most games have a winner.
PerSide<Player> showPairing(Variant variant, Side stronger);

class CurrentMatch {
 public:
  /// `defaults` gives what the menu does not ask: who starts, the search budget and the seed.
  CurrentMatch(library::Library& library, const MatchPlan& defaults)
      : library_(library), defaults_(defaults), match_(defaults) {}

  const MatchPlan& defaults() const { return defaults_; }
  const Match& match() const { return match_; }
  TicTacToe& game() { return match_.game(); }
  const TicTacToe& game() const { return match_.game(); }
  bool isDemo() const { return game().humans() == 0; }
  bool isTouring() const { return touring_; }

  /// Each match after the first gets a seed of its own, whatever the plan says.
  void start(MatchPlan plan);
  /// An endless demo that plays each game on the next board.
  void startTour();
  void rematch(const library::Preferences& preferences);
  void resume(library::WaitingMatch waiting) {
    show(std::move(waiting.match), std::move(waiting.id));
  }
  void nextGame();
  void playRemainingGames();
  void takeOver();

  /// Reviewing the position that is in play is help.
  void noteReviewOf(const History& reviewed);
  void save();
  /// Stops storing a match that has been deleted from the library.
  void forget(const library::MatchId& deleted);

  Time movedAt = longAgo;
  bool showsGoodMoves = false;  // each game starts without this help
  bool isFirstWin = false;      // against its level, and just now

 private:
  void show(Match match, library::MatchId id);
  Match tourLeg(const Score& before) const;

  library::Library& library_;
  MatchPlan defaults_;
  Match match_;
  std::optional<library::MatchId> id_;
  MatchLog saved_;
  bool touring_ = false;
  bool playsRemainingGames_ = false;
};

}  // namespace tictactoe::ui
