#include "tictactoe/library/SavedState.h"

#include <nlohmann/json.hpp>

#include "tictactoe/game/Notation.h"

namespace tictactoe {
namespace {

using Json = nlohmann::json;

constexpr std::uint64_t formatVersion = 1;

/// Beyond any real count, yet safe to add up.
constexpr std::uint64_t maxCount = 1'000'000'000'000'000;

template <class T>
std::string word(T value) {
  return idOf(value);
}

template <class T>
T orDamaged(std::optional<T> value) {
  if (!value) throw DamagedState("a value is not one of those allowed");
  return *value;
}

template <class Enum>
Enum named(const Json& json) {
  return orDamaged(parseName<Enum>(json.get<std::string>()));
}

/// The library alone would wrap a negative number and truncate a fraction.
template <class T>
T whole(const Json& json, std::uint64_t least = 0,
        std::uint64_t most = std::numeric_limits<T>::max()) {
  if (!json.is_number_unsigned() || json.get<std::uint64_t>() < least ||
      json.get<std::uint64_t>() > most) {
    throw DamagedState("a number is out of range");
  }
  return json.get<T>();
}

const Json& list(const Json& json) {
  if (!json.is_array()) throw DamagedState("a list is missing");
  return json;
}

Json write(MatchLength games) { return games ? Json(*games) : Json(); }

MatchLength readLength(const Json& json) {
  return json.is_null() ? endless : whole<std::uint32_t>(json, 1, maxGames);
}

Json write(const Preferences& p) {
  return {{"mode", word(p.mode)},
          {"variant", word(p.variant)},
          {"level", word(p.level)},
          {"side", word(p.side)},
          {"watched", {{"x", word(p.watched[Side::X])}, {"o", word(p.watched[Side::O])}}},
          {"games", write(p.games)},
          {"names", {{"x", p.names[Side::X]}, {"o", p.names[Side::O]}}},
          {"muted", p.muted},
          {"reducedMotion", p.reducedMotion},
          {"verdicts", p.verdicts},
          {"speed", word(p.speed)},
          {"window", {{"width", p.window.width}, {"height", p.window.height}}}};
}

Preferences readPreferences(const Json& json) {
  Preferences p;
  p.mode = named<Mode>(json.at("mode"));
  p.variant = named<Variant>(json.at("variant"));
  p.level = named<Level>(json.at("level"));
  p.side = named<Side>(json.at("side"));
  p.games = readLength(json.at("games"));
  for (const Side side : sides) {
    p.watched[side] = named<Level>(json.at("watched").at(word(side)));
    json.at("names").at(word(side)).get_to(p.names[side]);
    if (p.names[side].size() > maxNameCharacters * 4) throw DamagedState("a name is too long");
  }
  json.at("muted").get_to(p.muted);
  json.at("reducedMotion").get_to(p.reducedMotion);
  json.at("verdicts").get_to(p.verdicts);
  p.speed = named<Speed>(json.at("speed"));
  p.window = {whole<unsigned>(json.at("window").at("width")),
              whole<unsigned>(json.at("window").at("height"))};
  return p;
}

Json write(const Record& record) {
  // Two windows that undo the same resumed game each take it off the record.
  const auto count = [](std::int64_t n) { return std::clamp<std::int64_t>(n, 0, maxCount); };
  Json json = Json::object();
  for (const Variant variant : valuesOf<Variant>()) {
    for (const Level level : valuesOf<Level>()) {
      const Tally& tally = record.against[variant][level];
      if (tally == Tally{}) continue;
      json[word(variant)][word(level)] = {{"wins", count(tally.wins)},
                                          {"ties", count(tally.ties)},
                                          {"losses", count(tally.losses)}};
    }
  }
  return json;
}

Record readRecord(const Json& json) {
  Record record;
  for (const auto& [variant, levels] : json.get_ref<const Json::object_t&>()) {
    for (const auto& [level, tally] : levels.get_ref<const Json::object_t&>()) {
      record.against[named<Variant>(variant)][named<Level>(level)] = {
          whole<std::int64_t>(tally.at("wins"), 0, maxCount),
          whole<std::int64_t>(tally.at("ties"), 0, maxCount),
          whole<std::int64_t>(tally.at("losses"), 0, maxCount)};
    }
  }
  return record;
}

Json write(const MatchLog& log) {
  const Setup& setup = log.plan.setup;
  const Shape shape = Position(setup.variant).shape();
  Json games = Json::array();
  for (const auto& moves : log.games) {
    Json& numbers = games.emplace_back(Json::array());
    for (const Move move : moves) numbers.push_back(numberOf(move.square, shape));
  }
  return {{"variant", word(setup.variant)},
          {"players", {{"x", word(setup.players[Side::X])}, {"o", word(setup.players[Side::O])}}},
          {"simulations", setup.simulations},
          {"first", word(log.plan.first)},
          {"games", write(log.plan.games)},
          {"seed", log.plan.seed},
          {"before",
           {{"x", log.before.wins[Side::X]},
            {"o", log.before.wins[Side::O]},
            {"ties", log.before.ties}}},
          {"moves", games},
          {"assisted", log.assisted}};
}

MatchLog readMatch(const Json& json) {
  MatchLog log;
  Setup& setup = log.plan.setup;
  setup.variant = named<Variant>(json.at("variant"));
  setup.simulations = whole<std::uint32_t>(json.at("simulations"), 1, maxSimulations);
  log.plan.first = named<First>(json.at("first"));
  log.plan.games = readLength(json.at("games"));
  log.plan.seed = whole<Seed>(json.at("seed"));
  for (const Side side : sides) {
    setup.players[side] =
        orDamaged(parsePlayer(json.at("players").at(word(side)).get<std::string>()));
    log.before.wins[side] = whole<std::uint64_t>(json.at("before").at(word(side)), 0, maxCount);
  }
  log.before.ties = whole<std::uint64_t>(json.at("before").at("ties"), 0, maxCount);
  json.at("assisted").get_to(log.assisted);
  const Shape shape = Position(setup.variant).shape();
  for (const Json& numbers : list(json.at("moves"))) {
    auto& moves = log.games.emplace_back();
    for (const Json& number : list(numbers)) {
      const Side starter = log.plan.starterOf(log.before.games() + log.games.size());
      const Player mover = setup.players[moves.size() % 2 == 0 ? starter : other(starter)];
      moves.push_back({orDamaged(squareNumbered(whole<unsigned>(number), shape)),
                       mover ? Author::Computer : Author::Person});
    }
  }
  Match::replay(log);
  return log;
}

}  // namespace

std::string toJson(const SavedState& state) {
  const Json json{{"version", formatVersion},
                  {"preferences", write(state.preferences)},
                  {"record", write(state.record)},
                  {"match", state.match ? write(*state.match) : Json()}};
  return json.dump(2) + '\n';
}

SavedState fromJson(std::string_view text) try {
  const Json json = Json::parse(text);
  if (whole<std::uint64_t>(json.at("version"), 1) > formatVersion) throw NewerState();
  SavedState state{readPreferences(json.at("preferences")), readRecord(json.at("record")), {}};
  if (!json.at("match").is_null()) state.match = readMatch(json.at("match"));
  return state;
} catch (const Json::exception& error) {
  throw DamagedState(error.what());
} catch (const std::invalid_argument& error) {
  throw DamagedState(error.what());
}

}  // namespace tictactoe
