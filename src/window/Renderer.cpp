#include "tictactoe/window/Renderer.h"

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

}  // namespace

void Renderer::draw(const ui::Scene& scene) {
  sprites_.trim();
  typesetter_.trim();
  const sf::Vector2f size(target_.getSize());
  target_.setView(sf::View(size / 2.F, size));
  target_.clear(toSfml(ui::theme::ground));
  for (const auto& shape : scene) std::visit([this](const auto& kind) { paint(kind); }, shape);
}

// Textured pixels cost a software renderer many times what solid ones do, so only the corners of a
// tile come from its sprite.
void Renderer::paint(const ui::Box& box) {
  const auto [x, y, width, height] = box.area;
  const float r = box.radius;
  const float side = box.border > 0 ? box.border : r;
  if (box.border > 0) {
    add({x + r, y, width - 2 * r, side}, box.colour);
    add({x + r, y + height - side, width - 2 * r, side}, box.colour);
  } else {
    add({x + r, y, width - 2 * r, height}, box.colour);
  }
  add({x, y + r, side, height - 2 * r}, box.colour);
  add({x + width - side, y + r, side, height - 2 * r}, box.colour);
  flush(nullptr);

  for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
    add({x + corner.x * (width - r), y + corner.y * (height - r), r, r}, box.colour, corner * r);
  }
  flush(&sprites_.at(ui::Art::Tile, whole(2 * r), whole(box.border)));
}

// The tile's two halves, with its middle stretched between them.
void Renderer::paint(const ui::Stroke& stroke) {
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
      vertices_.push_back(vertex(stroke.from + along * stops[stop] + across * offset, stroke.colour,
                                 {sources[stop], r + offset}));
    }
  }
  flush(&sprites_.at(ui::Art::Tile, whole(stroke.width)));
}

void Renderer::paint(const ui::Sprite& sprite) {
  if (sprite.drawn >= 1) {
    add(sprite.area, sprite.colour);
    flush(&sprites_.at(sprite.art, whole(sprite.area.width)));
  } else if (sprite.art == ui::Art::Cross) {
    paintPartOfCross(sprite);
  } else {
    paintPartOfRing(sprite);
  }
}

void Renderer::paint(const ui::Text& text) { target_.draw(typesetter_.set(text)); }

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
  const Point centre = ring.area.centre();
  const auto onCircle = [&](int slice, float radius) {
    const float angle =
        2 * std::numbers::pi_v<float> * ring.drawn * static_cast<float>(slice) / slices;
    return centre + Point{std::sin(angle), -std::cos(angle)} * (radius * size);
  };
  for (int slice = 0; slice < slices; ++slice) {
    for (const Point at : {centre, onCircle(slice, 0.53F), onCircle(slice + 1, 0.53F)}) {
      vertices_.push_back(vertex(at, ring.colour, at - Point{ring.area.x, ring.area.y}));
    }
  }
  flush(&sprites_.at(ring.art, whole(size)));
  for (const Point end : {onCircle(0, ringRadius), onCircle(slices, ringRadius)}) {
    paint(ui::Stroke{end, end, std::round(size * penWidth), ring.colour});
  }
}

void Renderer::add(Rect area, ui::Colour colour, Point source) {
  for (const Point corner : unitQuad) {
    const Point offset{corner.x * area.width, corner.y * area.height};
    vertices_.push_back(vertex(Point{area.x, area.y} + offset, colour, source + offset));
  }
}

void Renderer::flush(const sf::Texture* texture) {
  sf::RenderStates states(texture);
  if (texture == nullptr) states.blendMode = sf::BlendNone;
  target_.draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, states);
  vertices_.clear();
}

}  // namespace tictactoe::window
