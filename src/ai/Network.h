// The network that rates Ultimate positions, in integers so that every machine agrees.
#pragma once

#include <span>
#include <string_view>

#include "Features.h"
#include "tictactoe/ai/Verdict.h"

namespace tictactoe {

/// How well a move is expected to do, from `-certain` for a loss to `certain` for a win.
using Rating = std::int16_t;
inline constexpr Rating certain = 10'000;

constexpr Rating ratingOf(Value proven) {
  return static_cast<Rating>((proven > 0 ? certain : 0) - (proven < 0 ? certain : 0));
}

/// The shape of the network, which the trainer shares. Each feature adds a row of weights to
/// `width` sums, which are held between 0 and 1 and squared. A head then weighs them in `units`
/// ways, drops the negative results of all but the first, and weighs those into one number.
namespace layout {

inline constexpr std::size_t width = 128;
inline constexpr std::size_t units = 8;

/// There is a head for each board that can be in play, and one for a free choice.
inline constexpr std::size_t heads = 10;
inline constexpr std::size_t firstBias = units * width;
inline constexpr std::size_t firstOutput = firstBias + units;
inline constexpr std::size_t headSize = firstOutput + units;

constexpr std::size_t rowAt(std::size_t feature) { return feature * width; }
constexpr std::size_t headAt(std::size_t turn) { return rowAt(features::count) + turn * headSize; }
inline constexpr std::size_t weightCount = headAt(heads);

/// The integer that stands for a weight of 1, and the bound on any weight's size.
inline constexpr int one = 512;
inline constexpr int weightLimit = 2048;

/// In source code, a weight plus `weightLimit` is two of these digits.
inline constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace layout

/// The text of the shipped weights, in pieces. The trainer writes Weights.cpp, which holds it.
std::span<const std::string_view> shippedWeights();

/// A move at first sight.
struct Glance {
  std::uint8_t square;
  Rating rating;
  std::optional<Value> proven;  // if it ends the game, or lets the reply win it
};

using Glances = std::array<Glance, Ultimate::shape.squares()>;

struct Network {
  Network() = default;
  explicit Network(std::span<const std::string_view> text);

  /// Read on first use.
  static const Network& shipped();

  /// Scores every move of a game that goes on, and returns the part of `room` that it filled.
  std::span<Glance> glanceAtMoves(const Ultimate& position, Glances& room) const;

  alignas(64) std::array<std::int16_t, layout::weightCount> weights{};
};

}  // namespace tictactoe
