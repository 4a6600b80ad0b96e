// Sets of squares as bits, with the operations that the bitboards need.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace tictactoe {

using Mask = std::uint32_t;

constexpr Mask bit(unsigned index) { return Mask{1} << index; }
constexpr bool has(Mask mask, unsigned index) { return (mask >> index & 1U) != 0; }
constexpr unsigned lowest(Mask mask) { return static_cast<unsigned>(std::countr_zero(mask)); }
constexpr unsigned highest(Mask mask) { return 31 - static_cast<unsigned>(std::countl_zero(mask)); }

template <class Visitor>
constexpr void forEachBit(Mask mask, Visitor visit) {
  for (; mask != 0; mask &= mask - 1) visit(lowest(mask));
}

/// The members of a nine-bit mask. A portable build has no instruction to count or select bits.
struct alignas(16) Members {
  std::uint8_t count = 0;
  std::array<std::uint8_t, 9> indices{};
};

inline constexpr auto membersOf = [] {
  std::array<Members, 512> table{};
  for (Mask mask = 0; mask < table.size(); ++mask) {
    Members& members = table[mask];
    forEachBit(mask, [&](unsigned index) {
      members.indices[members.count++] = static_cast<std::uint8_t>(index);
    });
  }
  return table;
}();

/// A nine-bit mask's digits, read in base three.
inline constexpr auto inBaseThree = [] {
  std::array<std::uint16_t, 512> table{};
  for (Mask mask = 1; mask < table.size(); ++mask) {
    table[mask] = static_cast<std::uint16_t>(table[mask / 2] * 3 + mask % 2);
  }
  return table;
}();

/// Scales 32 random bits to a number below `count`.
constexpr unsigned scaleDice(std::uint32_t dice, std::uint32_t count) {
  return static_cast<unsigned>(std::uint64_t{dice} * count >> 32U);
}

/// The member of a non-empty mask, `Width` bits wide, that 32 random bits select.
template <unsigned Width>
constexpr unsigned pickBit(Mask mask, std::uint32_t dice) {
  if constexpr (Width <= 9) {
    return membersOf[mask].indices[scaleDice(dice, membersOf[mask].count)];
  } else {
    unsigned count = 0;
    for (unsigned shift = 0; shift < Width; shift += 9) {
      count += membersOf[mask >> shift & 511U].count;
    }
    unsigned rank = scaleDice(dice, count);
    for (unsigned shift = 0;; shift += 9) {
      const Members& members = membersOf[mask >> shift & 511U];
      if (rank < members.count) return shift + members.indices[rank];
      rank -= members.count;
    }
  }
}

}  // namespace tictactoe
