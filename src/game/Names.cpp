#include "tictactoe/game/Names.h"

#include <cctype>

namespace tictactoe {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::string folded(std::string_view text) {
  std::string result(trimmed(text));
  for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return result;
}

std::string quotable(std::string_view text, std::size_t longest) {
  std::string shown;
  for (const char c : text.substr(0, longest)) shown += c < ' ' || c > '~' ? '?' : c;
  return text.size() > longest ? shown + "..." : shown;
}

std::string idOf(Player player) { return player ? idOf(*player) : "human"; }

std::string labelOf(Player player) { return player ? labelOf(*player) : "Human"; }

std::optional<Player> parsePlayer(std::string_view text) {
  if (folded(text) == idOf(human)) return std::make_optional(human);
  if (const Player level = parseName<Level>(text)) return std::make_optional(level);
  return {};
}

}  // namespace tictactoe
