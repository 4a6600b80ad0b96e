// The art, resampled to the exact size at which it is drawn so that it is sharp.
#pragma once

#include <map>

#include "tictactoe/ui/Frame.h"
#include "window/Atlas.h"

namespace tictactoe::window {

class Sprites {
 public:
  explicit Sprites(Atlas& atlas) : atlas_(atlas) {}

  /// The corner of the art on the atlas, `side` pixels wide. With a `rim`, only that much of its
  /// edge is kept.
  ui::Point at(ui::Art art, float side, float rim = 0);
  /// Call when the atlas has been emptied.
  void forget() { places_.clear(); }

 private:
  Stencil resized(ui::Art art, std::size_t side);

  Atlas& atlas_;
  std::map<ui::Art, Stencil> originals_;
  std::map<std::tuple<ui::Art, float, float>, ui::Point> places_;
};

}  // namespace tictactoe::window
