// Where the cells and squares of a board lie within its area.
#pragma once

#include "tictactoe/rules/Types.h"
#include "tictactoe/ui/Geometry.h"

namespace tictactoe::ui {

struct BoardGeometry {
  /// A mark's share of its tile's width.
  static constexpr float markShare = 0.68F;

  Rect area;
  Shape shape;

  Rect cell(unsigned index) const {
    const float gaps = area.width * (shape.nested() ? 0.135F : 0.09F);
    return area.cell(index, shape.size, gaps / static_cast<float>(shape.size));
  }
  Rect square(Square index) const {
    return cell(shape.cellOf(index))
        .cell(shape.placeInCell(index), shape.inner, area.width * 0.007F);
  }
  Rect mark(Square index, float share = markShare) const {
    return Rect::around(square(index).centre(), tileWidth() * share);
  }
  /// Where a free square shows its number.
  Point number(Square index) const {
    const Rect tile = square(index);
    return {tile.centre().x, tile.y + tile.height * (hasSmallTiles() ? 0.5F : 0.17F)};
  }
  float tileWidth() const { return square(0).width; }
  float radius() const { return tileWidth() * 0.12F; }
  /// A small tile has room for only one thing, in its middle.
  bool hasSmallTiles() const { return tileWidth() < 70; }
};

}  // namespace tictactoe::ui
