#include "window/Painter.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tictactoe::window {
namespace {

using ui::Point;
using ui::Rect;

// The pen in cross.svg and ring.svg, as shares of the picture's width.
constexpr float penWidth = 0.16F;
constexpr float crossInset = 0.1F;
constexpr float ringRadius = 0.42F;

constexpr auto margin = static_cast<float>(Atlas::margin);
constexpr unsigned leastAtlasWidth = 512;

sf::Vertex vertex(Point at, ui::Colour colour, Point source) {
  return {{at.x, at.y}, toSfml(colour), {source.x, source.y}};
}

/// A rectangle's corners, as two triangles.
constexpr std::array<Point, 6> unitQuad{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};

/// Queues `area`, showing the part of the atlas that starts at `source`.
void add(std::vector<sf::Vertex>& queue, Rect area, ui::Colour colour, Point source = {}) {
  for (const Point corner : unitQuad) {
    const Point offset{corner.x * area.width, corner.y * area.height};
    queue.push_back(vertex(Point{area.x, area.y} + offset, colour, source + offset));
  }
}

}  // namespace

Mesh& Painter::paint(const ui::Scene& scene, WindowSize size) {
  // What is still in use comes back as it is drawn. No sprite is wider than the window's shorter
  // side.
  const Stencil& sheet = mesh_.atlas.sheet();
  if (size != mesh_.size || sheet.height > 2 * sheet.width) {
    mesh_.atlas = Atlas(std::max(leastAtlasWidth, std::min(size.width, size.height)));
    sprites_.forget();
    typesetter_.forget();
  }
  mesh_.size = size;
  mesh_.layers.clear();
  startLayer();
  for (const auto& shape : scene) {
    // A layer's solid parts go first, which would be wrong for a box that lies on something inked.
    const auto* box = std::get_if<ui::Box>(&shape);
    const auto liesUnder = [&](Rect area) { return area.overlaps(box->area); };
    if (box != nullptr && std::ranges::any_of(inkedAreas_, liesUnder)) startLayer();
    const std::size_t before = inked().size();
    std::visit([this](const auto& kind) { paint(kind); }, shape);
    inkedAreas_.push_back(boundsOf(std::span(inked()).subspan(before)));
  }
  return mesh_;
}

void Painter::startLayer() {
  mesh_.layers.emplace_back();
  inkedAreas_.clear();
}

// Only the corners come from the tile's sprite.
void Painter::paint(const ui::Box& box) {
  const auto [x, y, width, height] = box.area;
  const float r = box.radius;
  const Point tile = sprites_.at(ui::Art::Tile, 2 * r, box.border);

  const float side = box.border > 0 ? box.border : r;
  if (box.border > 0) {
    add(solid(), {x + r, y, width - 2 * r, side}, box.colour);
    add(solid(), {x + r, y + height - side, width - 2 * r, side}, box.colour);
  } else {
    add(solid(), {x + r, y, width - 2 * r, height}, box.colour);
  }
  add(solid(), {x, y + r, side, height - 2 * r}, box.colour);
  add(solid(), {x + width - side, y + r, side, height - 2 * r}, box.colour);

  for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
    add(inked(), {x + corner.x * (width - r), y + corner.y * (height - r), r, r}, box.colour,
        tile + corner * r);
  }
}

// The tile's two halves, with its middle stretched between them.
void Painter::paint(const ui::Stroke& stroke) {
  const Point tile = sprites_.at(ui::Art::Tile, stroke.width);
  const Point span = stroke.to - stroke.from;
  const float length = std::hypot(span.x, span.y);
  const Point along = length > 0 ? span * (1 / length) : Point{1, 0};
  const Point across{-along.y, along.x};
  const float r = stroke.width / 2;
  const float reach = r + margin;
  const std::array<float, 4> stops{-reach, 0, length, length + reach};
  const std::array<float, 4> sources{-margin, r, r, r + reach};
  for (std::size_t part = 0; part < 3; ++part) {
    for (const Point corner : unitQuad) {
      const std::size_t stop = part + static_cast<std::size_t>(corner.x);
      const float offset = (corner.y * 2 - 1) * reach;
      inked().push_back(vertex(stroke.from + along * stops[stop] + across * offset, stroke.colour,
                               tile + Point{sources[stop], r + offset}));
    }
  }
}

void Painter::paint(const ui::Sprite& sprite) {
  if (sprite.drawn >= 1) {
    add(inked(), sprite.area, sprite.colour, sprites_.at(sprite.art, sprite.area.width));
  } else if (sprite.art == ui::Art::Cross) {
    paintPartOfCross(sprite);
  } else {
    paintPartOfRing(sprite);
  }
}

void Painter::paint(const ui::Text& text) {
  for (const auto& [area, source] : typesetter_.set(text)) {
    add(inked(), area, text.style.colour, source);
  }
}

void Painter::paintPartOfCross(const ui::Sprite& cross) {
  const Rect ends = cross.area.grown(-cross.area.width * crossInset);
  const auto line = [&](Point from, Point to, float drawn) {
    if (drawn <= 0) return;
    paint(ui::Stroke{from, from + (to - from) * std::min(1.F, drawn),
                     std::round(cross.area.width * penWidth), cross.colour});
  };
  line({ends.x, ends.y}, {ends.right(), ends.bottom()}, cross.drawn * 2);
  line({ends.right(), ends.y}, {ends.x, ends.bottom()}, cross.drawn * 2 - 1);
}

// A fan of the sprite, clockwise from the top, with a round end on each side.
void Painter::paintPartOfRing(const ui::Sprite& ring) {
  constexpr int slices = 48;
  const float size = ring.area.width;
  const Point toAtlas = sprites_.at(ring.art, size) - Point{ring.area.x, ring.area.y};
  const Point centre = ring.area.centre();
  const float reach = size / 2 + margin / 2;  // any further would show its neighbours on the atlas
  const auto onCircle = [&](int slice, float radius) {
    const float angle =
        2 * std::numbers::pi_v<float> * ring.drawn * static_cast<float>(slice) / slices;
    return centre + Point{std::sin(angle), -std::cos(angle)} * radius;
  };
  for (int slice = 0; slice < slices; ++slice) {
    for (const Point at : {centre, onCircle(slice, reach), onCircle(slice + 1, reach)}) {
      inked().push_back(vertex(at, ring.colour, at + toAtlas));
    }
  }

  for (const Point end : {onCircle(0, size * ringRadius), onCircle(slices, size * ringRadius)}) {
    paint(ui::Stroke{end, end, std::round(size * penWidth), ring.colour});
  }
}

}  // namespace tictactoe::window
