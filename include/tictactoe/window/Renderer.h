// Draws a scene with sprites and text.
#pragma once

#include "tictactoe/window/Sprites.h"
#include "tictactoe/window/Typesetter.h"

namespace tictactoe::window {

class Renderer {
 public:
  Renderer(sf::RenderTarget& target, Artwork artwork)
      : target_(target), sprites_(std::move(artwork)) {}

  void draw(const ui::Scene& scene);

 private:
  void paint(const ui::Box& box);
  void paint(const ui::Stroke& stroke);
  void paint(const ui::Sprite& sprite);
  void paint(const ui::Text& text);
  void paintPartOfCross(const ui::Sprite& cross);
  void paintPartOfRing(const ui::Sprite& ring);

  /// Queues `area`, showing the part of the texture that starts at `source`.
  void add(ui::Rect area, ui::Colour colour, ui::Point source = {});
  /// Draws what is queued. Without a texture it is a solid fill.
  void flush(const sf::Texture* texture);

  sf::RenderTarget& target_;
  Sprites sprites_;
  Typesetter typesetter_;
  std::vector<sf::Vertex> vertices_;
};

}  // namespace tictactoe::window
