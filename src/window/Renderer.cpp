#include "tictactoe/window/Renderer.h"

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

constexpr auto margin = static_cast<float>(Sprites::margin);

sf::Color toSfml(ui::Colour colour) { return {colour.red, colour.green, colour.blue}; }

sf::Vertex vertex(Point at, ui::Colour colour, Point source) {
  return {{at.x, at.y}, toSfml(colour), {source.x + margin, source.y + margin}};
}

unsigned whole(float pixels) { return static_cast<unsigned>(pixels); }

/// A rectangle's corners, as two triangles.
constexpr std::array<Point, 6> unitQuad{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};

/// Queues `area`, showing the part of the texture that starts at `source`.
void add(std::vector<sf::Vertex>& queue, Rect area, ui::Colour colour, Point source = {}) {
  for (const Point corner : unitQuad) {
    const Point offset{corner.x * area.width, corner.y * area.height};
    queue.push_back(vertex(Point{area.x, area.y} + offset, colour, source + offset));
  }
}

}  // namespace

void Renderer::draw(const ui::Scene& scene) {
  sprites_.trim();
  typesetter_.trim();
  const sf::Vector2f size(target_.getSize());
  target_.setView(sf::View(size / 2.F, size));
  target_.clear(toSfml(ui::theme::ground));
  for (const auto& shape : scene) std::visit([this](const auto& kind) { paint(kind); }, shape);
  flush();
}

// Textured pixels cost a software renderer many times what solid ones do, so only the corners of a
// tile come from its sprite.
void Renderer::paint(const ui::Box& box) {
  const auto [x, y, width, height] = box.area;
  const float r = box.radius;
  use(sprites_.at(ui::Art::Tile, whole(2 * r), whole(box.border)));
  // The solid parts of a batch go first, which would be wrong for a box that lies on another.
  if (std::ranges::any_of(boxes_, [&](Rect queued) { return queued.overlaps(box.area); })) flush();
  boxes_.push_back(box.area);

  const float side = box.border > 0 ? box.border : r;
  if (box.border > 0) {
    add(solid_, {x + r, y, width - 2 * r, side}, box.colour);
    add(solid_, {x + r, y + height - side, width - 2 * r, side}, box.colour);
  } else {
    add(solid_, {x + r, y, width - 2 * r, height}, box.colour);
  }
  add(solid_, {x, y + r, side, height - 2 * r}, box.colour);
  add(solid_, {x + width - side, y + r, side, height - 2 * r}, box.colour);

  for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
    add(textured_, {x + corner.x * (width - r), y + corner.y * (height - r), r, r}, box.colour,
        corner * r);
  }
}

// The tile's two halves, with its middle stretched between them.
void Renderer::paint(const ui::Stroke& stroke) {
  use(sprites_.at(ui::Art::Tile, whole(stroke.width)));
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
      const std::size_t stop = part + whole(corner.x);
      const float offset = (corner.y * 2 - 1) * reach;
      textured_.push_back(vertex(stroke.from + along * stops[stop] + across * offset, stroke.colour,
                                 {sources[stop], r + offset}));
    }
  }
  flush();
}

void Renderer::paint(const ui::Sprite& sprite) {
  if (sprite.drawn >= 1) {
    use(sprites_.at(sprite.art, whole(sprite.area.width)));
    add(textured_, sprite.area, sprite.colour);
  } else if (sprite.art == ui::Art::Cross) {
    paintPartOfCross(sprite);
  } else {
    paintPartOfRing(sprite);
  }
}

void Renderer::paint(const ui::Text& text) {
  flush();
  typesetter_.draw(target_, text);
}

void Renderer::paintPartOfCross(const ui::Sprite& cross) {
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
void Renderer::paintPartOfRing(const ui::Sprite& ring) {
  constexpr int slices = 24;
  const float size = ring.area.width;
  use(sprites_.at(ring.art, whole(size)));
  const Point centre = ring.area.centre();
  const auto onCircle = [&](int slice, float radius) {
    const float angle =
        2 * std::numbers::pi_v<float> * ring.drawn * static_cast<float>(slice) / slices;
    return centre + Point{std::sin(angle), -std::cos(angle)} * (radius * size);
  };
  for (int slice = 0; slice < slices; ++slice) {
    for (const Point at : {centre, onCircle(slice, 0.53F), onCircle(slice + 1, 0.53F)}) {
      textured_.push_back(vertex(at, ring.colour, at - Point{ring.area.x, ring.area.y}));
    }
  }

  for (const Point end : {onCircle(0, ringRadius), onCircle(slices, ringRadius)}) {
    paint(ui::Stroke{end, end, std::round(size * penWidth), ring.colour});
  }
}

void Renderer::use(const sf::Texture& texture) {
  if (texture_ != &texture) flush();
  texture_ = &texture;
}

void Renderer::flush() {
  target_.draw(solid_.data(), solid_.size(), sf::PrimitiveType::Triangles, sf::BlendNone);
  target_.draw(textured_.data(), textured_.size(), sf::PrimitiveType::Triangles, texture_);
  solid_.clear();
  textured_.clear();
  boxes_.clear();
}

}  // namespace tictactoe::window
