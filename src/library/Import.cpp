#include "Import.h"

#include <fstream>

namespace tictactoe::library {
namespace {

namespace fs = std::filesystem;

constexpr const char* oldName = "state.json";
/// A real one holds a few kilobytes.
constexpr std::uintmax_t maxOldBytes = 1U << 20U;
/// The same in every window, and never given to a new match.
constexpr std::int64_t oldMatch = 0;

/// Reads one of the save's three parts, and names its bad fields in full.
auto readPart(const Json& save, const std::string& name, BadFields& bad, const auto& read) {
  BadFields inside;
  auto part = read(save.value(name, Json()), inside);
  if (!save.value(name, Json()).is_object()) inside = {""};
  for (const std::string& path : inside) bad.push_back(('/' + name).append(path));
  return part;
}

void importMatch(Database& database, const Match& old, const PerSide<std::string>& names,
                 Date written) {
  MatchLog log = old.log();
  if (old.game().humans() == 2) log.plan.names = names;  // format 1 had them among the settings
  std::uint64_t number = log.before.games();
  std::int64_t line = oldMatch;
  for (const TicTacToe& game : old.latestGames()) {
    const PastGame past{game, log.plan.names, written};  // not counted: the old record has it
    if (game.isOver()) addGame(database, line, ++number, past);
    line = lineAfter(line, game.moves());
  }
  if (!old.isOver()) addWaiting(database, {{oldMatch, textOf(toJson(log))}, old, written});
}

}  // namespace

bool awaitsImport(Database& database, const fs::path& folder) {
  std::error_code missing;
  return fs::exists(folder / oldName, missing) &&
         database.number("SELECT count(*) FROM imports WHERE file = ?", oldName) == 0;
}

std::optional<OldSave> readOldSave(const fs::path& folder) {
  const fs::path file = folder / oldName;
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error || size > maxOldBytes) return {};
  std::string text(size, ' ');
  std::ifstream(file, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size));
  auto json = parseJson(text);
  if (!json || !json->is_object()) return {};
  if (const Json version = json->value("version", Json()); version.is_number() && version > 1) {
    return {};
  }
  // Going by the file's age needs no conversion between clocks, which not every compiler has.
  const auto age = fs::file_time_type::clock::now() - fs::last_write_time(file, error);
  const Date written = std::chrono::floor<Date::duration>(std::chrono::system_clock::now()) -
                       std::chrono::floor<Date::duration>(age);
  return OldSave{std::move(*json), written};
}

BadFields importOldSave(Database& database, const OldSave& save) {
  BadFields bad;
  database.run("INSERT INTO imports VALUES (?)", oldName);

  const Preferences preferences = readPart(save.json, "preferences", bad, readPreferences);
  writeSettings(database, {}, preferences);

  const Record record = readPart(save.json, "record", bad, readOldRecord);
  for (const Variant variant : valuesOf<Variant>()) {
    for (const Level level : valuesOf<Level>()) {
      const Tally& tally = record[variant][level];
      if (tally != Tally{}) addToRecord(database, variant, level, tally);
    }
  }

  if (save.json.contains("match") && save.json.at("match").is_null()) return bad;
  if (const auto match = readPart(save.json, "match", bad, readMatch)) {
    importMatch(database, *match, preferences.names, save.written);
  }
  return bad;
}

std::string listed(const BadFields& bad) {
  constexpr std::size_t mostNamed = 3;
  constexpr std::size_t longestName = 40;
  std::string list;
  for (std::size_t index = 0; index < std::min(bad.size(), mostNamed); ++index) {
    if (index > 0) list += index + 1 == bad.size() ? " and " : ", ";
    list += quotable(bad[index].substr(1), longestName);
  }
  std::ranges::replace(list, '/', '.');
  if (bad.size() > mostNamed) list += " and " + std::to_string(bad.size() - mostNamed) + " more";
  return list;
}

}  // namespace tictactoe::library
