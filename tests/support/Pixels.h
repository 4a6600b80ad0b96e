// Counting and comparing the pixels of pictures.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "tictactoe/ui/Colour.h"

namespace support {

/// Row by row, as 0xRRGGBB.
using Pixels = std::vector<std::uint32_t>;

inline std::ptrdiff_t countOf(const Pixels& pixels, tictactoe::ui::Colour colour) {
  return std::ranges::count(
      pixels, static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue));
}

/// The largest difference in red, green or blue.
inline int distance(std::uint32_t pixel, tictactoe::ui::Colour colour) {
  const auto gap = [&](unsigned shift, int wanted) {
    return std::abs(static_cast<int>(pixel >> shift & 255U) - wanted);
  };
  return std::max({gap(16, colour.red), gap(8, colour.green), gap(0, colour.blue)});
}

}  // namespace support
