// The words for each choice: a stable id for the command line and storage, and a label to show.
#pragma once

#include <string>
#include <string_view>

#include "tictactoe/game/Setup.h"

namespace tictactoe {

constexpr char letter(Side side) { return side == Side::X ? 'X' : 'O'; }

struct Name {
  const char* id;  // stored and typed, so it never changes
  const char* label;
};

/// An enum's names, in the order of its values.
template <class Enum>
inline constexpr auto nameTable = nullptr;

template <>
inline constexpr std::array nameTable<Side>{Name{"x", "X"}, Name{"o", "O"}};
template <>
inline constexpr std::array nameTable<First>{Name{"x", "X"}, Name{"o", "O"},
                                             Name{"alternate", "Alternate"},
                                             Name{"alternate-o", "Alternate, from O"}};
template <>
inline constexpr std::array nameTable<Level>{Name{"easy", "Easy"}, Name{"medium", "Medium"},
                                             Name{"hard", "Hard"}, Name{"expert", "Expert"},
                                             Name{"adaptive", "Adaptive"}};
template <>
inline constexpr std::array nameTable<Variant>{Name{"classic", "Classic"},
                                               Name{"vanishing", "Vanishing"}, Name{"big", "Big"},
                                               Name{"ultimate", "Ultimate"}};
template <>
inline constexpr std::array nameTable<Outcome>{Name{"x", "X wins"}, Name{"o", "O wins"},
                                               Name{"tie", "Tie"}, Name{"ongoing", "Unfinished"}};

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
      "Place a fourth, and your oldest (the small one) leaves.",
      "The same position for the third time is a tie."}},
    {"Four in a row wins",
     {"Take turns to mark a free square.", "Four or more in a row, column or diagonal wins.",
      "A full board with no line is a tie."}},
    {"Your square picks your opponent's board",
     {"Win three small boards in a row.", "The square that you play picks your opponent's board.",
      "If that board is won or full, they may play anywhere."}},
}}};

template <class Enum>
std::string idOf(Enum value) {
  return nameTable<Enum>.at(static_cast<std::size_t>(value)).id;
}

template <class Enum>
std::string labelOf(Enum value) {
  return nameTable<Enum>.at(static_cast<std::size_t>(value)).label;
}

template <class Enum>
constexpr auto valuesOf() {
  std::array<Enum, nameTable<Enum>.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}

template <class Enum>
std::vector<std::string> labelsOf() {
  std::vector<std::string> labels;
  labels.reserve(nameTable<Enum>.size());
  for (const Name& name : nameTable<Enum>) labels.emplace_back(name.label);
  return labels;
}

/// Without the spaces and line ends around it.
std::string_view trimmed(std::string_view text);

/// Trimmed and in lower case: the form in which words are compared.
std::string folded(std::string_view text);

/// Short and plain enough to stand in a sentence, wherever it came from.
std::string quotable(std::string_view text, std::size_t longest);

/// The value with this id, however it is spaced or capitalised.
template <class Enum>
std::optional<Enum> parseName(std::string_view text) {
  for (const Enum value : valuesOf<Enum>()) {
    if (folded(text) == idOf(value)) return value;
  }
  return {};
}

std::string idOf(Player player);
std::string labelOf(Player player);
std::optional<Player> parsePlayer(std::string_view text);

}  // namespace tictactoe
