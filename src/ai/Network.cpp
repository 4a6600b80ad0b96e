#include "Network.h"

#include <cstdlib>

namespace tictactoe {
namespace {

using namespace layout;

// The loops here have fixed lengths and 16-bit elements, so that compilers vectorise them.
using Sums = std::array<std::int16_t, width>;

Sums sumOfRows(const Network& network, const features::List& list) {
  Sums sums{};
  list.forEach([&](unsigned feature) {
    const std::int16_t* row = &network.weights[rowAt(feature)];
    for (std::size_t i = 0; i < width; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
  });
  return sums;
}

/// Squeezes any number, in units of `one`, to between the two certainties.
Rating squashed(int output) {
  const std::int64_t size = std::abs(output);
  const std::int64_t odds = size * (one + size);
  const auto rating = static_cast<int>(certain * odds / (std::int64_t{one} * one + odds));
  return static_cast<Rating>(output < 0 ? -rating : rating);
}

/// How well the side to move stands, given the sums of its position's features in two parts.
Rating ratingOfSums(const Sums& some, const Sums& rest, const std::int16_t* head) {
  Sums squares;
  for (std::size_t i = 0; i < width; ++i) {
    const auto sum = static_cast<std::int16_t>(some[i] + rest[i]);
    const auto held = static_cast<std::int16_t>(std::clamp<std::int16_t>(sum, 0, one) * 16);
    squares[i] = static_cast<std::int16_t>(held * held >> 16);  // in which 1 is 2 * one
  }
  std::array<int, units> totals{};
  for (std::size_t i = 0; i < width; ++i) {
    for (std::size_t unit = 0; unit < units; ++unit) {
      totals[unit] += squares[i] * head[unit * width + i];
    }
  }
  std::int64_t output = 0;
  for (std::size_t unit = 0; unit < units; ++unit) {
    const int total = (totals[unit] >> 10) + head[firstBias + unit];
    output += std::int64_t{unit == 0 ? total : std::max(total, 0)} * head[firstOutput + unit];
  }
  return squashed(static_cast<int>(output / one));
}

std::optional<Value> plainValueOfMoveTo(const Ultimate& next) {
  if (next.outcome() != Outcome::Ongoing) return isWin(next.outcome()) ? winInPlies(1) : Value{0};
  if (next.canWinNow()) return lossInPlies(2);
  return {};
}

std::size_t glance(const Network& network, const Ultimate& position, Glances& room) {
  const Side replier = other(position.toMove());
  std::size_t count = 0;
  forEachBit(position.boardsInPlay(), [&](unsigned board) {
    // The moves in one board share the sums of the other boards' squares.
    features::List unchanged;
    forEachBit(position.openBoards() ^ bit(board), [&](unsigned elsewhere) {
      features::addSquares(unchanged, position, replier, elsewhere);
    });
    const Sums shared = sumOfRows(network, unchanged);

    forEachBit(position.freeIn(board), [&](unsigned place) {
      const Square square = Ultimate::shape.squareAt(board, place);
      Ultimate next = position;
      next.play(square);
      if (const auto value = plainValueOfMoveTo(next)) {
        room[count++] = {static_cast<std::uint8_t>(square), ratingOf(*value), value};
        return;
      }
      features::List changed;
      features::addSquares(changed, next, replier, board);
      features::addBoardsAndMoves(changed, next);
      const Rating theirs = ratingOfSums(shared, sumOfRows(network, changed),
                                         &network.weights[headAt(features::turnOf(next))]);
      room[count++] = {static_cast<std::uint8_t>(square), static_cast<Rating>(-theirs), {}};
    });
  });
  return count;
}

// GCC for Windows does not align the stack as AVX2 needs.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define TICTACTOE_AVX2

/// The same code, compiled a second time for wider vectors.
[[gnu::target("avx2"), gnu::flatten]] std::size_t glanceWithAvx2(const Network& network,
                                                                 const Ultimate& position,
                                                                 Glances& room) {
  return glance(network, position, room);
}
#endif

}  // namespace

Network::Network(std::span<const std::string_view> text) {
  std::array<int, 128> valueOf{};
  for (int value = 0; const char digit : digits) {
    valueOf[static_cast<unsigned char>(digit)] = value++;
  }
  std::size_t count = 0;
  for (const std::string_view piece : text) {
    for (std::size_t i = 0; i < piece.size(); i += 2) {
      const int number = valueOf[static_cast<unsigned char>(piece[i])] * 64 +
                         valueOf[static_cast<unsigned char>(piece[i + 1])];
      weights.at(count++) = static_cast<std::int16_t>(number - weightLimit);
    }
  }
}

const Network& Network::shipped() {
  static const Network network(shippedWeights());
  return network;
}

std::span<Glance> Network::glanceAtMoves(const Ultimate& position, Glances& room) const {
#ifdef TICTACTOE_AVX2
  if (__builtin_cpu_supports("avx2")) {
    return std::span(room).first(glanceWithAvx2(*this, position, room));
  }
#endif
  return std::span(room).first(glance(*this, position, room));
}

}  // namespace tictactoe
