#include "ui/views/BoardView.h"

#include <cmath>
#include <numbers>

#include "tictactoe/coach/Phrases.h"
#include "tictactoe/game/Notation.h"
#include "ui/toolkit/Widgets.h"

namespace tictactoe::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float markShare = 0.68F;  // of its tile's width
constexpr float leavingShare = 0.51F;
constexpr float dimStrength = 0.3F;

/// A small tile has room for only one thing, in its middle.
constexpr bool isSmall(Rect tile) { return tile.width < 70; }

class BoardPainter {
 public:
  BoardPainter(Page& page, Rect area, const Position& position, const BoardLook& look)
      : page_(page), area_(area), position_(position), look_(look) {
    if (look.last) {
      // A mark is visible from its first frame.
      drawn_ = std::min(1.F, 0.15F + page.eased(look.movedAt, theme::markDraws));
    }
    const Time endedAt = look.movedAt + theme::markDraws * 0.6;
    if (isWin(position.outcome())) ending_ = page.eased(endedAt, theme::lineSweeps);
    if (position.outcome() == Outcome::Tie) ending_ = page.elapsed(endedAt, theme::tieRipples);
    for (const Line& line : wins_) winningCells_ |= line.members;
  }

  void paint() {
    for (Square square = 0; square < shape_.squares(); ++square) paintContents(paintTile(square));
    for (unsigned cell = 0; shape_.nested() && cell < shape_.cells(); ++cell) paintSmallBoard(cell);
    for (const Line& line : wins_) paintWinningLine(line);
    if (cursor_) page_.box(squareArea(*cursor_).grown(2), radius() + 2, theme::text, 3);
  }

 private:
  struct Tile {
    Square square;
    Rect area;
    Colour colour;
    bool open;
    bool aimedAt;
  };

  Rect cellArea(unsigned cell) const {
    return area_.cell(
        cell, shape_.size,
        area_.width * (shape_.nested() ? 0.135F : 0.09F) / static_cast<float>(shape_.size));
  }
  Rect squareArea(Square square) const {
    return cellArea(shape_.cellOf(square))
        .cell(shape_.placeInCell(square), shape_.inner, area_.width * 0.007F);
  }
  float radius() const { return squareArea(0).width * 0.12F; }

  /// How strongly a cell's marks show: those outside a winning line dim as it sweeps.
  float strengthIn(unsigned cell) const {
    if (position_.outcome() == Outcome::Tie) return std::lerp(1.F, 0.65F, ending_);
    return has(winningCells_, cell) ? 1 : std::lerp(1.F, dimStrength, ending_);
  }

  bool isSpokenOf(Square square) const {
    return std::ranges::any_of(look_.lines, [&](const Line& line) {
      const unsigned cell = shape_.cellOf(square);
      return line.within ? line.within == cell && has(line.members, shape_.placeInCell(square))
                         : has(line.members, cell);
    });
  }

  bool speaksOfWholeBoards() const {
    return shape_.nested() &&
           std::ranges::any_of(look_.lines, [](const Line& line) { return !line.within; });
  }

  Colour tileColour(Square square, bool hovered) const {
    const unsigned cell = shape_.cellOf(square);
    Colour colour = theme::tile;
    if (position_.boardOutcome(cell) != Outcome::Ongoing) colour = mix(theme::ground, colour, 0.5F);
    if (hovered || square == look_.played) colour = theme::litTile;
    if (square == look_.last) colour = mix(theme::litTile, colour, ending_);
    if (has(winningCells_, cell)) colour = mix(colour, theme::litTile, ending_);
    if (isSpokenOf(square)) colour = theme::litTile;
    if (position_.outcome() == Outcome::Tie) {
      // A tie's own moment: one wave of light crosses the board from corner to corner.
      const Point at = squareArea(square).centre();
      const float phase = ending_ * 2 - (at.x - area_.x + at.y - area_.y) / (2 * area_.width);
      colour = mix(colour, theme::quiet, 0.4F * std::sin(pi * std::clamp(phase, 0.F, 1.F)));
    }
    return colour;
  }

  Tile paintTile(Square square) {
    Rect area = squareArea(square);
    const bool open = look_.input == BoardLook::Input::Open && position_.allows(square);
    Page::Touch touch;
    if (look_.input != BoardLook::Input::Picture) {
      touch = page_.add({Control::Kind::Square, {Action::Square, square}, area, open});
    }
    if (touch.focused) cursor_ = square;
    const bool aimedAt = open && (page_.attention().pointer ? touch.hovered : touch.focused);
    if (aimedAt) preview_ = position_.after(square);
    if (square == look_.refused) {
      const float shake = page_.elapsed(look_.refusedAt, theme::refusalShakes);
      area.x += std::sin(shake * 4 * pi) * (1 - shake) * radius() * 0.4F;
    }

    const Colour colour = tileColour(square, aimedAt);
    page_.box(area, radius(), colour);
    return {square, area, colour, open, aimedAt};
  }

  void paintContents(const Tile& tile) {
    if (tile.square == look_.suggested) {
      page_.box(tile.area, radius(), theme::action, 4);
    } else if (isSpokenOf(tile.square) && !speaksOfWholeBoards()) {
      page_.box(tile.area, radius(), mix(tile.colour, theme::action, 0.6F), 1);
    }
    if (const auto side = position_.markAt(tile.square)) {
      paintTaken(tile, *side);
    } else {
      paintFree(tile);
    }
  }

  void paintMark(const Tile& tile, Side side, float strength, float share = markShare,
                 float drawn = 1) {
    page_.sprite(artOf(side), Rect::around(tile.area.centre(), tile.area.width * share),
                 mix(tile.colour, colourOf(side), strength), drawn);
  }

  void paintTaken(const Tile& tile, Side side) {
    if (!position_.isOver() && position_.leavingNext(side) == tile.square) {
      return paintMark(tile, side, side == position_.toMove() ? 0.35F : 0.55F, leavingShare);
    }
    const unsigned cell = shape_.cellOf(tile.square);
    const float strength =
        position_.boardOutcome(cell) == Outcome::Ongoing ? strengthIn(cell) : dimStrength / 2;
    paintMark(tile, side, strength, markShare, tile.square == look_.last ? drawn_ : 1);
  }

  void paintFree(const Tile& tile) {
    const Rect area = tile.area;
    if (tile.square == look_.vacated && drawn_ < 1) {
      paintMark(tile, other(position_.toMove()), 0.35F * (1 - drawn_), leavingShare);
    }
    // Under a verdict a ghost would only hurt the reading, unless it shows what was played.
    if (tile.square == look_.played || (tile.aimedAt && look_.verdicts.empty())) {
      paintMark(tile, position_.toMove(), look_.verdicts.empty() ? dimStrength : 0.2F);
    }
    const bool numbered = tile.open && page_.attention().keyboard;
    const bool blank = look_.verdicts.empty() && !tile.aimedAt && !(numbered && isSmall(area));
    if (tile.square == look_.suggested && blank) {
      page_.box(Rect::around(area.centre(), area.width * 0.2F), area.width, theme::action);
    }
    paintLabels(tile.square, area, numbered);
  }

  void paintLabels(Square square, Rect area, bool numbered) {
    const bool small = isSmall(area);
    const float size = small ? 13 : 16;
    const auto judged = std::ranges::find(look_.verdicts, square, &JudgedMove::square);
    const std::string number = std::to_string(numberOf(square, shape_));
    const bool hasVerdict = judged != look_.verdicts.end();
    if (numbered && !(small && hasVerdict)) {
      const Point at = small ? area.centre() : Point{area.centre().x, area.y + area.height * 0.18F};
      page_.text(number, at, {size, square == look_.suggested ? theme::action : theme::quiet});
    }
    if (!hasVerdict) return;
    const bool best = judged->verdict == look_.verdicts.front().verdict;
    const Colour plain = square == look_.played ? theme::text : theme::quiet;
    const TextStyle style{size, best ? theme::action : plain, best ? Weight::Bold : Weight::Medium};
    const std::string words = inWords(judged->verdict);
    const auto space = small ? words.find(' ') : std::string::npos;
    if (space == std::string::npos) {
      page_.text(words, area.centre(), style, area.width * 0.8F);
    } else {
      page_.text(words.substr(0, space), area.centre() - Point{0, 8}, style, area.width - 4);
      page_.text(words.substr(space + 1), area.centre() + Point{0, 8}, style, area.width - 4);
    }
  }

  void paintSmallBoard(unsigned cell) {
    const Rect area = cellArea(cell);
    if (const Outcome outcome = position_.boardOutcome(cell); isWin(outcome)) {
      const bool fresh = look_.last && shape_.cellOf(*look_.last) == cell;
      page_.sprite(artOf(winnerOf(outcome)), Rect::around(area.centre(), area.width * 0.8F),
                   mix(theme::tile, colourOf(winnerOf(outcome)), strengthIn(cell)),
                   fresh ? drawn_ : 1);
    }
    const auto outline = [&](const Position& position, float reach, float strength, float border) {
      const bool inPlay = position.boardOutcome(cell) == Outcome::Ongoing &&
                          position.requiredBoard().value_or(cell) == cell;
      if (position.isOver() || !inPlay) return;
      const float margin = area.width * reach;
      page_.box(area.grown(margin), radius() + margin,
                mix(theme::ground, colourOf(position.toMove()),
                    position.requiredBoard() ? strength : strength / 2),
                border);
    };
    if (look_.last || look_.input != BoardLook::Input::Picture) outline(position_, 0.04F, 1, 3);
    if (preview_) outline(*preview_, 0.065F, 0.6F, 2);
  }

  void paintWinningLine(const Line& line) {
    if (ending_ == 0) return;
    const Point from = cellArea(lowest(line.members)).centre();
    const Point span = cellArea(highest(line.members)).centre() - from;
    // It runs past the centres, to cover the marks at its ends.
    const Point overhang =
        span * (cellArea(0).width * 0.36F / std::max(std::abs(span.x), std::abs(span.y)));
    const Point start = from - overhang;
    // Half as wide as a cross's stroke, which a diagonal would otherwise hide.
    page_.stroke(start, start + (span + overhang * 2) * ending_, cellArea(0).width * 0.055F,
                 theme::text);
  }

  Page& page_;
  Rect area_;
  const Position& position_;
  const BoardLook& look_;
  Shape shape_ = position_.shape();
  Lines wins_ = position_.winningLines();
  Mask winningCells_ = 0;
  float drawn_ = 1;
  float ending_ = 0;
  std::optional<Square> cursor_;
  std::optional<Position> preview_;  // after the move that the player is aiming at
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

}  // namespace tictactoe::ui
