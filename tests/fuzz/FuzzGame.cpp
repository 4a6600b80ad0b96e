// libFuzzer target: any pasted text is a game that reads back the same, or gets a plain sentence.
#include <algorithm>
#include <cstdlib>

#include "tictactoe/game/Notation.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace tictactoe;
  if (size == 0) return 0;
  const ParsedGame parsed = parseGame({data + 1, size - 1}, static_cast<Variant>(data[0] & 3));
  if (parsed.game) {
    const std::string text = toText(*parsed.game);
    if (toText(parseGame(text).game.value()) != text) std::abort();
  } else if (parsed.problem.empty() || parsed.problem.size() > 200 ||
             std::ranges::any_of(parsed.problem, [](char c) { return c < ' ' || c > '~'; })) {
    std::abort();
  }
  return 0;
}
