#include "window/Sprites.h"

#include <algorithm>

#include "window/Sfml.h"

namespace tictactoe::window {
namespace {

assets::Bytes fileOf(ui::Art art) {
  switch (art) {
    case ui::Art::Cross: return assets::cross;
    case ui::Art::Ring: return assets::ring;
    case ui::Art::SoundOn: return assets::soundOn;
    case ui::Art::SoundOff: return assets::soundOff;
    case ui::Art::Tile: break;
  }
  return assets::tile;
}

Stencil stencilOf(assets::Bytes png) {
  const sf::Image image = sfml::decode(png);
  Stencil stencil{image.getSize().x, image.getSize().y};
  const std::uint8_t* rgba = image.getPixelsPtr();
  for (std::size_t i = 0; i < stencil.ink.size(); ++i) stencil.ink[i] = rgba[i * 4 + 3];
  return stencil;
}

/// Averages the rows down to `count` of them, each by the area that it covers, and transposes the
/// result. Done twice, it resizes a picture.
Stencil squeeze(const Stencil& stencil, std::size_t count) {
  const auto& [width, rows, ink] = stencil;
  Stencil result{count, width};
  std::vector<std::uint32_t> sums;
  for (std::size_t out = 0; out < count; ++out) {
    sums.assign(width, 0);
    for (std::size_t in = out * rows / count; in * count < (out + 1) * rows; ++in) {
      const auto overlap = static_cast<std::uint16_t>(std::min((in + 1) * count, (out + 1) * rows) -
                                                      std::max(in * count, out * rows));
      for (std::size_t x = 0; x < width; ++x) {
        sums[x] += std::uint32_t{overlap} * ink[in * width + x];
      }
    }
    for (std::size_t x = 0; x < width; ++x) {
      result.ink[x * count + out] =
          static_cast<std::uint8_t>(sums[x] / static_cast<std::uint32_t>(rows));
    }
  }
  return result;
}

void cutOut(Stencil& outer, const Stencil& hole) {
  const std::size_t inset = (outer.width - hole.width) / 2;
  for (std::size_t y = 0; y < hole.height; ++y) {
    for (std::size_t x = 0; x < hole.width; ++x) {
      std::uint8_t& ink = outer.ink[(y + inset) * outer.width + x + inset];
      ink -= std::min(ink, hole.ink[y * hole.width + x]);
    }
  }
}

}  // namespace

Stencil Sprites::resized(ui::Art art, std::size_t side) {
  if (!originals_.contains(art)) originals_[art] = stencilOf(fileOf(art));
  return squeeze(squeeze(originals_[art], side), side);
}

ui::Point Sprites::at(ui::Art art, float side, float rim) {
  const auto [entry, isNew] = places_.try_emplace({art, side, rim});
  if (isNew) {
    Stencil stencil = resized(art, static_cast<std::size_t>(side));
    if (rim > 0 && side > 2 * rim) {
      cutOut(stencil, resized(art, static_cast<std::size_t>(side - 2 * rim)));
    }
    const ui::Rect place = atlas_.add(stencil);
    entry->second = {place.x, place.y};
  }
  return entry->second;
}

}  // namespace tictactoe::window
