#include "window/Renderer.h"

#include <cmath>
#include <numbers>

namespace tictactoe::window {
namespace {

using ui::Point, ui::Rect;

constexpr float penWidth = 0.16F;  // in cross.svg and ring.svg, as a share of the picture
constexpr float margin = Sprites::margin;

sf::Color toSfml(ui::Colour colour) { return {colour.red, colour.green, colour.blue}; }

sf::Vertex vertex(Point at, ui::Colour colour, Point inArt = {}) {
  return {{at.x, at.y}, toSfml(colour), {inArt.x + margin, inArt.y + margin}};
}

/// A sprite that fills `area` with the part of the art that starts at `from`.
sf::Sprite spriteOf(const sf::Texture& art, Rect area, ui::Colour colour, Point from = {}) {
  const sf::FloatRect part({from.x + margin, from.y + margin}, {area.width, area.height});
  sf::Sprite sprite(art, sf::IntRect(part));
  sprite.setPosition({area.x, area.y});
  sprite.setColor(toSfml(colour));
  return sprite;
}

}  // namespace

ui::Measure Renderer::measure() {
  return [this](auto utf8, auto size, auto weight) { return typesetter_.set(utf8, size, weight); };
}

void Renderer::draw(const ui::Frame& frame) {
  const sf::Vector2f size(target_.getSize());
  if (std::exchange(size_, size) != size) sprites_.forget();
  draw(ui::Clip{});
  target_.clear(toSfml(frame.ground));
  for (const auto& shape : frame.scene) std::visit([this](const auto& kind) { draw(kind); }, shape);
}

// One unit is one pixel in every view, which keeps the picture sharp.
void Renderer::draw(const ui::Clip& clip) {
  const auto [x, y, width, height] = clip.area.value_or(Rect{0, 0, size_.x, size_.y});
  sf::View view(sf::FloatRect({x, y}, {width, height}));
  view.setViewport({{x / size_.x, y / size_.y}, {width / size_.x, height / size_.y}});
  target_.setView(view);
}

void Renderer::draw(const ui::Box& box) {
  const auto [x, y, width, height] = box.area;
  const float r = box.radius;
  const bool small = width == height && width <= 96;
  const auto& tile =
      sprites_.texture(ui::Art::Tile, small ? width : 2 * r, box.border, small ? width - 2 * r : 0);
  if (small) return target_.draw(spriteOf(tile, box.area, box.colour));

  // Without a graphics card a large sprite is slow, so plain rectangles join four small ones.
  const float side = box.border > 0 ? box.border : r;
  const float top = box.border > 0 ? box.border : height / 2;
  sf::VertexArray plain(sf::PrimitiveType::Triangles);
  for (const auto [left, up, across, down] :
       {Rect{x + r, y, width - 2 * r, top}, Rect{x + r, y + height - top, width - 2 * r, top},
        Rect{x, y + r, side, height - 2 * r},
        Rect{x + width - side, y + r, side, height - 2 * r}}) {
    for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
      plain.append(vertex({left + corner.x * across, up + corner.y * down}, box.colour));
    }
  }
  target_.draw(plain, sf::BlendNone);
  for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    const Rect area{x + corner.x * (width - r), y + corner.y * (height - r), r, r};
    target_.draw(spriteOf(tile, area, box.colour, corner * r));
  }
}

// The two halves of a round tile, with its middle stretched between them.
void Renderer::draw(const ui::Stroke& stroke) {
  const Point span = stroke.to - stroke.from;
  const float length = std::hypot(span.x, span.y);
  const Point along = length > 0 ? span * (1 / length) : Point{1, 0};
  const float r = stroke.width / 2;
  const float reach = r + margin;
  sf::VertexArray strip(sf::PrimitiveType::TriangleStrip);
  for (const auto [end, beyond] : {Point{0, -reach}, {0, 0}, {length, 0}, {length, reach}}) {
    for (const float aside : {-reach, reach}) {
      const Point at = stroke.from + along * (end + beyond) + Point{-along.y, along.x} * aside;
      strip.append(vertex(at, stroke.colour, {r + beyond, r + aside}));
    }
  }
  target_.draw(strip, &sprites_.texture(ui::Art::Tile, stroke.width));
}

void Renderer::draw(const ui::Sprite& sprite) {
  const auto& [art, area, colour, drawn] = sprite;
  if (drawn < 1) return art == ui::Art::Cross ? drawPartOfCross(sprite) : drawPartOfRing(sprite);
  target_.draw(spriteOf(sprites_.texture(art, area.width), area, colour));
}

void Renderer::draw(const ui::Text& text) {
  constexpr float capHeight = 0.72F;  // as a share of the size
  const ui::TextStyle& style = text.style;
  const auto size = static_cast<unsigned>(style.size);
  const float width = typesetter_.set(text.utf8, size, style.weight);
  float left = text.anchor.x;
  if (style.align != ui::Align::Left) left -= style.align == ui::Align::Right ? width : width / 2;
  // SFML puts the baseline one size below a text's position.
  const float top = text.anchor.y + style.size * capHeight / 2 - style.size;
  typesetter_.set(text.utf8, size, style.weight, [&](sf::Text& word) {
    word.move({std::round(left), std::round(top)});
    word.setFillColor(toSfml(style.colour));
    target_.draw(word);
  });
}

void Renderer::drawPartOfCross(const ui::Sprite& cross) {
  const Rect ends = cross.area.grown(-cross.area.width * 0.1F);
  const float pen = std::round(cross.area.width * penWidth);
  const auto line = [&](Point from, Point to, float drawn) {
    if (drawn > 0) draw(ui::Stroke{from, from + (to - from) * drawn, pen, cross.colour});
  };
  line({ends.x, ends.y}, {ends.right(), ends.bottom()}, std::min(1.F, cross.drawn * 2));
  line({ends.right(), ends.y}, {ends.x, ends.bottom()}, cross.drawn * 2 - 1);
}

// A fan of the art, clockwise from the top, with a round end on each side.
void Renderer::drawPartOfRing(const ui::Sprite& ring) {
  constexpr int slices = 24;
  const float size = ring.area.width;
  const auto onCircle = [&](int slice, float radius) {
    const float angle = 2 * std::numbers::pi_v<float> * ring.drawn * static_cast<float>(slice);
    return ring.area.centre() + Point{std::sin(angle / slices), -std::cos(angle / slices)} * radius;
  };
  sf::VertexArray fan(sf::PrimitiveType::TriangleFan);
  for (int slice = -1; slice <= slices; ++slice) {
    const Point at = slice < 0 ? ring.area.centre() : onCircle(slice, size * 0.53F);
    fan.append(vertex(at, ring.colour, at - Point{ring.area.x, ring.area.y}));
  }
  target_.draw(fan, &sprites_.texture(ring.art, size));
  for (const int slice : {0, slices}) {
    const Point end = onCircle(slice, size * (1 - penWidth) / 2);
    draw(ui::Stroke{end, end, std::round(size * penWidth), ring.colour});
  }
}

}  // namespace tictactoe::window
