// One page of a review: a position of the game, the move that was played there, and what the coach
// says of that move or of any square that the player points at.
#pragma once

#include <map>

#include "tictactoe/coach/Review.h"
#include "ui/toolkit/Task.h"
#include "ui/views/BoardView.h"
#include "ui/views/CoachPanel.h"

namespace tictactoe::ui {

class ReviewedMove {
 public:
  /// At the game's length, it is the page for the end of the game.
  ReviewedMove(const coach::Review& review, std::size_t ply) : review_(review), ply_(ply) {}

  std::size_t ply() const { return ply_; }
  const Position& position() const { return game().at(ply_); }
  std::optional<Square> played() const;
  bool isMistake() const;

  /// Until they are asked for, a mistake keeps its answer back and a won game shows only its line.
  bool showsGoodMoves() const;
  void toggleGoodMoves() { choseGoodMoves_ = !showsGoodMoves(); }

  /// Follows the pointer, and thinks about its square or, with none, about the played one.
  void pointAt(std::optional<Square> square, const Scheduler& scheduler);
  /// The latest explanation that is ready, which stays until the next one is.
  const coach::Explanation* said() const { return said_; }

  BoardLook look() const;
  /// The panel's words. `names` are what sentences call each side.
  CoachPanel words(const PerSide<std::string>& names) const;

 private:
  const History& game() const { return review_.game().history(); }
  bool showsAnswer() const { return isMistake() && showsGoodMoves() && !pointing_; }
  std::string topic(const PerSide<std::string>& names) const;

  const coach::Review& review_;
  std::size_t ply_;
  std::optional<bool> choseGoodMoves_;
  bool pointing_ = false;
  std::map<Square, coach::Explanation> known_;
  const coach::Explanation* said_ = nullptr;
  std::optional<Square> explaining_;
  Task<coach::Explanation> explanation_;
};

}  // namespace tictactoe::ui
