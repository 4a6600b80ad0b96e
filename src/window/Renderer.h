// Draws a mesh through SFML.
#pragma once

#include "window/Mesh.h"
#include "window/Sfml.h"

namespace tictactoe::window {

class Renderer {
 public:
  /// Takes the changes to the mesh's atlas, so one renderer must see them all.
  void draw(Mesh& mesh, sf::RenderTarget& target);

 private:
  void follow(Atlas& atlas);

  sf::Texture texture_;
};

}  // namespace tictactoe::window
