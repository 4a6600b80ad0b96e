// A frame as triangles of one colour each, in drawing order over the ground colour.
#pragma once

#include <SFML/Graphics/Vertex.hpp>
#include <algorithm>
#include <span>

#include "tictactoe/library/SavedState.h"
#include "tictactoe/ui/Theme.h"
#include "window/Atlas.h"

namespace tictactoe::window {

inline sf::Color toSfml(ui::Colour colour) { return {colour.red, colour.green, colour.blue}; }

inline ui::Rect boundsOf(std::span<const sf::Vertex> vertices) {
  if (vertices.empty()) return {};
  const auto [left, right] =
      std::ranges::minmax(vertices, {}, [](const sf::Vertex& v) { return v.position.x; });
  const auto [top, bottom] =
      std::ranges::minmax(vertices, {}, [](const sf::Vertex& v) { return v.position.y; });
  return {left.position.x, top.position.y, right.position.x - left.position.x,
          bottom.position.y - top.position.y};
}

struct Mesh {
  /// Textured pixels cost a software driver many times what solid ones do, so they are kept apart.
  struct Layer {
    std::vector<sf::Vertex> solid;
    std::vector<sf::Vertex> inked;  // through the atlas, over the solid ones
  };

  WindowSize size;
  std::vector<Layer> layers;
  Atlas atlas;
};

}  // namespace tictactoe::window
