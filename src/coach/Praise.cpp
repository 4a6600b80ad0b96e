// What is said when a game ends. The past tense suits a name and "You" alike.
#include <fmt/format.h>

#include "Sentences.h"
#include "Study.h"
#include "tictactoe/game/Names.h"

namespace tictactoe::coach {
namespace {

std::string ofTie(const History& game) {
  if (game.now().canRepeat()) return "The same position came up three times";
  if (game.now().shape().nested()) return "Nobody got three boards in a row";
  return "Every line was blocked";
}

const char* ofWin(const History& game) {
  if (game.now().shape().nested()) return "{name} completed {line}";
  const Lines threats = grid::unstoppableLines(game.at(game.length() - 2));
  if (threats.empty()) return "{name} spotted the win on {line}";
  if (game.now().canRepeat()) return "{name} struck just as the block left {line}";
  return grid::isOpenThree(threats) ? "{name} made three with both ends open"
                                    : "{name} made two lines at once";
}

}  // namespace

std::string praise(const TicTacToe& finished, const PerSide<std::string>& names) {
  const Position& end = finished.position();
  if (!isWin(end.outcome())) return ofTie(finished.history());
  const bool byChance = finished.moves().back().author == Author::Clock;
  return fmt::format(
      fmt::runtime(byChance ? "The clock's move completed {line}" : ofWin(finished.history())),
      fmt::arg("name", names[winnerOf(end.outcome())]),
      fmt::arg("line", lineName(end.winningLines().front(), end.shape())));
}

}  // namespace tictactoe::coach
