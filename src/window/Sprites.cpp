#include "tictactoe/window/Sprites.h"

namespace tictactoe::window {
namespace {

constexpr std::size_t maxTextures = 48;

Stencil stencilOf(assets::Bytes png) {
  const sf::Image image = sfml::decode(png);
  const unsigned side = image.getSize().x;
  Stencil stencil{side, std::vector<std::uint8_t>(std::size_t{side} * side)};
  const std::uint8_t* rgba = image.getPixelsPtr();
  for (std::size_t i = 0; i < stencil.ink.size(); ++i) stencil.ink[i] = rgba[i * 4 + 3];
  return stencil;
}

/// Averages rows of `width` pixels down to `count` of them, each by the area that it covers, and
/// transposes the result. Done twice, it resizes a picture.
std::vector<std::uint8_t> squeeze(const std::vector<std::uint8_t>& pixels, std::size_t width,
                                  std::size_t count) {
  const std::size_t rows = pixels.size() / width;
  std::vector<std::uint8_t> result(width * count);
  std::vector<std::uint32_t> sums;
  for (std::size_t out = 0; out < count; ++out) {
    sums.assign(width, 0);
    for (std::size_t in = out * rows / count; in * count < (out + 1) * rows; ++in) {
      const auto overlap = static_cast<std::uint16_t>(std::min((in + 1) * count, (out + 1) * rows) -
                                                      std::max(in * count, out * rows));
      for (std::size_t x = 0; x < width; ++x) {
        sums[x] += std::uint32_t{overlap} * pixels[in * width + x];
      }
    }
    for (std::size_t x = 0; x < width; ++x) {
      result[x * count + out] =
          static_cast<std::uint8_t>(sums[x] / static_cast<std::uint32_t>(rows));
    }
  }
  return result;
}

std::vector<std::uint8_t> resized(const Stencil& stencil, unsigned side) {
  return squeeze(squeeze(stencil.ink, stencil.side, side), side, side);
}

}  // namespace

Artwork decodeArtwork() {
  return {{ui::Art::Cross, stencilOf(assets::cross)},
          {ui::Art::Ring, stencilOf(assets::ring)},
          {ui::Art::Tile, stencilOf(assets::tile)},
          {ui::Art::SoundOn, stencilOf(assets::soundOn)},
          {ui::Art::SoundOff, stencilOf(assets::soundOff)}};
}

const sf::Texture& Sprites::at(ui::Art art, unsigned side, unsigned rim) {
  const auto [entry, isNew] = textures_.try_emplace({art, side, rim});
  sf::Texture& texture = entry->second;
  if (!isNew) return texture;

  const unsigned padded = side + 2 * margin;
  std::vector<std::uint8_t> rgba(std::size_t{padded} * padded * 4, 255);
  for (std::size_t i = 3; i < rgba.size(); i += 4) rgba[i] = 0;
  const auto stamp = [&](unsigned inset, auto combine) {
    if (side <= 2 * inset) return;
    const std::size_t size = side - 2 * inset;
    const auto ink = resized(artwork_.at(art), side - 2 * inset);
    for (std::size_t y = 0; y < size; ++y) {
      for (std::size_t x = 0; x < size; ++x) {
        std::uint8_t& alpha = rgba[((y + inset + margin) * padded + x + inset + margin) * 4 + 3];
        alpha = static_cast<std::uint8_t>(std::max(0, combine(alpha, ink[y * size + x])));
      }
    }
  };
  stamp(0, std::plus{});
  if (rim > 0) stamp(rim, std::minus{});
  sfml::upload(texture, padded, rgba.data());
  texture.setSmooth(true);
  return texture;
}

void Sprites::trim() {
  if (textures_.size() > maxTextures) textures_.clear();
}

}  // namespace tictactoe::window
