// A whole game, judged on every core. It works from the last move back to the first, so that what
// was learnt later in the game corrects the earlier moves before anyone sees them.
#pragma once

#include <atomic>
#include <condition_variable>
#include <future>

#include "tictactoe/coach/Explain.h"

namespace tictactoe::coach {

/// A `ply` is the number of moves before a move or a position. Any thread may read a review.
class Review {
 public:
  /// Starts at once. `wake` is called from another thread whenever more is known.
  explicit Review(TicTacToe game, std::function<void()> wake = {});
  Review(const Review&) = delete;
  Review& operator=(const Review&) = delete;
  ~Review() { stop_.request_stop(); }

  const TicTacToe& game() const { return game_; }

  /// Whether the position at `ply` is judged. All later ones then are, and none will change.
  bool knows(std::size_t ply) const { return ply >= firstKnown_; }
  void waitFor(std::size_t ply) const;

  // These need a position that is known.

  /// Empty at the end of a finished game.
  const Analysis& analysisAt(std::size_t ply) const { return analyses_[ply]; }
  Grade gradeAt(std::size_t ply) const;
  /// X's share of the point with best play, from 0 to 100.
  int standingAt(std::size_t ply) const;
  Explanation explain(std::size_t ply, Square square, const std::stop_token& stop = {}) const;

  /// The mistakes found so far, in order.
  std::vector<std::size_t> mistakes() const;
  /// The mistake that decided the game, if one did. The whole game must be known.
  std::optional<std::size_t> turningPoint() const;

 private:
  void work();
  void addHindsight(std::size_t ply, Analysis& analysis) const;
  int costAt(std::size_t ply) const;

  const TicTacToe game_;
  const std::function<void()> wake_;
  std::vector<Analysis> analyses_;
  std::atomic<std::size_t> firstKnown_;
  std::atomic<std::size_t> started_ = 0;
  mutable std::mutex mutex_;
  mutable std::condition_variable progressed_;
  std::stop_source stop_;
  std::vector<std::future<void>> workers_;  // last, so that they end before the rest goes
};

}  // namespace tictactoe::coach
