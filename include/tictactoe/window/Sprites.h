// The art as textures, each resampled to the exact size at which it is drawn so that it is sharp.
#pragma once

#include <map>

#include "tictactoe/window/Sfml.h"

namespace tictactoe::window {

/// How much of each pixel of a square picture is inked.
struct Stencil {
  unsigned side = 0;
  std::vector<std::uint8_t> ink;
};

using Artwork = std::map<ui::Art, Stencil>;

/// Needs no window, so it can run while one opens.
Artwork decodeArtwork();

class Sprites {
 public:
  /// The clear pixels around every texture, which keep a turned edge smooth.
  static constexpr unsigned margin = 1;

  explicit Sprites(Artwork artwork) : artwork_(std::move(artwork)) {}

  /// White art, `side` pixels wide. With a `rim`, only that much of its edge is kept.
  const sf::Texture& at(ui::Art art, unsigned side, unsigned rim = 0);
  /// Call between frames. Drops the textures once resizing has left too many.
  void trim();

 private:
  Artwork artwork_;
  std::map<std::tuple<ui::Art, unsigned, unsigned>, sf::Texture> textures_;
};

}  // namespace tictactoe::window
