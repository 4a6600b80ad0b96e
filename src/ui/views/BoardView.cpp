#include "ui/views/BoardView.h"

#include <cmath>
#include <numbers>

#include "tictactoe/game/Notation.h"
#include "ui/views/BoardNotes.h"

namespace tictactoe::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float leavingShare = 0.44F;

// How strongly a mark stands out from its tile.
constexpr float outOfPlay = 0.72F;
constexpr float faint = 0.3F;

constexpr Time markDraws{180};
constexpr Time lineSweeps{350};
constexpr Time tieRipples{700};
constexpr Time refusalShakes{260};
constexpr Time arrowFlies{420};
constexpr Time arrowRests{350};

/// Whether a small board may be played in. Without small boards, every cell is in play.
bool isInPlay(const Position& position, unsigned cell) {
  return position.boardOutcome(cell) == Outcome::Ongoing &&
         position.requiredBoard().value_or(cell) == cell;
}

Position afterGhosts(Position position, std::span<const Square> line) {
  for (const Square square : line.first(ghostsThatFit(line))) position = position.after(square);
  return position;
}

class BoardPainter {
 public:
  BoardPainter(Page& page, Rect area, const Position& position, const BoardLook& look)
      : page_(page), board_{area, position.shape()}, position_(position), look_(look) {
    // A mark is visible from its first frame.
    if (look.last) drawn_ = std::min(1.F, 0.15F + page.eased(look.movedAt, markDraws));
    const Time endedAt = look.movedAt + markDraws * 0.6;
    if (isWin(position.outcome())) ending_ = page.eased(endedAt, lineSweeps);
    if (position.outcome() == Outcome::Tie) ending_ = page.elapsed(endedAt, tieRipples);
    for (const Line& line : wins_) winningCells_ |= line.members;
    if (look.choose) pointed_ = squarePointedAt(page, area, shape_);
    if (pointed_ && isOpen(*pointed_)) aimed_ = pointed_;
  }

  void paint() {
    // All the tiles come first, because changing between textures is slow without a graphics card.
    for (Square square = 0; square < shape_.squares(); ++square) paintTile(square);
    for (Square square = 0; square < shape_.squares(); ++square) paintContent(square);
    for (unsigned cell = 0; shape_.nested() && cell < shape_.cells(); ++cell) paintSmallBoard(cell);
    if (shape_.nested() && look_.last && !position_.isOver()) paintLastMove(*look_.last);
    for (const Line& line : wins_) paintWinningLine(line);
    if (pointed_ && page_.pointing().keyboard && !page_.pointing().pointer) {
      page_.box(board_.square(*pointed_).grown(2), board_.radius() + 2, colours_.text, 3);
    }
    drawNotes(page_, board_, discussed_, look_.notes, aimed_);
  }

 private:
  bool isOpen(Square square) const {
    return look_.choose && look_.takesMoves && position_.allows(square);
  }
  /// A thumbnail shows every board alike.
  bool showsTurn() const { return !position_.isOver() && (look_.last || look_.choose); }

  /// How strongly a cell's marks show: those outside a winning line dim as it sweeps.
  float strengthIn(unsigned cell) const {
    if (position_.outcome() == Outcome::Tie) return std::lerp(1.F, outOfPlay, ending_);
    return has(winningCells_, cell) ? 1 : std::lerp(1.F, faint, ending_);
  }

  Colour tileColour(Square square) const {
    const unsigned cell = shape_.cellOf(square);
    const bool closed = position_.boardOutcome(cell) != Outcome::Ongoing;
    Colour colour = colours_.tile;
    if (closed || (showsTurn() && !isInPlay(position_, cell))) {
      colour = mix(colours_.ground, colour, 0.55F);
    }
    if (showsTurn() && position_.requiredBoard() == cell) colour = colours_.inPlayTile;
    if (square == aimed_ || square == look_.notes.placed) colour = colours_.litTile;
    if (square == look_.last && !shape_.nested()) colour = mix(colours_.litTile, colour, ending_);
    if (has(winningCells_, cell)) colour = mix(colour, colours_.litTile, ending_);
    if (position_.outcome() == Outcome::Tie) {
      // A tie's own moment: one wave of light crosses the board from corner to corner.
      const Point at = board_.square(square).centre();
      const Rect area = board_.area;
      const float phase = ending_ * 2 - (at.x - area.x + at.y - area.y) / (2 * area.width);
      colour = mix(colour, colours_.quiet, 0.4F * std::sin(pi * std::clamp(phase, 0.F, 1.F)));
    }
    if (ghostOn(discussed_, look_.notes.line, square)) return colour;
    return tinted(colours_, colour, look_.notes.tints, square);
  }

  void paintTile(Square square) {
    Rect area = board_.square(square);
    if (look_.choose) {
      page_.add({Control::Kind::Square, squareId(square), area,
                 [choose = look_.choose, square] { choose(square); }, isOpen(square),
                 isOpen(square)});
    }
    if (square == look_.refused) {
      const float shake = page_.elapsed(look_.refusedAt, refusalShakes);
      area.x += std::sin(shake * 4 * pi) * (1 - shake) * board_.radius() * 0.4F;
    }
    page_.box(area, board_.radius(), tileColour(square));
  }

  void paintContent(Square square) {
    const Colour tile = tileColour(square);
    if (const auto side = discussed_.markAt(square)) {
      paintTaken(square, tile, *side);
    } else {
      paintFree(square, tile, page_.pointing().pressed == squareId(square));
    }
  }

  void paintMark(Square square, Colour tile, Side side, float strength,
                 float share = BoardGeometry::markShare, float drawn = 1) {
    page_.sprite(artOf(side), board_.mark(square, share), mix(tile, colours_.marks[side], strength),
                 drawn);
  }

  void paintTaken(Square square, Colour tile, Side side) {
    const bool leavesNext = !discussed_.isOver() && discussed_.leavingNext(side) == square;
    if (leavesNext || afterGhosts_.markAt(square) != side) return paintLeaving(square, tile, side);
    const unsigned cell = shape_.cellOf(square);
    float strength = strengthIn(cell);
    // Beside ghost marks, a dimmed one would be taken for another ghost.
    if (showsTurn() && !isInPlay(position_, cell) && square != look_.last &&
        look_.notes.line.empty()) {
      strength = outOfPlay;
    }
    if (isWin(position_.boardOutcome(cell))) strength = faint / 2;
    paintMark(square, tile, side, strength, BoardGeometry::markShare,
              square == look_.last ? drawn_ : 1);
  }

  /// Small, in a frame of dots, so that nobody takes it for a ghost.
  void paintLeaving(Square square, Colour tile, Side side) {
    constexpr unsigned across = 7;
    paintMark(square, tile, side, outOfPlay, leavingShare);
    const Rect frame = board_.mark(square, 0.8F);
    for (unsigned i = 0; i < across * across; ++i) {
      if (i / across % (across - 1) != 0 && i % across % (across - 1) != 0) continue;
      page_.dot(frame.cell(i, across, 0).centre(), frame.width * 0.04F,
                mix(tile, colours_.marks[side], outOfPlay));
    }
  }

  void paintFree(Square square, Colour tile, bool pressed) {
    if (square == look_.vacated && drawn_ < 1) {
      paintMark(square, tile, other(position_.toMove()), outOfPlay * (1 - drawn_), leavingShare);
    }
    if (const auto ghost = ghostOn(discussed_, look_.notes.line, square)) {
      return paintMark(square, tile, *ghost, 0.45F);
    }
    if (const auto gone = position_.markAt(square)) {  // it leaves with the move under discussion
      return paintMark(square, tile, *gone, faint, leavingShare);
    }
    const bool judged = !look_.notes.tints.empty();
    // Big's squares have no other names, so the coach speaks of them by number.
    const bool numbered = (look_.isCoached && position_.variant() == Variant::Big) ||
                          (isOpen(square) && page_.pointing().keyboard && !look_.notes.placed);
    if (square == aimed_ && !judged && (look_.notes.line.empty() || page_.pointing().pointer)) {
      paintMark(square, tile, position_.toMove(), pressed ? 2 * faint : faint);
    } else if (numbered && !(judged && board_.hasSmallTiles())) {
      page_.line(std::to_string(numberOf(square, shape_)), board_.number(square),
                 {board_.hasSmallTiles() ? 14.F : 16.F, judged ? colours_.text : colours_.quiet});
    }
  }

  void paintSmallBoard(unsigned cell) {
    const Rect area = board_.cell(cell);
    if (const Outcome outcome = position_.boardOutcome(cell); isWin(outcome)) {
      const bool fresh = look_.last && shape_.cellOf(*look_.last) == cell;
      page_.sprite(artOf(winnerOf(outcome)), Rect::around(area.centre(), area.width * 0.8F),
                   mix(colours_.tile, colours_.marks[winnerOf(outcome)], strengthIn(cell)),
                   fresh ? drawn_ : 1);
    }
    const auto outline = [&](const Position& position, float reach, float strength, float border) {
      if (position.isOver() || !isInPlay(position, cell)) return;
      const float margin = area.width * reach;
      const Colour colour = mix(colours_.ground, colours_.marks[position.toMove()], strength);
      page_.box(area.grown(margin), board_.radius() + margin, colour,
                position.requiredBoard() ? border : 1);
    };
    if (showsTurn()) outline(position_, 0.04F, 1, 3);
    // The board that the coach speaks of comes before the one that the pointer picks.
    for (const auto move : {look_.notes.suggested, look_.notes.placed, aimed_}) {
      if (move) return outline(position_.after(*move), 0.065F, outOfPlay, 2);
    }
  }

  /// A frame on the square, and a trail of dots from there to the board that it picks.
  void paintLastMove(Square last) {
    page_.box(board_.square(last).grown(1), board_.radius() + 1, colours_.text, 2);
    const auto picked = position_.requiredBoard();
    if (!picked || *picked == shape_.cellOf(last)) return;
    const float head = page_.eased(look_.movedAt, arrowFlies);
    const float tail =
        look_.keepsArrow ? 0 : page_.eased(look_.movedAt + arrowFlies + arrowRests, arrowFlies);
    const Point from = board_.square(last).centre();
    const Rect goal = board_.cell(*picked);
    const Point span = goal.centre() - from;
    const int dots = static_cast<int>(std::hypot(span.x, span.y) / board_.tileWidth() * 4);
    for (int i = 1; i < dots; ++i) {
      const float along = static_cast<float>(i) / static_cast<float>(dots);
      const Point at = from + span * along + Point{span.y, -span.x} * (0.5F * along * (1 - along));
      if (along > head || goal.grown(-goal.width / 8).contains(at)) break;
      if (along < tail || board_.square(last).contains(at)) continue;
      page_.dot(at, board_.tileWidth() * (along < 0.4F ? 0.11F : 0.15F), colours_.text);
    }
  }

  void paintWinningLine(const Line& line) {
    if (ending_ == 0) return;
    const float cellWidth = board_.cell(0).width;
    const Point from = board_.cell(lowest(line.members)).centre();
    const Point span = board_.cell(highest(line.members)).centre() - from;
    // It runs past the centres, to cover the marks at its ends.
    const Point overhang =
        span * (cellWidth * 0.36F / std::max(std::abs(span.x), std::abs(span.y)));
    const Point start = from - overhang;
    // Half as wide as a cross's stroke, which a diagonal would otherwise hide.
    page_.stroke(start, start + (span + overhang * 2) * ending_, cellWidth * 0.055F, colours_.text);
  }

  Page& page_;
  BoardGeometry board_;
  const Position& position_;
  const BoardLook& look_;
  const Palette& colours_ = page_.colours();
  Position discussed_ = look_.notes.placed ? position_.after(*look_.notes.placed) : position_;
  Position afterGhosts_ = afterGhosts(discussed_, look_.notes.line);
  Shape shape_ = position_.shape();
  Lines wins_ = position_.winningLines();
  Mask winningCells_ = 0;
  float drawn_ = 1;   // of the last mark
  float ending_ = 0;  // how far the winning line or the tie's wave has come
  std::optional<Square> pointed_;
  std::optional<Square> aimed_;  // pointed at, and playable
};

}  // namespace

BoardLook BoardLook::of(const History& game, std::size_t ply, Time movedAt) {
  BoardLook look;
  if (ply == 0) return look;
  look.last = game.moves()[ply - 1];
  look.vacated = game.at(ply - 1).leavingNext(game.at(ply - 1).toMove());
  look.movedAt = movedAt;
  return look;
}

void drawBoard(Page& page, Rect area, const Position& position, const BoardLook& look) {
  BoardPainter(page, area, position, look).paint();
}

std::optional<Square> squarePointedAt(const Page& page, Rect area, Shape shape) {
  const auto& [pointer, pressed, focus, keyboard] = page.pointing();
  for (Square square = 0; square < shape.squares(); ++square) {
    if (pointer ? BoardGeometry{area, shape}.square(square).contains(page.toDesign(*pointer))
                : keyboard && focus == squareId(square)) {
      return square;
    }
  }
  return {};
}

}  // namespace tictactoe::ui
