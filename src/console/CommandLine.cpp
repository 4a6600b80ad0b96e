#include "tictactoe/console/CommandLine.h"

#include <CLI/CLI.hpp>
#include <charconv>

namespace tictactoe::console {
namespace {

using Text = std::optional<std::string>;

constexpr const char* about =
    "Tic-tac-toe in a window or a terminal.\n\n"
    "  tictactoe [OPTIONS]                the menu\n"
    "  tictactoe [OPTIONS] GAMES          the computer plays itself for GAMES games\n"
    "  tictactoe [OPTIONS] PLAYERS GAMES  PLAYERS humans (0, 1 or 2) play GAMES games\n";

/// The arguments as typed. They are checked here, so that every error reads the same way.
struct Arguments {
  std::vector<std::string> numbers;
  Text level, first, variant, simulations, seed, moves;
  PerSide<Text> players;
  bool console = false;
  bool quiet = false;
  bool mute = false;
};

void describe(CLI::App& app, Arguments& typed) {
  const auto option = [&](const char* name, Text& value, const char* kind, const char* meaning) {
    app.add_option(name, value, meaning)->type_name(kind);
  };
  app.add_option("NUMBERS", typed.numbers, "GAMES, or PLAYERS GAMES")->type_name("");
  app.add_flag("--console", typed.console, "Play in the terminal; with no numbers, one demo game");
  app.add_flag("--quiet", typed.quiet, "Computers only; print just the final score and result");
  option("--level", typed.level, "LEVEL", "easy, medium (the default), hard or expert");
  option("--player-x", typed.players[Side::X], "WHO",
         "human or a level; a lone human is X by default");
  option("--player-o", typed.players[Side::O], "WHO", "human or a level");
  option("--first", typed.first, "SIDE", "x, o or alternate (the default; X starts game 1)");
  option("--variant", typed.variant, "NAME", "classic (the default), vanishing, big or ultimate");
  option("--simulations", typed.simulations, "N", "Expert's budget a move on Big and Ultimate");
  option("--seed", typed.seed, "N", "The same seed and input give the same games");
  option("--analyze", typed.moves, "MOVES", "Print a verdict for each legal move after MOVES");
  app.add_flag("--mute", typed.mute, "Play no sound");
  app.footer(
      "A move is a square's number in reading order. On Ultimate it is two digits: the small "
      "board,\nthen the square. hint, undo and quit also work at the prompt.");
  app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION);
}

[[noreturn]] void refuse(const std::string& what, const std::string& allowed,
                         const std::string& text) {
  throw UsageError(what + " must be " + allowed + ", not '" + text + "'");
}

std::uint64_t number(const std::string& what, const std::string& text, std::uint64_t least,
                     std::uint64_t most) {
  const std::string_view digits = trimmed(text);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size() || value < least ||
      value > most) {
    refuse(what, "a whole number from " + std::to_string(least) + " to " + std::to_string(most),
           text);
  }
  return value;
}

template <class Enum>
std::string choices() {
  std::string list;
  for (const Enum value : valuesOf<Enum>()) {
    if (!list.empty()) list += value == valuesOf<Enum>().back() ? " or " : ", ";
    list += idOf(value);
  }
  return list;
}

template <class Enum>
std::optional<Enum> choice(const std::string& option, const Text& text) {
  if (!text) return {};
  const auto value = parseName<Enum>(*text);
  if (!value) refuse(option, choices<Enum>(), *text);
  return value;
}

std::string optionFor(Side side) { return "--player-" + idOf(side); }

/// Seats those who are named, and gives the other seats to the remaining humans, X first.
PerSide<Player> seatPlayers(const Arguments& typed, std::optional<std::uint64_t> humans,
                            Level level) {
  PerSide<Player> players{{level, level}};
  std::string named;
  for (const Side side : sides) {
    if (!typed.players[side]) continue;
    const auto player = parsePlayer(*typed.players[side]);
    if (!player) refuse(optionFor(side), "human, " + choices<Level>(), *typed.players[side]);
    players[side] = *player;
    named += optionFor(side) + ' ' + idOf(*player) + ' ';
  }
  const auto seated = [&] {
    return static_cast<std::uint64_t>(std::ranges::count(players.slots, human));
  };
  for (const Side side : sides) {
    if (!typed.players[side] && seated() < humans) players[side] = human;
  }
  if (humans && seated() != humans) {
    throw UsageError(named + "does not fit PLAYERS " + std::to_string(*humans) +
                     "; in 'PLAYERS GAMES', PLAYERS must be the number of humans");
  }
  if (typed.quiet && seated() > 0) {
    throw UsageError("--quiet allows computers only, so PLAYERS must be 0 and no side human");
  }
  return players;
}

Request interpret(const Arguments& typed) {
  Request request;
  request.variant = choice<Variant>("--variant", typed.variant);
  request.level = choice<Level>("--level", typed.level);
  request.seatsNamed = typed.players[Side::X] || typed.players[Side::O];
  request.skipMenu = !typed.numbers.empty();
  request.mute = typed.mute;

  MatchPlan& plan = request.plan;
  std::optional<std::uint64_t> humans;
  if (typed.numbers.size() > 2) {
    throw UsageError("'" + typed.numbers[2] +
                     "' is one argument too many; give GAMES, or PLAYERS GAMES");
  }
  if (request.skipMenu) {
    humans = typed.numbers.size() == 2 ? number("PLAYERS", typed.numbers.front(), 0, 2) : 0;
    plan.games = static_cast<std::uint32_t>(number("GAMES", typed.numbers.back(), 1, maxGames));
  }
  plan.setup.variant = request.variant.value_or(Variant::Classic);
  plan.setup.players = seatPlayers(typed, humans, request.level.value_or(Level::Medium));
  if (typed.simulations) {
    plan.setup.simulations =
        static_cast<std::uint32_t>(number("--simulations", *typed.simulations, 1, maxSimulations));
  }
  plan.first = choice<First>("--first", typed.first).value_or(First::Alternate);
  plan.seed =
      typed.seed ? number("--seed", *typed.seed, 0, std::numeric_limits<Seed>::max()) : freshSeed();

  if (typed.console) request.task = Request::Task::Console;
  if (typed.quiet) request.task = Request::Task::Quiet;
  if (typed.moves) {
    if (request.skipMenu || typed.quiet) {
      throw UsageError(
          "--analyze plays no match, so it takes no --quiet and no numbers; quote the moves, as in "
          "--analyze \"1 5 9\"");
    }
    request.task = Request::Task::Analyze;
    request.text = *typed.moves;
  }
  return request;
}

/// What the user typed is quoted in messages, and must not break the line or steer the terminal.
std::string oneLine(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return std::iscntrl(c) != 0; }, '?');
  return text;
}

}  // namespace

UsageError::UsageError(std::string message) : std::runtime_error(oneLine(std::move(message))) {}

void Request::preselect(Preferences& preferences) const {
  if (variant) preferences.variant = *variant;
  if (level) preferences.watched.slots.fill(preferences.level = *level);
  if (!seatsNamed) return;
  const PerSide<Player>& players = plan.setup.players;
  if (players[Side::X] && players[Side::O]) {
    preferences.mode = Mode::Watch;
    preferences.watched = {{*players[Side::X], *players[Side::O]}};
  } else if (players[Side::X] || players[Side::O]) {
    preferences.mode = Mode::Computer;
    preferences.side = players[Side::X] == human ? Side::X : Side::O;
    preferences.level = *players[other(preferences.side)];
  } else {
    preferences.mode = Mode::TwoPlayers;
  }
}

Request parseCommandLine(std::vector<std::string> arguments) {
  CLI::App app(about, "tictactoe");
  Arguments typed;
  describe(app, typed);
  const auto print = [](std::string text) {
    Request request;
    request.task = Request::Task::Print;
    request.text = std::move(text);
    return request;
  };
  try {
    std::ranges::reverse(arguments);  // the order in which CLI11 takes them
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  } catch (const CLI::CallForVersion& version) {
    return print(std::string(version.what()) + '\n');
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + "; --help lists what is allowed");
  }
  return interpret(typed);
}

}  // namespace tictactoe::console
