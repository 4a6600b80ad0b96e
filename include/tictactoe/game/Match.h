// A series of games with a running score, in constant memory however long it runs.
#pragma once

#include "TicTacToe.h"

namespace tictactoe {

struct Score {
  PerSide<std::uint64_t> wins;
  std::uint64_t ties = 0;

  /// Counts a finished game, and ignores one that goes on.
  void add(Outcome outcome) {
    if (isWin(outcome)) ++wins[winnerOf(outcome)];
    if (outcome == Outcome::Tie) ++ties;
  }
  std::uint64_t games() const { return wins[Side::X] + wins[Side::O] + ties; }
  std::optional<Side> leader() const;

  bool operator==(const Score&) const = default;
};

/// Enough to rebuild a match by replaying it.
struct MatchLog {
  MatchPlan plan;
  Score before;                          // the games that came before those listed
  std::vector<std::vector<Move>> games;  // the latest games; the last is on the board
  bool assisted = false;                 // this and the next are about the game on the board
  std::optional<Outcome> countedResult{};

  bool operator==(const MatchLog&) const = default;
};

class Match {
 public:
  /// How many of the latest games keep their moves, the one on the board included.
  static constexpr std::size_t gamesKept = 5;

  /// Throws `std::invalid_argument` if the plan's opening is illegal.
  explicit Match(const MatchPlan& plan, const Score& before = {});
  /// Throws `std::invalid_argument` if the log is not that of a legal match.
  static Match replay(const MatchLog& log);

  const MatchPlan& plan() const { return plan_; }
  TicTacToe& game() { return game_; }
  const TicTacToe& game() const { return game_; }
  std::uint64_t gameNumber() const { return earlier_.games() + 1; }

  /// The earlier games plus the outcome on the board, so that undo cannot count a game twice.
  Score score() const;
  /// Once it is, the score's leader has won the match.
  bool isOver() const;
  /// How many of the plan's games have not finished, or `endless`.
  MatchLength gamesLeft() const;
  /// Carries on to the last game of a match that ended because it was decided.
  void playRemainingGames() { plan_.endsWhenDecided = false; }
  /// Adaptive's dial for the next game. Only a game that counted turns it.
  Strength strengthAfterGame() const;

  /// Throws `std::logic_error` unless this game is over and another is due.
  void nextGame();
  /// Hands a side to a human for the rest of the match.
  void takeOver(Side side);

  MatchLog log() const;
  /// The kept games, oldest first, ending with the one on the board.
  std::vector<TicTacToe> latestGames() const;

 private:
  struct PastGame {
    std::vector<Move> moves;
    Outcome outcome = Outcome::Tie;
  };

  void restartGame();
  std::uint64_t firstKept() const;
  const PastGame& past(std::uint64_t number) const { return ring_[number % ring_.size()]; }

  MatchPlan plan_;
  Score earlier_;
  std::uint64_t firstPlayed_;
  std::array<PastGame, gamesKept - 1> ring_;
  TicTacToe game_;
};

}  // namespace tictactoe
