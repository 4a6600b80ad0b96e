// Plays one exercise: judges each try, defends as well as possible, refutes, and gives hints.
#pragma once

#include "TicTacToe.h"
#include "tictactoe/coach/Exercises.h"

namespace tictactoe::coach {

/// A value, so that a copy can `answer()` on another thread. Nothing else here is slow.
class Attempt {
 public:
  enum class Stage : std::uint8_t { Asking, Answering, Refuted, Solved };
  enum class Help : std::uint8_t { None, Idea, Square };

  explicit Attempt(Exercise exercise);

  Stage stage() const { return stage_; }
  const TicTacToe& game() const { return game_; }
  Side player() const { return exercise_.start.now().toMove(); }
  /// Whether there has been no wrong try and no hint.
  bool isFlawless() const { return flawless_; }

  std::string headline() const;
  /// What to tell the player now. A line break parts two paragraphs.
  const std::string& message() const { return message_; }
  /// The player's latest move, while it is on the board, and whether it met the goal.
  struct Try {
    Square square = 0;
    bool right = false;
  };
  std::optional<Try> lastTry() const { return lastTry_; }
  /// The play that refutes a wrong try, starting with the other side's answer.
  const std::vector<Square>& refutation() const { return refutation_; }

  /// While `Asking`, makes and judges a legal move. `answer()` must follow.
  void play(Square square);
  /// Explains the try, and plays the defence to a right one.
  void answer(const std::stop_token& stop = {});
  /// Takes a wrong try back.
  void retry();

  /// Gives the idea first, and then the square. A lesson has told its idea already.
  void giveHint();
  Help help() const { return help_; }
  std::optional<Square> hintedSquare() const;

 private:
  void ask();
  void refute(const std::stop_token& stop);
  void defend(const std::stop_token& stop);
  bool isFinished() const;

  Exercise exercise_;
  TicTacToe game_;
  std::optional<Goal> goal_;  // what is left of it
  std::vector<Square> right_;
  Stage stage_ = Stage::Asking;
  Help help_ = Help::None;
  bool flawless_ = true;
  std::optional<Try> lastTry_;
  std::vector<Square> refutation_;
  std::string message_;
};

/// "Win in 2", "Hold the tie", or "Stay safe" for a single move.
std::string inWords(Goal goal);

}  // namespace tictactoe::coach
