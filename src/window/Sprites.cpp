#include "window/Sprites.h"

namespace tictactoe::window {
namespace {

constexpr std::size_t maxTextures = 100;

/// The average opacity of the part of the art that one pixel covers, when it is `side` wide.
int inkAt(const sf::Image& art, int side, int x, int y) {
  if (std::min(x, y) < 0 || std::max(x, y) >= side) return 0;
  const int full = static_cast<int>(art.getSize().x);
  const std::uint8_t* rgba = art.getPixelsPtr();
  const auto overlap = [&](int in, int out) {
    return std::min((in + 1) * side, (out + 1) * full) - std::max(in * side, out * full);
  };
  int sum = 0;
  for (int row = y * full / side; row * side < (y + 1) * full; ++row) {
    for (int column = x * full / side; column * side < (x + 1) * full; ++column) {
      sum += overlap(row, y) * overlap(column, x) * rgba[(row * full + column) * 4 + 3];
    }
  }
  return sum / (full * full);
}

sf::Image resized(const sf::Image& art, int side, int rim) {
  std::vector<std::uint8_t> rgba;
  for (int y = -Sprites::margin; y < side + Sprites::margin; ++y) {
    for (int x = -Sprites::margin; x < side + Sprites::margin; ++x) {
      const int hole = rim > 0 ? inkAt(art, side - 2 * rim, x - rim, y - rim) : 0;
      const auto ink = static_cast<std::uint8_t>(std::max(0, inkAt(art, side, x, y) - hole));
      rgba.insert(rgba.end(), {255, 255, 255, ink});
    }
  }
  return sfml::imageOf(static_cast<unsigned>(side + 2 * Sprites::margin), rgba.data());
}

}  // namespace

sf::Image decode(assets::Bytes png) {
  sf::Image image;
  if (!image.loadFromMemory(png.data(), png.size())) throw std::runtime_error("unreadable art");
  return image;
}

const sf::Texture& Sprites::texture(ui::Art art, float side, float rim) {
  if (textures_.size() > maxTextures) forget();
  const int pixels = std::max(0, static_cast<int>(side));
  const auto [entry, isNew] = textures_.try_emplace({art, pixels, static_cast<int>(rim)});
  if (!isNew) return entry->second;
  if (!originals_.contains(art)) originals_[art] = decode(assets::fileOf(art));
  if (entry->second.loadFromImage(resized(originals_[art], pixels, static_cast<int>(rim)))) {
    entry->second.setSmooth(true);
  }
  return entry->second;
}

}  // namespace tictactoe::window
