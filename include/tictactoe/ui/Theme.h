// The colours, and how long things take.
#pragma once

#include <chrono>
#include <cstdint>

namespace tictactoe::ui {

/// A span, or a moment counted from the program's start.
using Time = std::chrono::duration<double, std::milli>;
inline constexpr Time longAgo{-1e12};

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

namespace theme {

inline constexpr Colour ground{0x14, 0x18, 0x2b};
inline constexpr Colour tile{0x22, 0x28, 0x42};
inline constexpr Colour litTile{0x30, 0x38, 0x5c};
inline constexpr Colour text{0xf2, 0xf4, 0xfb};
inline constexpr Colour quiet{0x9a, 0xa3, 0xc7};
inline constexpr Colour cross{0xff, 0x8a, 0x5c};
inline constexpr Colour ring{0x4f, 0xd1, 0xe8};
inline constexpr Colour action{0xff, 0xd1, 0x66};

inline constexpr Time markDraws{180};
inline constexpr Time lineSweeps{350};
inline constexpr Time tieRipples{700};
inline constexpr Time scoreTicks{400};
inline constexpr Time refusalShakes{260};
inline constexpr Time celebrationLasts{1400};
inline constexpr Time screenFades{150};
inline constexpr Time computerPauses{500};

}  // namespace theme
}  // namespace tictactoe::ui
