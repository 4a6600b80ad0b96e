#include "Tables.h"

#include "tictactoe/game/Notation.h"

namespace tictactoe::library {
namespace {

constexpr std::int64_t format = 2;  // format 1 was state.json

// docs/library.md describes each column.
constexpr const char* schema = R"(
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE progress (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE imports (file TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE waiting (
  match INTEGER, state TEXT, line INTEGER, number INTEGER, moves TEXT, played INTEGER,
  UNIQUE (match, state));
CREATE INDEX waiting_by_time ON waiting (played);
CREATE TABLE games (
  id INTEGER PRIMARY KEY, line INTEGER, number INTEGER,
  variant TEXT, x TEXT, o TEXT, x_name TEXT, o_name TEXT, strength INTEGER,
  first TEXT, moves TEXT, authors TEXT, result TEXT,
  assisted INTEGER, counted INTEGER, ended INTEGER);
CREATE INDEX games_by_line ON games (line, number);
CREATE TABLE record (
  variant TEXT, level TEXT, wins INTEGER, ties INTEGER, losses INTEGER,
  PRIMARY KEY (variant, level)) WITHOUT ROWID;
PRAGMA user_version = 2;
)";

std::string movesOf(const TicTacToe& game) {
  return toText(game.history().moves(), game.position().shape());
}

std::int64_t lineOf(const MatchId& id, const MatchLog& log) {
  std::int64_t line = id.match;
  for (const auto& moves : std::span(log.games).first(log.games.size() - 1)) {
    line = lineAfter(line, moves);
  }
  return line;
}

Date dateAt(const Query& row, int column) { return Date(Date::duration(row.number(column))); }

std::uint64_t countAt(const Query& row, int column) {
  return static_cast<std::uint64_t>(std::max<std::int64_t>(row.number(column), 0));
}

}  // namespace

bool hasTables(Database& database) {
  const auto version = [&] { return database.number("PRAGMA user_version"); };
  if (version() == format) return true;
  if (version() > format) {
    throw Trouble(Trouble::Kind::Other, "the library is from a newer version");
  }
  if (database.number("SELECT count(*) FROM sqlite_master") == 0) return false;
  if (version() == format) return true;  // another window has just made them
  throw Trouble(Trouble::Kind::Damaged, "the file is not a library");
}

void createTables(Database& database) { database.runScript(schema); }

std::int64_t lineAfter(std::int64_t line, std::span<const Move> game) {
  auto mixed = static_cast<Seed>(line);
  for (const Move move : game) mixed = branch(mixed, move.square);
  return static_cast<std::int64_t>(mixed);
}

Snapshot::Snapshot(MatchId itsId, const Match& match, Date itsTime)
    : id(std::move(itsId)),
      line(lineOf(id, match.log())),
      gameNumber(match.gameNumber()),
      moves(movesOf(match.game())),
      time(itsTime) {}

void addWaiting(Database& database, const Snapshot& now) {
  database.run("INSERT OR REPLACE INTO waiting VALUES (?, ?, ?, ?, ?, ?)", now.id.match,
               now.id.state, now.line, now.gameNumber, now.moves,
               now.time.time_since_epoch().count());
}

bool removeWaiting(Database& database, const MatchId& id) {
  return database.run("DELETE FROM waiting WHERE match = ? AND state = ?", id.match, id.state);
}

bool holdsMoves(Database& database, const Snapshot& now) {
  return database.number(R"(
      SELECT count(*) FROM (SELECT moves FROM games WHERE line = ?1 AND number = ?2
                  UNION ALL SELECT moves FROM waiting WHERE line = ?1 AND number = ?2)
      WHERE ?3 = '' OR moves = ?3 OR moves LIKE ?3 || ' %')",
                         now.line, now.gameNumber, now.moves) > 0;
}

std::vector<WaitingMatch> readWaiting(Query rows) {
  std::vector<WaitingMatch> found;
  while (rows.next()) {
    BadFields ignored;
    if (auto match = readMatch(parseJson(rows.text(1)).value_or(Json()), ignored)) {
      found.push_back({{rows.number(0), rows.text(1)}, std::move(*match), dateAt(rows, 2)});
    }
  }
  return found;
}

void addGame(Database& database, std::int64_t line, std::uint64_t number, const PastGame& past) {
  const TicTacToe& game = past.game;
  const Variant variant = game.variant();
  const Outcome result = game.position().outcome();
  const std::string moves = movesOf(game);
  bool counted = past.counted;
  Query earlier =
      database.query("SELECT moves FROM games WHERE line = ? AND number = ?", line, number);
  while (earlier.next()) {
    if (earlier.text(0) == moves) return;
    counted = false;
  }
  database.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", line,
               number, idOf(variant), idOf(game.player(Side::X)), idOf(game.player(Side::O)),
               past.names[Side::X], past.names[Side::O], game.strength(),
               idOf(game.history().at(0).toMove()), moves, authorsOf(game.moves()), idOf(result),
               game.isAssisted(), counted, past.ended.time_since_epoch().count());
  if (!counted) return;
  const Side person = game.loneHuman().value();
  Tally tally;
  ++(!isWin(result) ? tally.ties : (winnerOf(result) == person ? tally.wins : tally.losses));
  addToRecord(database, variant, game.player(other(person)).value(), tally);
}

std::optional<PastGame> readGame(Database& database, GameId id) {
  Query row = database.query(R"(
      SELECT variant, x, o, first, moves, authors, strength, assisted, x_name, o_name, ended, counted
      FROM games WHERE id = ?)",
                             id);
  if (!row.next()) return {};
  const auto variant = parseName<Variant>(row.text(0));
  const auto x = parsePlayer(row.text(1));
  const auto o = parsePlayer(row.text(2));
  const auto first = parseName<Side>(row.text(3));
  if (!variant || !x || !o || !first) return {};
  const auto history = parseGame(row.text(4), *variant, *first).game;
  if (!history || !history->now().isOver()) return {};

  const auto strength =
      static_cast<Strength>(std::min<std::uint64_t>(countAt(row, 6), fullStrength));
  TicTacToe game({*variant, {{*x, *o}}, defaultSimulations, strength}, *first, id);
  if (row.number(7) != 0) game.markAssisted();
  const std::string authors = row.text(5);
  for (const Square square : history->moves()) replayMove(game, square, authors);
  return PastGame{game, {{row.text(8), row.text(9)}}, dateAt(row, 10), row.number(11) != 0};
}

// The totals change only in the transaction that files a game, so they cannot drift from the games,
// and reading them costs the same however many there are.
void addToRecord(Database& database, Variant variant, Level level, const Tally& tally) {
  database.run(R"(
      INSERT INTO record VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (variant, level)
      DO UPDATE SET wins = wins + ?3, ties = ties + ?4, losses = losses + ?5)",
               idOf(variant), idOf(level), tally.wins, tally.ties, tally.losses);
}

Record readRecord(Database& database) {
  Record record;
  Query rows = database.query("SELECT variant, level, wins, ties, losses FROM record");
  while (rows.next()) {
    const auto variant = parseName<Variant>(rows.text(0));
    const auto level = parseName<Level>(rows.text(1));
    if (!variant || !level) continue;
    record[*variant][*level] = {countAt(rows, 2), countAt(rows, 3), countAt(rows, 4)};
  }
  return record;
}

void writeSettings(Database& database, const Preferences& before, const Preferences& after) {
  const Json old = toJson(before).flatten();
  const Json settings = toJson(after).flatten();
  for (const auto& [key, value] : settings.items()) {
    if (value == old.at(key)) continue;
    database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, textOf(value));
  }
}

Preferences readSettings(Database& database, BadFields& bad) {
  Json settings = toJson(Preferences()).flatten();
  Query rows = database.query("SELECT key, value FROM settings");
  while (rows.next()) {
    const std::string key = rows.text(0);
    if (!settings.contains(key)) continue;  // a later version's
    if (const auto value = parseJson(rows.text(1)); value && value->is_primitive()) {
      settings[key] = *value;
    } else {
      bad.push_back(key);
    }
  }
  return readPreferences(settings.unflatten(), bad);
}

}  // namespace tictactoe::library
