// What the library's tests share: a window without its screens, and a look at the export.
#pragma once

#include <nlohmann/json.hpp>

#include "support/Catch.h"
#include "support/Games.h"
#include "support/Scratch.h"
#include "tictactoe/library/Library.h"

namespace support {

using library::Library;

inline MatchPlan against(Level level, MatchLength games = 1, Variant variant = Variant::Classic) {
  return {{variant, {{human, level}}}, First::X, games, 1};
}

/// A match on show, kept after every change as the screens do.
struct Sitting {
  Sitting(Library& itsLibrary, const MatchPlan& plan)
      : library(itsLibrary), id(Library::newMatchId()), match(plan) {
    keep();
  }
  Sitting(Library& itsLibrary, library::WaitingMatch waiting)
      : library(itsLibrary), id(std::move(waiting.id)), match(std::move(waiting.match)) {
    keep();
  }
  /// Continues the latest match.
  explicit Sitting(Library& itsLibrary) : Sitting(itsLibrary, itsLibrary.latestWaiting().value()) {}

  void keep() { library.keep(id, match); }

  /// Plays for both sides, and starts the next game first if this one is over.
  Sitting& play(const std::string& moves) {
    if (match.game().isOver()) match.nextGame();
    std::istringstream words(moves);
    for (std::string word; words >> word;) {
      keep();
      match.game().play(parseMove(word, match.game().position()).square.value());
    }
    keep();
    library.flush();
    return *this;
  }

  Sitting& undo() {
    match.game().undo();
    keep();
    return *this;
  }

  Library& library;
  library::MatchId id;
  Match match;
};

inline constexpr const char* xWins = "1 4 2 5 3";
inline constexpr const char* oWins = "1 4 2 5 9 6";
inline constexpr const char* tie = "5 1 9 3 2 8 4 6 7";

inline library::Tally tallyOf(const Library& library, Level level) {
  return library.record()[Variant::Classic][level];
}

/// The game on the board of each waiting match, latest first.
inline std::vector<std::string> waitingIn(const Library& library) {
  std::vector<std::string> games;
  for (const auto& each : library.waiting()) games.push_back(toText(each.match.game().history()));
  return games;
}

inline nlohmann::json exportOf(const Library& library) {
  std::ostringstream out;
  library.exportTo(out);
  return nlohmann::json::parse(out.str());
}

using Texts = std::vector<std::string>;

}  // namespace support
