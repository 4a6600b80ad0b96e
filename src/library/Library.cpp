#include "tictactoe/library/Library.h"

#include <utility>

#include "Import.h"
#include "Keeper.h"

namespace tictactoe::library {
namespace {

Date now() { return std::chrono::floor<Date::duration>(std::chrono::system_clock::now()); }

bool hasPersonsMove(const MatchLog& log) {
  const auto isPersons = [](Move move) {
    return move.author == Author::Person || move.author == Author::Hint;
  };
  return std::ranges::any_of(
      log.games, [&](const auto& moves) { return std::ranges::any_of(moves, isPersons); });
}

std::optional<WaitingMatch> firstOf(std::vector<WaitingMatch> matches) {
  if (matches.empty()) return {};
  return std::move(matches.front());
}

}  // namespace

Library::Library(std::unique_ptr<Keeper> keeper) : keeper_(std::move(keeper)) {
  BadFields bad;
  preferences_ = keeper_->read([&](Database& database) { return readSettings(database, bad); });
  if (!bad.empty()) keeper_->say("Could not read " + listed(bad) + " among the settings");
}

Library::Library(const std::optional<std::filesystem::path>& folder, std::function<void()> wake)
    : Library(std::make_unique<Keeper>(folder, std::move(wake))) {
  if (!folder) keeper_->say("Cannot save: there is no home folder");
}

Library Library::inMemory() { return Library(std::make_unique<Keeper>(std::nullopt, nullptr)); }

Library::~Library() = default;

std::optional<std::string> Library::takeNotice() { return keeper_->takeNotice(); }

bool Library::flush() { return keeper_->flush(); }

void Library::save(const Preferences& preferences) {
  if (preferences == preferences_) return;
  keeper_->change([before = preferences_, preferences](Database& database) {
    writeSettings(database, before, preferences);
  });
  preferences_ = preferences;
}

// Chance keeps windows from choosing the same number, with no need to ask the file.
MatchId Library::newMatchId() { return {static_cast<std::int64_t>(freshSeed() | 1U)}; }

// A window replaces the state that it last saw with its own. If that state is gone, another window
// has played on from it. Moves that the other did not make then wait as a second line of the match.
void Library::keep(MatchId& id, const Match& match) {
  const TicTacToe& game = match.game();
  if (game.humans() == 0) return;
  const MatchLog log = match.log();
  if (id.state.empty() && !hasPersonsMove(log)) return;
  const MatchId before = std::exchange(id, {id.match, textOf(toJson(log))});
  if (id == before) return;

  const Snapshot after(id, match, now());
  std::optional<PastGame> finished;
  if (game.isOver()) finished = PastGame{game, log.plan.names, after.time, game.counts()};
  keeper_->change([before, after, finished, waits = !match.isOver()](Database& database) {
    const bool isNews = removeWaiting(database, before) || !holdsMoves(database, after);
    if (waits && isNews) addWaiting(database, after);
    if (finished) addGame(database, after.line, after.gameNumber, *finished);
  });
}

std::size_t Library::waitingCount() const {
  return keeper_->read([](Database& database) {
    return static_cast<std::size_t>(database.number("SELECT count(*) FROM waiting"));
  });
}

std::vector<WaitingMatch> Library::waiting(std::size_t first, std::size_t count) const {
  return keeper_->read([&](Database& database) {
    return readWaiting(database.query(R"(
        SELECT match, state, played FROM waiting
        ORDER BY played DESC, rowid DESC LIMIT ? OFFSET ?)",
                                      std::min<std::size_t>(count, INT32_MAX), first));
  });
}

std::optional<WaitingMatch> Library::latestWaiting() const {
  for (std::size_t skipped = 0, count = waitingCount(); skipped < count; ++skipped) {
    if (auto readable = firstOf(waiting(skipped, 1))) return readable;
  }
  return {};
}

std::optional<WaitingMatch> Library::find(const MatchId& id) const {
  return firstOf(keeper_->read([&](Database& database) {
    return readWaiting(database.query(R"(
        SELECT match, state, played FROM waiting WHERE match = ?
        ORDER BY state = ? DESC, played DESC, rowid DESC LIMIT 1)",
                                      id.match, id.state));
  }));
}

void Library::remove(const MatchId& id) {
  keeper_->change([id](Database& database) { removeWaiting(database, id); });
}

void Library::restore(const WaitingMatch& removed) {
  keeper_->change([snapshot = Snapshot(removed.id, removed.match, removed.played)](
                      Database& database) { addWaiting(database, snapshot); });
}

GameId Library::gameCount() const {
  return keeper_->read([](Database& database) {
    return static_cast<GameId>(database.number("SELECT max(id) FROM games WHERE id > 0"));
  });
}

std::optional<PastGame> Library::game(GameId id) const {
  return keeper_->read([&](Database& database) { return readGame(database, id); });
}

Record Library::record() const { return keeper_->read(readRecord); }

void Library::resetRecord() {
  keeper_->change([](Database& database) { database.run("DELETE FROM record"); });
}

std::optional<std::string> Library::progress(const std::string& key) const {
  return keeper_->read([&](Database& database) {
    Query row = database.query("SELECT value FROM progress WHERE key = ?", key);
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
  });
}

std::map<std::string, std::string> Library::progressUnder(const std::string& prefix) const {
  return keeper_->read([&](Database& database) {
    std::map<std::string, std::string> found;
    Query rows =
        database.query("SELECT key, value FROM progress WHERE key >= ? ORDER BY key", prefix);
    while (rows.next() && rows.text(0).starts_with(prefix)) found[rows.text(0)] = rows.text(1);
    return found;
  });
}

void Library::setProgress(const std::string& key, const std::optional<std::string>& value) {
  keeper_->change([key, value](Database& database) {
    database.run("DELETE FROM progress WHERE key = ?", key);
    if (value) database.run("INSERT INTO progress VALUES (?, ?)", key, *value);
  });
}

}  // namespace tictactoe::library
