// libFuzzer target: any bytes at the prompt either play a legal game or are refused.
#include <sstream>

#include "TicTacToe.h"
#include "tictactoe/game/Names.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace tictactoe;
  if (size == 0) return 0;
  const auto variant = static_cast<Variant>(data[0] & 3);
  // A search for each hint would leave no time for the parser.
  if (!isSolved(variant) && folded({data, size}).find("hint") != std::string::npos) return 0;
  const Player rival = (data[0] & 4) != 0 ? Player(Level::Easy) : human;
  TicTacToe game({variant, {{human, rival}}, 1}, Side::X, 1);
  std::istringstream in(std::string(data + 1, size - 1));
  std::ostringstream out;
  try {
    while (!game.isOver()) game.doMove(in, out);
  } catch (const InputEnded&) {
  } catch (const PlayerQuit&) {
  }
  for (std::size_t ply = 0; ply < game.length(); ++ply) {
    if (!game.history().at(ply).allows(game.history().moves()[ply])) std::abort();
  }
  return 0;
}
