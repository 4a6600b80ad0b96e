// The name of each choice, as the menu shows it and as the command line and saved state spell it.
#pragma once

#include <string>
#include <string_view>

#include "tictactoe/game/Setup.h"

namespace tictactoe {

constexpr char letter(Side side) { return side == Side::X ? 'X' : 'O'; }

/// An enum's names, in the order of its values.
template <class Enum>
inline constexpr auto namesOf = nullptr;

template <>
inline constexpr std::array namesOf<Side>{"X", "O"};
template <>
inline constexpr std::array namesOf<First>{"X", "O", "Alternate"};
template <>
inline constexpr std::array namesOf<Level>{"Easy", "Medium", "Hard", "Expert"};
template <>
inline constexpr std::array namesOf<Variant>{"Classic", "Vanishing", "Big", "Ultimate"};

/// Each variant's rule in a line, and then in full.
struct RuleText {
  const char* summary;
  std::array<const char*, 3> details;
};

inline constexpr PerVariant<RuleText> ruleOf{{{
    {"Three in a row wins",
     {"Take turns to mark a free square.", "Three in a row, column or diagonal wins.",
      "A full board with no line is a tie."}},
    {"Keep three marks: your oldest one leaves",
     {"Three in a row wins, but each side keeps three marks.",
      "Place a fourth, and your oldest (the faded one) leaves.",
      "The same position for the third time is a tie."}},
    {"Four in a row wins",
     {"Take turns to mark a free square.", "Four or more in a row, column or diagonal wins.",
      "A full board with no line is a tie."}},
    {"Your square picks your opponent's board",
     {"Win three small boards in a row.", "The square that you play picks your opponent's board.",
      "If that board is won or full, they may play anywhere."}},
}}};

template <class Enum>
std::string nameOf(Enum value) {
  return namesOf<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr auto valuesOf() {
  std::array<Enum, namesOf<Enum>.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}

/// Without the spaces and line ends around it.
std::string_view trimmed(std::string_view text);

/// Trimmed and in lower case: the form in which words are compared.
std::string folded(std::string_view text);

template <class Enum>
std::optional<Enum> parseName(std::string_view text) {
  for (const Enum value : valuesOf<Enum>()) {
    if (folded(text) == folded(nameOf(value))) return value;
  }
  return {};
}

std::string nameOf(Player player);
std::optional<Player> parsePlayer(std::string_view text);

}  // namespace tictactoe
