// Counting and comparing the pixels of pictures.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "tictactoe/ui/Colour.h"

namespace support {

/// Row by row, as 0xRRGGBB.
using Pixels = std::vector<std::uint32_t>;

inline std::ptrdiff_t countOf(const Pixels& pixels, tictactoe::ui::Colour colour) {
  return std::ranges::count(
      pixels, static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue));
}

/// How many pixels differ by more than rounding.
inline std::size_t differences(const Pixels& a, const Pixels& b) {
  if (a.size() != b.size()) return std::max(a.size(), b.size());
  const auto differ = [](std::uint32_t one, std::uint32_t other) {
    return std::ranges::any_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
      return std::abs(static_cast<int>(one >> shift & 255U) -
                      static_cast<int>(other >> shift & 255U)) > 2;
    });
  };
  return std::inner_product(a.begin(), a.end(), b.begin(), std::size_t{0}, std::plus{}, differ);
}

}  // namespace support
