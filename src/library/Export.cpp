// Prints the whole library as JSON, a game a line, so that memory stays flat.
#include <fmt/chrono.h>

#include <utility>

#include "Json.h"
#include "Keeper.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe::library {
namespace {

std::string inIso8601(Date date) {
  using namespace std::chrono;
  const auto day = floor<days>(date);
  const year_month_day calendar(day);
  return fmt::format("{:04}-{:02}-{:02}T{:%T}Z", int{calendar.year()}, unsigned{calendar.month()},
                     unsigned{calendar.day()}, floor<seconds>(date - day));
}

Json exported(const PastGame& past) {
  const TicTacToe& game = past.game;
  Json json{{"variant", idOf(game.variant())},    {"first", idOf(game.history().at(0).toMove())},
            {"authors", authorsOf(game.moves())}, {"result", idOf(game.position().outcome())},
            {"assisted", game.isAssisted()},      {"counted", past.counted},
            {"ended", inIso8601(past.ended)}};
  for (const Side side : sides) {
    json["players"][idOf(side)] = idOf(game.player(side));
    json["names"][idOf(side)] = past.names[side];
    if (game.player(side) == Level::Adaptive) json["strength"] = game.strength();
  }
  for (const Move move : game.moves()) {
    json["moves"].push_back(numberOf(move.square, game.position().shape()));
  }
  return json;
}

}  // namespace

bool Library::exportTo(std::ostream& out) const {
  out << "{\n\"record\": " << textOf(toJson(record()))
      << ",\n\"preferences\": " << textOf(toJson(preferences()))
      << ",\n\"progress\": " << textOf(progressUnder("")) << ",\n\"waiting\": [";
  const char* separator = "\n";
  for (const WaitingMatch& each : waiting()) {
    out << std::exchange(separator, ",\n") << textOf(toJson(each.match.log()));
  }
  out << "],\n\"games\": [";
  separator = "\n";
  GameId printed = 0;
  const GameId count = gameCount();
  for (GameId id = 1; id <= count && out; ++id) {
    const auto past = game(id);
    if (!past) continue;
    out << std::exchange(separator, ",\n") << textOf(exported(*past));
    ++printed;
  }
  out << "]\n}\n";
  return printed == count && keeper_->hasSeenAll();
}

}  // namespace tictactoe::library
