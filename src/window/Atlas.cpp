#include "window/Atlas.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tictactoe::window {
namespace {

constexpr std::size_t shelfStep = 8;
/// Each change of the sheet's height costs a new texture.
constexpr std::size_t sheetStep = 128;

constexpr std::size_t roundedUp(std::size_t value, std::size_t step) {
  return (value + step - 1) / step * step;
}

}  // namespace

Atlas::Shelf& Atlas::shelfFor(std::size_t width, std::size_t height) {
  if (width > sheet_.width) throw std::length_error("a picture is too wide for its atlas");
  for (Shelf& shelf : shelves_) {
    const bool suits = height <= shelf.height && shelf.height <= 2 * height;
    if (suits && shelf.filled + width <= sheet_.width) return shelf;
  }
  const std::size_t top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
  if (top + height > sheet_.height) {
    sheet_.height = roundedUp(top + height, sheetStep);
    sheet_.ink.resize(sheet_.width * sheet_.height);
    changed_ = {0, sheet_.height};
  }
  return shelves_.emplace_back(Shelf{top, height});
}

ui::Rect Atlas::add(const Stencil& stencil) {
  const std::size_t width = stencil.width + 2 * margin;
  Shelf& shelf = shelfFor(width, roundedUp(stencil.height + 2 * margin, shelfStep));
  const std::size_t left = std::exchange(shelf.filled, shelf.filled + width) + margin;
  const std::size_t top = shelf.top + margin;
  for (std::size_t y = 0; y < stencil.height; ++y) {
    std::copy_n(stencil.ink.data() + y * stencil.width, stencil.width,
                &sheet_.ink[(top + y) * sheet_.width + left]);
  }
  changed_ = {changed_.to == 0 ? top : std::min(changed_.from, top),
              std::max(changed_.to, top + stencil.height)};
  return {static_cast<float>(left), static_cast<float>(top), static_cast<float>(stencil.width),
          static_cast<float>(stencil.height)};
}

Atlas::Rows Atlas::takeChanges() { return std::exchange(changed_, {}); }

}  // namespace tictactoe::window
