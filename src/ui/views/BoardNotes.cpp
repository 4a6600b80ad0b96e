#include "ui/views/BoardNotes.h"

#include <cmath>

#include "tictactoe/coach/Explain.h"

namespace tictactoe::ui {
namespace {

constexpr std::size_t maxGhosts = 4;
constexpr std::size_t ghostsOfLongLine = 3;

enum class Standing : std::uint8_t { Winning, Holding, Losing };

Standing standingOf(const Verdict& verdict) {
  if (verdict.percent >= 60) return Standing::Winning;
  return verdict.percent > 40 ? Standing::Holding : Standing::Losing;
}

Side moverAfter(const Position& position, std::size_t moves) {
  return moves % 2 == 0 ? position.toMove() : other(position.toMove());
}

/// An arrowhead up, a dash or an arrowhead down, for those who cannot tell the tints apart.
void drawSign(Page& page, Point at, float size, Standing standing) {
  float rise = standing == Standing::Winning ? size / 2 : -size / 2;
  if (standing == Standing::Holding) rise = 0;
  for (const float side : {-size, size}) {
    page.stroke(at + Point{side, rise}, at - Point{0, rise}, 2.5F, page.colours().text);
  }
}

void drawTint(Page& page, const BoardGeometry& board, const JudgedMove& move, bool aimed) {
  const Rect area = board.square(move.square);
  const Lettering lettering{board.hasSmallTiles() ? 14.F : 16.F, {}, Weight::Bold};
  const std::string words = coach::inWords(move.verdict);
  const bool fits = page.widthOf(words, lettering) < area.width - 6;
  // Words on more than a few squares would be a wall to read.
  const bool fewSquares = board.shape.squares() <= 9;
  if (fits && (aimed || fewSquares)) {
    page.line(words, area.centre(), lettering);
  } else {
    drawSign(page, area.centre(), std::min(9.F, area.width * 0.13F), standingOf(move.verdict));
  }
}

void drawDotted(Page& page, const BoardGeometry& board, const Line& line, Side owner,
                std::span<const Rect> keptClear) {
  const auto centreOf = [&](unsigned member) {
    return (line.within ? board.square(board.shape.squareAt(*line.within, member))
                        : board.cell(member))
        .centre();
  };
  const Point from = centreOf(lowest(line.members));
  const Point span = centreOf(highest(line.members)) - from;
  const float size = std::max(3.F, board.area.width * (line.within ? 0.009F : 0.013F));
  // As many dots lie between each two squares, so that lines which overlap share their dots.
  const int steps = std::popcount(line.members) - 1;
  const int gaps =
      steps * (static_cast<int>(std::hypot(span.x, span.y) / (size * 2.4F)) / steps + 1);
  for (int i = 0; i <= gaps; ++i) {
    const Point at = from + span * (static_cast<float>(i) / static_cast<float>(gaps));
    if (std::ranges::none_of(keptClear, [&](Rect area) { return area.contains(at); })) {
      page.dot(at, size, page.colours().marks[owner]);
    }
  }
}

}  // namespace

std::size_t ghostsThatFit(std::span<const Square> line) {
  const std::size_t most = line.size() <= maxGhosts ? line.size() : ghostsOfLongLine;
  std::size_t count = 0;
  while (count < most && std::ranges::count(line.first(count), line[count]) == 0) ++count;
  return count;
}

std::optional<Side> ghostOn(const Position& position, std::span<const Square> line, Square square) {
  const auto ghosts = line.first(ghostsThatFit(line));
  const auto found = std::ranges::find(ghosts, square);
  if (found == ghosts.end()) return {};
  return moverAfter(position, static_cast<std::size_t>(found - ghosts.begin()));
}

Colour tinted(const Palette& colours, Colour tile, const Analysis& tints, Square square) {
  const auto move = std::ranges::find(tints, square, &JudgedMove::square);
  if (move == tints.end()) return tile;
  switch (standingOf(move->verdict)) {
    case Standing::Winning: return mix(tile, colours.good, 0.3F);
    case Standing::Losing: return mix(tile, colours.bad, 0.3F);
    case Standing::Holding: break;
  }
  return mix(tile, colours.neutral, 0.18F);
}

void drawBadge(Page& page, Point centre, float size, Badge::Kind kind) {
  const Palette& colours = page.colours();
  page.dot(centre, size, kind == Badge::Kind::Right ? colours.good : colours.bad);
  if (kind == Badge::Kind::Mistake) {
    return page.line("?", centre, {size < 26 ? 14.F : 20.F, colours.ground, Weight::Bold});
  }
  const Point foot = centre + Point{-0.06F, 0.17F} * size;
  for (const Point end : {Point{-0.22F, 0.01F}, Point{0.22F, -0.17F}}) {
    page.stroke(foot, centre + end * size, size / 10, colours.ground);
  }
}

void drawNotes(Page& page, const BoardGeometry& board, const Position& position,
               const BoardNotes& notes, std::optional<Square> aimed) {
  const Palette& colours = page.colours();
  const bool small = board.hasSmallTiles();
  const auto ghosts = std::span(notes.line).first(ghostsThatFit(notes.line));
  if (notes.suggested) {
    page.box(board.square(*notes.suggested), board.radius(), colours.advice, small ? 3 : 4);
  }
  std::vector<Rect> labels;
  if (position.variant() == Variant::Big && !notes.stakes.lines.empty()) {
    for (const Square square : position.moves()) {
      if (std::ranges::count(ghosts, square) > 0) continue;
      labels.push_back(Rect::around(board.number(square), 24));
    }
  }
  for (const JudgedMove& move : notes.tints) {
    if (position.markAt(move.square) || std::ranges::count(ghosts, move.square) > 0) continue;
    drawTint(page, board, move, move.square == aimed);
    const Rect tile = board.square(move.square);
    labels.push_back({tile.x, tile.centre().y - 14, tile.width, 28});
  }
  for (const Line& line : notes.stakes.lines) {
    drawDotted(page, board, line, notes.stakes.owner, labels);
  }

  // Numbers and badges sit on a tile's corners, clear of its mark.
  const float size = small ? 18.F : std::min(30.F, board.tileWidth() * 0.25F);
  const float inset = std::max(0.F, board.tileWidth() * 0.14F - size * 0.3F);
  for (std::size_t i = 0; ghosts.size() > 1 && i < ghosts.size(); ++i) {
    const Rect area = board.square(ghosts[i]).grown(-inset);
    page.dot({area.x, area.y}, size, colours.marks[moverAfter(position, i)]);
    page.line(std::to_string(i + 1), {area.x, area.y},
              {size < 26 ? 14.F : 16.F, colours.ground, Weight::Bold});
  }
  if (notes.badge) {
    const Rect area = board.square(notes.badge->square).grown(-inset);
    // Between small tiles, the right corner is where the next square has its number.
    drawBadge(page, {small ? area.x : area.right(), area.y}, size * 1.15F, notes.badge->kind);
  }
}

}  // namespace tictactoe::ui
