// The library's tables, and how matches, games and settings go into them and come out again.
#pragma once

#include "Database.h"
#include "Json.h"

namespace tictactoe::library {

/// Whether the tables exist. Throws `Trouble` if a newer version made them.
bool hasTables(Database& database);
void createTables(Database& database);

/// A line is a match's id mixed with its earlier games, so that two windows that have played one
/// game differently are in different lines from then on.
std::int64_t lineAfter(std::int64_t line, std::span<const Move> game);

/// A match at one moment, ready to be stored on another thread.
struct Snapshot {
  Snapshot(MatchId itsId, const Match& match, Date itsTime);

  MatchId id;
  std::int64_t line;
  std::uint64_t gameNumber;
  std::string moves;  // of the game on the board
  Date time;
};

void addWaiting(Database& database, const Snapshot& now);
/// Tells whether it was still there.
bool removeWaiting(Database& database, const MatchId& id);
/// Whether the library holds these moves already, as the start of a waiting or finished game.
bool holdsMoves(Database& database, const Snapshot& now);
/// Reads rows of `match, state, played`, and leaves out any that is not a match.
std::vector<WaitingMatch> readWaiting(Query rows);

/// Only a game's first result can count, and the same moves are filed once.
void addGame(Database& database, std::int64_t line, std::uint64_t number, const PastGame& past);
std::optional<PastGame> readGame(Database& database, GameId id);

void addToRecord(Database& database, Variant variant, Level level, const Tally& tally);
Record readRecord(Database& database);

/// Writes each setting that differs.
void writeSettings(Database& database, const Preferences& before, const Preferences& after);
Preferences readSettings(Database& database, BadFields& bad);

}  // namespace tictactoe::library
