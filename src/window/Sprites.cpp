#include "window/Sprites.h"

namespace tictactoe::window {
namespace {

/// The average opacity of the part of the art that one pixel covers.
int inkAt(const sf::Image& art, int width, int flat, int x, int y) {
  if (std::min(x, y) < 0 || std::max(x, y) >= width) return 0;
  const int side = width - flat;
  for (int* at : {&x, &y}) {  // the flat between the quarters is solid
    if (side <= 0 || (*at >= side / 2 && (*at -= flat) < side / 2)) return 255;
  }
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

sf::Image resized(const sf::Image& art, int side, int rim, int flat) {
  std::vector<std::uint8_t> rgba;
  for (int y = -Sprites::margin; y < side + Sprites::margin; ++y) {
    for (int x = -Sprites::margin; x < side + Sprites::margin; ++x) {
      const int hole = rim > 0 ? inkAt(art, side - 2 * rim, flat, x - rim, y - rim) : 0;
      const auto ink = static_cast<std::uint8_t>(std::max(0, inkAt(art, side, flat, x, y) - hole));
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

const sf::Texture& Sprites::texture(ui::Art art, float side, float rim, float flat) {
  if (textures_.size() > 100) textures_.clear();
  const auto [entry, isNew] = textures_.try_emplace({art, side, rim, flat});
  if (!isNew) return entry->second;
  if (!originals_.contains(art)) originals_[art] = decode(assets::fileOf(art));
  const sf::Vector3i whole(sf::Vector3f(std::max(0.F, side), rim, flat));
  const sf::Image image = resized(originals_[art], whole.x, whole.y, whole.z);
  if (entry->second.loadFromImage(image)) entry->second.setSmooth(true);
  return entry->second;
}

}  // namespace tictactoe::window
