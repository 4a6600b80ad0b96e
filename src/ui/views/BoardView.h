// Draws a position of any variant at any size, from the playing board to a thumbnail.
#pragma once

#include "tictactoe/ai/Verdict.h"
#include "tictactoe/coach/Fact.h"
#include "tictactoe/rules/History.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

constexpr Art artOf(Side side) { return side == Side::X ? Art::Cross : Art::Ring; }
constexpr ControlId squareId(Square square) { return {"square", square}; }

/// A tick or a question mark on a square's corner.
struct Badge {
  enum class Kind : std::uint8_t { Right, Mistake };

  Square square = 0;
  Kind kind = Kind::Mistake;
};

/// What the coach draws over a board.
struct BoardNotes {
  std::optional<Square> suggested;
  std::vector<Square> line;  // the play that follows, as numbered ghost marks
  coach::Stakes stakes;      // dotted
  Analysis tints;            // each move as winning, holding or losing
  std::optional<Badge> badge;
  std::optional<Square> placed{};  // a move under discussion, drawn as made; `line` follows it
};

struct BoardLook {
  /// With the game's last move marked, and drawing itself from `movedAt`.
  static BoardLook of(const History& game, std::size_t ply, Time movedAt = longAgo);

  /// Takes a click on any square, even one that cannot be played. A picture has none.
  std::function<void(Square)> choose;
  bool takesMoves = true;  // false while the player must wait

  std::optional<Square> last;
  std::optional<Square> vacated;  // by the last move
  Time movedAt = longAgo;
  bool keepsArrow = false;  // from the last square to the board that it picks, which else fades
  std::optional<Square> refused;
  Time refusedAt = longAgo;
  bool isCoached = false;  // the coach's words are beside it
  BoardNotes notes;
};

void drawBoard(Page& page, Rect area, const Position& position, const BoardLook& look = {});

/// The square under the pointer or, once a key has been pressed, under the cursor.
std::optional<Square> squarePointedAt(const Page& page, Rect area, Shape shape);

/// How many moves of a line can show at once: a few, and no two on one square. On Vanishing, a
/// square whose mark has yet to leave shows only its number.
std::size_t ghostsThatFit(std::span<const Square> line);

}  // namespace tictactoe::ui
