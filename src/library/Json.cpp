#include "Json.h"

#include "tictactoe/game/Notation.h"

namespace tictactoe::library {
namespace {

using Path = Json::json_pointer;
using std::chrono::seconds;

constexpr std::string_view authorLetters = "pchtg";  // in the order of Author; t is for time
/// Beyond any real count, yet safe to add up.
constexpr std::uint64_t maxCount = 1'000'000'000'000'000;

/// The numbers that a field may hold.
struct Range {
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
};

constexpr Range matchLengths{1, maxGames};
constexpr Range moveTimes{1, maxMoveTime.count()};
constexpr Range strengths{0, fullStrength};
constexpr Range counts{0, maxCount};

// Each list below serves for both writing and reading.

void forEachSetting(auto& p, auto field, auto newerField) {
  field("/mode", p.mode);
  field("/variant", p.variant);
  field("/level", p.level);
  field("/side", p.side);
  field("/games", p.games, matchLengths);
  for (const Side side : sides) {
    field("/watched/" + idOf(side), p.watched[side]);
    field("/names/" + idOf(side), p.names[side]);
  }
  field("/muted", p.muted);
  field("/reducedMotion", p.reducedMotion);
  field("/verdicts", p.goodMovesInPractice);
  field("/speed", p.speed);
  field("/window/width", p.window.width);
  field("/window/height", p.window.height);
  newerField("/tour", p.tour);
  newerField("/moveTime", p.moveTime, moveTimes);
  for (const Variant variant : valuesOf<Variant>()) {
    newerField("/strength/" + idOf(variant), p.strength[variant], strengths);
  }
  newerField("/palette", p.palette);
  newerField("/maximised", p.maximised);
  newerField("/fullScreen", p.fullScreen);
}

/// All but the moves and their authors.
void forEachMatchField(auto& log, auto field, auto newerField) {
  auto& plan = log.plan;
  field("/variant", plan.setup.variant);
  field("/simulations", plan.setup.simulations, Range{1, maxSimulations});
  field("/first", plan.first);
  field("/games", plan.games, matchLengths);
  field("/seed", plan.seed);
  for (const Side side : sides) {
    field("/players/" + idOf(side), plan.setup.players[side]);
    field("/before/" + idOf(side), log.before.wins[side], counts);
    newerField("/names/" + idOf(side), plan.names[side]);
  }
  field("/before/ties", log.before.ties, counts);
  field("/assisted", log.assisted);
  newerField("/countedResult", log.countedResult);
  newerField("/strength", plan.setup.strength, strengths);
  newerField("/moveTime", plan.moveTime, moveTimes);
  newerField("/endsWhenDecided", plan.endsWhenDecided);
}

void forEachCount(auto& tally, const std::string& path, auto field) {
  field(path + "/wins", tally.wins, counts);
  field(path + "/ties", tally.ties, counts);
  field(path + "/losses", tally.losses, counts);
}

template <class T>
Json encoded(const T& value) {
  if constexpr (std::is_enum_v<T> || std::same_as<T, Player>) {
    return idOf(value);
  } else if constexpr (requires { value.has_value(); }) {
    return value ? encoded(*value) : Json();
  } else if constexpr (std::same_as<T, seconds>) {
    return value.count();
  } else {
    return value;
  }
}

template <class T>
std::optional<T> decoded(const Json& json, Range range) {
  if constexpr (std::same_as<T, Player>) {
    if (json.is_string()) return parsePlayer(json.get<std::string>());
  } else if constexpr (std::is_enum_v<T>) {
    if (json.is_string()) return parseName<T>(json.get<std::string>());
  } else if constexpr (requires { T().has_value(); }) {
    const T value = decoded<typename T::value_type>(json, range);
    if (value || json.is_null()) return std::make_optional(value);
  } else if constexpr (std::same_as<T, bool>) {
    if (json.is_boolean()) return json.get<bool>();
  } else if constexpr (std::same_as<T, std::string>) {  // always a name
    if (json.is_string() && json.get<T>().size() <= maxNameCharacters * 4) return json.get<T>();
  } else if (json.is_number_unsigned()) {
    const auto number = json.get<std::uint64_t>();
    const bool fits = encoded(static_cast<T>(number)) == json;
    if (fits && number >= range.least && number <= range.most) return static_cast<T>(number);
  }
  return {};
}

struct Writer {
  Json& json;

  void operator()(const std::string& path, const auto& value, Range /*range*/ = {}) const {
    json[Path(path)] = encoded(value);
  }
};

enum class IfMissing : std::uint8_t { Report, Ignore };

struct Reader {
  const Json& json;
  BadFields& bad;
  IfMissing ifMissing = IfMissing::Report;

  template <class T>
  void operator()(const std::string& path, T& value, Range range = {}) const {
    const bool present = json.contains(Path(path));
    if (const auto read = present ? decoded<T>(json.at(Path(path)), range) : std::nullopt) {
      value = *read;
    } else if (present || ifMissing == IfMissing::Report) {
      bad.push_back(path);
    }
  }
};

/// Plays the games that `json` lists, and tells whether all of them were legal.
bool replayGames(Match& match, const Json& json) {
  const Json games = json.value("moves", Json());
  if (!games.is_array() || games.empty()) return false;
  for (std::size_t index = 0; index < games.size(); ++index) {
    if (index > 0 && (!match.game().isOver() || match.isOver())) return false;
    if (index > 0) match.nextGame();
    if (!games[index].is_array()) return false;
    const Path path = Path("/authors") / index;
    const bool hasAuthors = json.contains(path) && json.at(path).is_string();
    const std::string authors = hasAuthors ? json.at(path).get<std::string>() : "";
    for (const Json& number : games[index]) {
      const auto square = squareNumbered(decoded<std::uint64_t>(number, {}).value_or(0),
                                         match.game().position().shape());
      if (!square || replayMove(match.game(), *square, authors)) return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Json> parseJson(std::string_view text) try {
  constexpr int deepest = 8;
  return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    if (depth > deepest) throw std::length_error("too deep");
    return true;
  });
} catch (const std::exception&) {
  return {};
}

std::string textOf(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json toJson(const Preferences& preferences) {
  Json json;
  forEachSetting(preferences, Writer{json}, Writer{json});
  return json;
}

Preferences readPreferences(const Json& json, BadFields& bad) {
  Preferences preferences;
  forEachSetting(preferences, Reader{json, bad}, Reader{json, bad, IfMissing::Ignore});
  return preferences;
}

Json toJson(const Record& record) {
  Json json = Json::object();
  for (const Variant variant : valuesOf<Variant>()) {
    for (const Level level : valuesOf<Level>()) {
      if (record[variant][level] == Tally{}) continue;
      forEachCount(record[variant][level], '/' + idOf(variant) + '/' + idOf(level), Writer{json});
    }
  }
  return json;
}

Record readOldRecord(const Json& json, BadFields& bad) {
  Record record;
  if (!json.is_object()) {
    bad.emplace_back();
    return record;
  }
  for (const auto& [board, levels] : json.items()) {
    const auto variant = parseName<Variant>(board);
    if (!variant || !levels.is_object()) {
      bad.push_back('/' + board);
      continue;
    }
    for (const auto& entry : levels.items()) {
      const std::string path = '/' + board + '/' + entry.key();
      if (const auto level = parseName<Level>(entry.key())) {
        forEachCount(record[*variant][*level], path, Reader{json, bad});
      } else {
        bad.push_back(path);
      }
    }
  }
  return record;
}

Json toJson(const MatchLog& log) {
  Json json;
  forEachMatchField(log, Writer{json}, Writer{json});
  const Shape shape = Position(log.plan.setup.variant).shape();
  for (const auto& moves : log.games) {
    Json& numbers = json["moves"].emplace_back(Json::array());
    for (const Move move : moves) numbers.push_back(numberOf(move.square, shape));
    json["authors"].push_back(authorsOf(moves));
  }
  return json;
}

std::optional<Match> readMatch(const Json& json, BadFields& bad) {
  if (!json.is_object() || !decoded<Variant>(json.value("variant", Json()), {})) {
    bad.emplace_back(json.is_object() ? "/variant" : "");
    return {};
  }
  MatchLog log;
  log.plan.games = endless;
  log.plan.setup.players = {{human, Level::Medium}};
  forEachMatchField(log, Reader{json, bad}, Reader{json, bad, IfMissing::Ignore});
  if (log.plan.games && log.before.games() >= *log.plan.games) {
    bad.emplace_back("/games");
    log.plan.games = endless;
  }

  Match legal(log.plan, log.before);
  if (!replayGames(legal, json)) bad.emplace_back("/moves");
  MatchLog played = legal.log();
  log.before = played.before;
  log.games = std::move(played.games);
  return Match::replay(log);
}

std::string authorsOf(std::span<const Move> moves) {
  std::string letters;
  for (const Move move : moves) letters += authorLetters[static_cast<std::size_t>(move.author)];
  return letters;
}

std::optional<Refusal> replayMove(TicTacToe& game, Square square, std::string_view authors) {
  const std::size_t ply = game.length();
  const auto author = authorLetters.find(ply < authors.size() ? authors[ply] : '?');
  if (author == std::string_view::npos) return game.play(square);
  return game.play(square, static_cast<Author>(author));
}

}  // namespace tictactoe::library
