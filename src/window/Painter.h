// Turns a scene into a mesh of sprites and letters. It needs no window and no OpenGL.
#pragma once

#include "window/Mesh.h"
#include "window/Sprites.h"
#include "window/Typesetter.h"

namespace tictactoe::window {

class Painter {
 public:
  /// The mesh lasts until the next call.
  Mesh& paint(const ui::Scene& scene, WindowSize size);

 private:
  void startLayer();
  void paint(const ui::Box& box);
  void paint(const ui::Stroke& stroke);
  void paint(const ui::Sprite& sprite);
  void paint(const ui::Text& text);
  void paint(const ui::Clip& /*clip*/) {}
  void paintPartOfCross(const ui::Sprite& cross);
  void paintPartOfRing(const ui::Sprite& ring);

  std::vector<sf::Vertex>& solid() { return mesh_.layers.back().solid; }
  std::vector<sf::Vertex>& inked() { return mesh_.layers.back().inked; }

  Mesh mesh_;
  Sprites sprites_{mesh_.atlas};
  Typesetter typesetter_{mesh_.atlas};
  std::vector<ui::Rect> inkedAreas_;  // of the top layer
};

}  // namespace tictactoe::window
