// Points and rectangles, with y growing downwards.
#pragma once

namespace tictactoe::ui {

struct Point {
  float x = 0;
  float y = 0;

  bool operator==(const Point&) const = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Rect around(Point centre, float size) {
    return {centre.x - size / 2, centre.y - size / 2, size, size};
  }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  constexpr Rect grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

  /// One of `count` equal columns, `gap` apart.
  constexpr Rect column(unsigned index, unsigned count, float gap) const {
    const float pitch = (width + gap) / static_cast<float>(count);
    return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
  }

  /// One cell of a `size` by `size` grid, in reading order.
  constexpr Rect cell(unsigned index, unsigned size, float gap) const {
    const Rect across = column(index % size, size, gap);
    const Rect down = Rect{y, 0, height, 0}.column(index / size, size, gap);
    return {across.x, down.x, across.width, down.width};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace tictactoe::ui
