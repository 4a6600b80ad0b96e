// Settings and matches as JSON: the form that they have in the library, in an export and in an old
// save. A bad field costs only that field.
#pragma once

#include <nlohmann/json.hpp>

#include "tictactoe/library/Library.h"

namespace tictactoe::library {

using Json = nlohmann::json;

/// Fields that could not be read, each as a path such as "/names/x".
using BadFields = std::vector<std::string>;

/// Nothing if the text is not JSON, or nests deeper than anything that is stored.
std::optional<Json> parseJson(std::string_view text);
std::string textOf(const Json& json);

Json toJson(const Preferences& preferences);
Json toJson(const Record& record);
Json toJson(const MatchLog& log);

/// A field that format 1 did not have may be missing, and is not bad for that.
Preferences readPreferences(const Json& json, BadFields& bad);
Record readOldRecord(const Json& json, BadFields& bad);
/// The match as far as its moves are legal. Without its board there is no reading them.
std::optional<Match> readMatch(const Json& json, BadFields& bad);

/// A letter for each move's author.
std::string authorsOf(std::span<const Move> moves);
/// Plays a move as its letter in `authors` says, or else as the player in the seat.
std::optional<Refusal> replayMove(TicTacToe& game, Square square, std::string_view authors);

}  // namespace tictactoe::library
