#include "window/Preview.h"

#include <algorithm>
#include <array>

namespace tictactoe::window {
namespace {

using Triangle = std::span<const sf::Vertex, 3>;

std::uint32_t blend(std::uint32_t under, sf::Color over, unsigned ink) {
  const auto mix = [&](unsigned level, unsigned shift) {
    return (level * ink + (under >> shift & 255U) * (255 - ink) + 127) / 255 << shift;
  };
  return mix(over.r, 16) | mix(over.g, 8) | mix(over.b, 0);
}

std::size_t within(float at, std::size_t limit) {
  return static_cast<std::size_t>(std::clamp(at, 0.F, static_cast<float>(limit)));
}

/// Twice the area of a triangle, signed by the way that it turns.
double turn(sf::Vector2f a, sf::Vector2f b, sf::Vector2<double> c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Calls `plot` with the index of each pixel in the triangle, and with its place on the atlas.
template <class Plot>
void scan(Triangle triangle, WindowSize size, Plot plot) {
  const auto [a, b, c] = std::array{triangle[0], triangle[1], triangle[2]};
  const double whole = turn(a.position, b.position, sf::Vector2<double>(c.position));
  if (whole == 0) return;
  const ui::Rect bounds = boundsOf(triangle);

  const std::size_t right = within(bounds.right() + 1, size.width);
  const std::size_t bottom = within(bounds.bottom() + 1, size.height);
  for (std::size_t y = within(bounds.y, size.height); y < bottom; ++y) {
    for (std::size_t x = within(bounds.x, size.width); x < right; ++x) {
      // A hair off the centre, so that no pixel is on the edge that two triangles share.
      const sf::Vector2<double> at{static_cast<double>(x) + 0.500001,
                                   static_cast<double>(y) + 0.5000003};
      const auto share = [&](const sf::Vertex& from, const sf::Vertex& to) {
        return static_cast<float>(turn(from.position, to.position, at) * (1 / whole));
      };
      const std::array shares{share(b, c), share(c, a), share(a, b)};
      if (std::ranges::min(shares) < 0) continue;
      plot(y * size.width + x,
           a.texCoords * shares[0] + b.texCoords * shares[1] + c.texCoords * shares[2]);
    }
  }
}

}  // namespace

std::vector<std::uint32_t> previewOf(const Mesh& mesh) {
  const Stencil& sheet = mesh.atlas.sheet();
  std::vector pixels(std::size_t{mesh.size.width} * mesh.size.height,
                     blend(0, toSfml(ui::theme::ground), 255));
  const auto fill = [&](std::span<const sf::Vertex> vertices, auto inkAt) {
    for (; !vertices.empty(); vertices = vertices.subspan(3)) {
      const sf::Color colour = vertices.front().color;
      scan(vertices.first<3>(), mesh.size, [&](std::size_t pixel, sf::Vector2f source) {
        pixels[pixel] = blend(pixels[pixel], colour, inkAt(source));
      });
    }
  };
  for (const auto& [solid, inked] : mesh.layers) {
    fill(solid, [](sf::Vector2f) { return 255U; });
    fill(inked, [&](sf::Vector2f source) {
      return sheet.ink[within(source.y, sheet.height - 1) * sheet.width +
                       within(source.x, sheet.width - 1)];
    });
  }
  return pixels;
}

}  // namespace tictactoe::window
