// A colour, and the mixing of two.
#pragma once

#include <cstdint>

namespace tictactoe::ui {

/// Always opaque. Fading is done by mixing, so that overlapping shapes do not show through.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Colour&) const = default;
};

constexpr Colour mix(Colour from, Colour to, float amount) {
  const auto channel = [&](float a, float b) {
    return static_cast<std::uint8_t>(a + (b - a) * amount);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

}  // namespace tictactoe::ui
