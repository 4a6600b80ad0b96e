#include "tictactoe/console/CommandLine.h"

#include <CLI/CLI.hpp>
#include <charconv>

#include "tictactoe/game/Notation.h"

namespace tictactoe::console {
namespace {

using Task = Request::Task;
using Text = std::optional<std::string>;

constexpr const char* about =
    "Tic-tac-toe in a window or a terminal.\n\n"
    "  tictactoe [OPTIONS]                the menu\n"
    "  tictactoe [OPTIONS] GAMES          the computer plays itself for GAMES games\n"
    "  tictactoe [OPTIONS] PLAYERS GAMES  PLAYERS humans (0, 1 or 2) play GAMES games\n";

/// The arguments as typed. They are checked here, so that every error reads the same way.
struct Arguments {
  std::vector<std::string> numbers;
  Text level, first, variant, simulations, seed, moveTime;
  Text from, analyze, review;
  PerSide<Text> players;
  bool console = false;
  bool quiet = false;
  bool mute = false;
  bool puzzles = false;
  bool exports = false;
};

void describe(CLI::App& app, Arguments& typed) {
  const auto option = [&](const char* name, Text& value, const char* kind, const char* meaning) {
    app.add_option(name, value, meaning)->type_name(kind);
  };
  app.add_option("NUMBERS", typed.numbers, "GAMES, or PLAYERS GAMES")->type_name("");
  app.add_flag("--console", typed.console, "Play in the terminal; with no numbers, one demo game");
  app.add_flag("--quiet", typed.quiet, "Computers only; print just the final score and result");
  option("--level", typed.level, "LEVEL", "easy, medium (the default), hard, expert or adaptive");
  option("--player-x", typed.players[Side::X], "WHO",
         "human or a level; a lone human is X by default");
  option("--player-o", typed.players[Side::O], "WHO", "human or a level");
  option("--first", typed.first, "SIDE",
         "x, o, alternate (the default; X starts game 1) or alternate-o");
  option("--variant", typed.variant, "NAME", "classic (the default), vanishing, big or ultimate");
  option("--simulations", typed.simulations, "N", "Expert's budget a move on Ultimate");
  option("--seed", typed.seed, "N", "The same seed and input give the same games");
  option("--move-time", typed.moveTime, "SECONDS", "A clock for two humans in the window");
  option("--from", typed.from, "MOVES", "Start the first game after MOVES, off the record");
  option("--review", typed.review, "MOVES", "Open the game's review; with --console, print it");
  option("--analyze", typed.analyze, "MOVES", "Print how each legal move after MOVES turns out");
  app.add_flag("--puzzles", typed.puzzles, "Print the board's puzzles, easiest first");
  app.add_flag("--export", typed.exports, "Print all that is stored, as JSON");
  app.add_flag("--mute", typed.mute, "Play no sound");
  app.footer(
      "A move is a square's number in reading order. On Ultimate it is two digits: the small "
      "board,\nthen the square. hint, undo, help and quit also work at the prompt.\nMOVES is a "
      "quoted list, such as \"5 1 9\", or a game copied from the window with Ctrl+C.");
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

/// Some options do one job in place of a match, and those go with no other.
Task taskOf(const Arguments& typed) {
  std::vector<std::pair<std::string, Task>> jobs;
  if (typed.analyze) jobs.emplace_back("--analyze", Task::Analyze);
  if (typed.review) jobs.emplace_back("--review", typed.console ? Task::PrintReview : Task::Review);
  if (typed.puzzles) jobs.emplace_back("--puzzles", Task::PrintPuzzles);
  if (typed.exports) jobs.emplace_back("--export", Task::Export);
  if (jobs.empty()) {
    if (typed.quiet) return Task::PlayQuietly;
    if (typed.console) return Task::Play;
    return typed.numbers.empty() && !typed.from ? Task::Menu : Task::Match;
  }
  const auto& [option, task] = jobs.front();
  if (jobs.size() > 1) throw UsageError(option + " and " + jobs[1].first + " cannot go together");
  if (!typed.numbers.empty() || typed.quiet || typed.from) {
    const bool takesMoves = typed.analyze || typed.review;
    throw UsageError(option + " plays no match, so it takes no --quiet, --from or numbers" +
                     (takesMoves ? "; quote the moves, as in " + option + " \"1 5 9\"" : ""));
  }
  return task;
}

/// Makes the moves the plan's opening. They may name their own board and starter.
Position readOpening(const std::string& option, const std::string& moves, Request& request) {
  MatchPlan& plan = request.plan;
  ParsedGame parsed = parseGame(moves, plan.setup.variant, plan.starterOf(1));
  if (!parsed.game) {
    parsed.problem.replace(0, 1, folded(parsed.problem.substr(0, 1)));
    throw UsageError(option + ": " + parsed.problem);
  }
  const Position& start = parsed.game->at(0);
  if (request.variant && request.variant != start.variant()) {
    throw UsageError(option + " gives a game of " + idOf(start.variant()) +
                     ", which does not fit --variant " + idOf(*request.variant));
  }
  if (plan.first != First::Alternate && plan.starterOf(1) != start.toMove()) {
    throw UsageError(option + " gives a game that " + labelOf(start.toMove()) +
                     " starts, which does not fit --first " + idOf(plan.first));
  }
  if (plan.starterOf(1) != start.toMove()) plan.first = First::AlternateO;
  plan.setup.variant = start.variant();
  plan.opening.assign(parsed.game->moves().begin(), parsed.game->moves().end());
  return parsed.game->now();
}

void readMoves(const Arguments& typed, Request& request) {
  if (typed.analyze) readOpening("--analyze", *typed.analyze, request);
  if (typed.review) readOpening("--review", *typed.review, request);
  if (request.task == Task::Review && request.plan.opening.empty()) {
    throw UsageError("--review needs at least one move");
  }
  if (!typed.from) return;
  const Position reached = readOpening("--from", *typed.from, request);
  if (reached.isOver()) throw UsageError("--from: that game is over; --review opens it");
  // With no seats given, whoever asks for a position in the window wants to play it.
  if (request.task == Task::Match && typed.numbers.empty() && !request.seatsNamed) {
    request.plan.setup.players[reached.toMove()] = human;
    if (typed.moveTime) request.plan.setup.players[other(reached.toMove())] = human;
  }
}

void readMoveTime(const std::string& text, Request& request) {
  const bool seatsAreOpen = request.task == Task::Menu && !request.seatsNamed;
  const bool inWindow = request.task == Task::Menu || request.task == Task::Match;
  const bool twoHumans = request.plan.setup.players == PerSide<Player>{{human, human}};
  request.plan.moveTime.emplace(number("--move-time", text, 1, maxMoveTime.count()));
  if (!inWindow || !(twoHumans || seatsAreOpen)) {
    throw UsageError("--move-time is for two humans in the window, as in --move-time 5 2 3");
  }
}

Request interpret(const Arguments& typed) {
  Request request;
  request.variant = choice<Variant>("--variant", typed.variant);
  request.level = choice<Level>("--level", typed.level);
  request.seatsNamed = typed.players[Side::X] || typed.players[Side::O];
  request.mute = typed.mute;
  request.task = taskOf(typed);

  MatchPlan& plan = request.plan;
  std::optional<std::uint64_t> humans;
  if (typed.numbers.size() > 2) {
    throw UsageError("'" + typed.numbers[2] +
                     "' is one argument too many; give GAMES, or PLAYERS GAMES");
  }
  if (!typed.numbers.empty()) {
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
  readMoves(typed, request);
  if (typed.moveTime) readMoveTime(*typed.moveTime, request);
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

void Request::preselect(library::Preferences& preferences) const {
  using library::Mode;
  if (plan.moveTime) {
    preferences.moveTime = plan.moveTime;
    preferences.mode = Mode::TwoPlayers;
  }
  if (variant) preferences.variant = *variant;
  if (level) preferences.level = *level;
  if (level && level != Level::Adaptive) preferences.watched.slots.fill(*level);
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
    request.task = Task::PrintText;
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
