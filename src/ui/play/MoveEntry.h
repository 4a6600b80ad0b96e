// Reads a move from a click, the cursor or digit keys, and says why one cannot be played.
#pragma once

#include "ui/Session.h"
#include "ui/views/BoardView.h"

namespace tictactoe::ui {

constexpr bool isDigit(const KeyPressed& key) {
  return (key.key == Key::Digit || key.key == Key::KeypadDigit) && !key.control && !key.held;
}

class MoveEntry {
 public:
  using Play = std::function<void(Square)>;

  explicit MoveEntry(Session& session) : session_(session) {}

  /// Lets `look` take moves in `position`, and gives each legal one to `play`. The page's first
  /// focus becomes the board's cursor, on the suggested square if there is one. Call it before the
  /// board is drawn.
  void attach(Page& page, BoardLook& look, const Position& position, const Play& play);

  /// Why the last try was refused, or what the next digit should be. Usually empty.
  const std::string& message() const { return message_; }
  /// Forgets a half-typed number and a refusal, for a new position.
  void reset();

 private:
  void choose(Square square, const Position& position, const Play& play);
  void typeDigit(const KeyPressed& key, const Position& position, const Play& play);
  void refuse(std::string why, std::optional<Square> square = {});
  Square cursor(const Position& position) const;

  Session& session_;
  std::optional<unsigned> firstDigit_;
  std::optional<Square> lastChosen_;
  std::optional<Square> refused_;
  Time refusedAt_ = longAgo;
  std::string message_;
};

}  // namespace tictactoe::ui
