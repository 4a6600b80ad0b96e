#include "window/Renderer.h"

#include <algorithm>

namespace tictactoe::window {

void Renderer::follow(Atlas& atlas) {
  constexpr std::size_t rowsAtOnce = 32;
  const auto& [width, height, ink] = atlas.sheet();
  const sf::Vector2u size(sf::Vector2<std::size_t>(width, height));
  if (texture_.getSize() != size) {
    sfml::resize(texture_, size);
    texture_.setSmooth(true);
  }
  std::vector<std::uint8_t> rgba;
  for (auto [top, end] = atlas.takeChanges(); top < end; top += rowsAtOnce) {
    const std::size_t rows = std::min(rowsAtOnce, end - top);
    rgba.assign(width * rows * 4, 255);
    for (std::size_t i = 0; i < width * rows; ++i) rgba[i * 4 + 3] = ink[top * width + i];
    sfml::updateRows(texture_, static_cast<unsigned>(top), rgba);
  }
}

void Renderer::draw(Mesh& mesh, sf::RenderTarget& target) {
  follow(mesh.atlas);
  const sf::Vector2f size(target.getSize());
  target.setView(sf::View(size / 2.F, size));
  target.clear(toSfml(ui::theme::ground));
  for (const auto& [solid, inked] : mesh.layers) {
    target.draw(solid.data(), solid.size(), sf::PrimitiveType::Triangles, sf::BlendNone);
    target.draw(inked.data(), inked.size(), sf::PrimitiveType::Triangles, &texture_);
  }
}

}  // namespace tictactoe::window
