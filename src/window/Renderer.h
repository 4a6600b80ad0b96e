// Draws a frame: the board and the marks as sprites, and the words as text.
#pragma once

#include "window/Sprites.h"
#include "window/Typesetter.h"

namespace tictactoe::window {

class Renderer {
 public:
  explicit Renderer(sf::RenderTarget& target) : target_(target) {}

  void draw(const ui::Frame& frame);
  ui::Measure measure();

 private:
  void draw(const ui::Clip& clip);
  void draw(const ui::Box& box);
  void draw(const ui::Stroke& stroke);
  void draw(const ui::Sprite& sprite);
  void draw(const ui::Text& text);
  void drawPartOfCross(const ui::Sprite& cross);
  void drawPartOfRing(const ui::Sprite& ring);

  sf::RenderTarget& target_;
  sf::Vector2f size_;
  Sprites sprites_;
  Typesetter typesetter_;
};

}  // namespace tictactoe::window
