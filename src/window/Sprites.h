// The art as textures, each resampled to the exact size at which it is drawn so that it is sharp.
#pragma once

#include "window/Sfml.h"

namespace tictactoe::window {

sf::Image decode(assets::Bytes png);

class Sprites {
 public:
  /// The clear pixels around every texture, which keep a turned edge smooth.
  static constexpr int margin = 1;

  /// White art of this width, until the next call. A `rim` keeps only that much of its edge, and a
  /// `flat` pulls its quarters that far apart, which makes a disc into a square with round corners.
  const sf::Texture& texture(ui::Art art, float side, float rim = 0, float flat = 0);
  void forget() { textures_.clear(); }

 private:
  std::map<ui::Art, sf::Image> originals_;
  std::map<std::tuple<ui::Art, float, float, float>, sf::Texture> textures_;
};

}  // namespace tictactoe::window
