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

  /// Shapes are queued, and drawn together for as long as they share a texture.
  void use(const sf::Texture& texture);
  void flush();

  sf::RenderTarget& target_;
  Sprites sprites_;
  Typesetter typesetter_;
  const sf::Texture* texture_ = nullptr;
  std::vector<sf::Vertex> solid_;
  std::vector<sf::Vertex> textured_;
  std::vector<ui::Rect> boxes_;  // that are queued
};

}  // namespace tictactoe::window
