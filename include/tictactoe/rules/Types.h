// The vocabulary that every variant shares.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tictactoe {

enum class Side : std::uint8_t { X, O };
enum class Outcome : std::uint8_t { XWins, OWins, Tie, Ongoing };
enum class Variant : std::uint8_t { Classic, Vanishing, Big, Ultimate };

/// Why a move cannot be played.
enum class Refusal : std::uint8_t { GameOver, OffBoard, Taken, ClosedBoard, WrongBoard };

/// Counted from 0 in reading order: cell by cell, then within the cell.
using Square = unsigned;

inline constexpr std::array sides{Side::X, Side::O};

constexpr Side other(Side side) { return side == Side::X ? Side::O : Side::X; }
constexpr Outcome winFor(Side side) { return side == Side::X ? Outcome::XWins : Outcome::OWins; }
constexpr bool isWin(Outcome end) { return end == Outcome::XWins || end == Outcome::OWins; }
constexpr Side winnerOf(Outcome win) { return win == Outcome::XWins ? Side::X : Side::O; }

/// An array with a slot for each value of an enum.
template <class Enum, class T, std::size_t Count>
struct EnumArray {
  std::array<T, Count> slots{};

  constexpr T& operator[](Enum key) { return slots[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Enum key) const { return slots[static_cast<std::size_t>(key)]; }
  bool operator==(const EnumArray&) const = default;
};

template <class T>
using PerSide = EnumArray<Side, T, 2>;
template <class T>
using PerVariant = EnumArray<Variant, T, 4>;

/// A board is `size` by `size` cells, each of them `inner` by `inner` squares. A cell is a small
/// board on Ultimate, and a single square elsewhere.
struct Shape {
  unsigned size = 3;
  unsigned inner = 1;

  constexpr bool nested() const { return inner > 1; }
  constexpr unsigned cells() const { return size * size; }
  constexpr unsigned squaresPerCell() const { return inner * inner; }
  constexpr unsigned squares() const { return cells() * squaresPerCell(); }
  constexpr unsigned cellOf(Square square) const { return square / squaresPerCell(); }
  constexpr unsigned placeInCell(Square square) const { return square % squaresPerCell(); }
  constexpr Square squareAt(unsigned cell, unsigned place) const {
    return cell * squaresPerCell() + place;
  }
};

}  // namespace tictactoe
