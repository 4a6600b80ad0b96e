#include "ui/Progress.h"

#include <fmt/core.h>

#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

// docs/learning.md lists the keys and their values.
namespace tictactoe::ui {
namespace {

constexpr std::size_t gamesToSearch = 20;
constexpr library::GameId gamesToLookBack = 200;
constexpr std::size_t mistakesAtATime = 3;
constexpr std::string_view mistakePrefix = "mistake/";

/// "2027-01-02". Dates in this form can be compared as text.
std::string textOf(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

/// The day of a mistake's game, and the first day on which it is to be tried.
struct Dates {
  std::string made;
  std::string due;

  static Dates from(const std::string& text) {
    return {text.substr(0, text.find(' ')), text.substr(text.find(' ') + 1)};
  }
  std::string text() const { return made + ' ' + due; }
};

std::string keyOf(const History& mistake) { return std::string(mistakePrefix) + toText(mistake); }
std::string keyOf(const coach::Puzzle& puzzle) { return fmt::format("puzzle/{}", puzzle.id); }
std::string metKey(Variant variant) { return fmt::format("met/{}", idOf(variant)); }

}  // namespace

std::size_t Course::doneCount() const {
  return static_cast<std::size_t>(std::ranges::count(items, true, &Item::done));
}

std::size_t Course::firstToDo() const {
  if (isDone()) return 0;
  return static_cast<std::size_t>(std::ranges::find(items, false, &Item::done) - items.begin());
}

Course Progress::lesson(Variant variant) const {
  const auto done = library_.progressUnder("lesson/");
  Course course{Course::Kind::Lesson, {}};
  for (coach::Exercise& step : coach::lessonFor(variant)) {
    const std::string key = fmt::format("lesson/{}-{}", idOf(variant), course.items.size() + 1);
    course.items.push_back({std::move(step), key, done.contains(key)});
  }
  return course;
}

Course Progress::puzzles(Variant variant) const {
  const auto done = library_.progressUnder(fmt::format("puzzle/{}", idOf(variant)));
  Course course{Course::Kind::Puzzles, {}};
  for (const coach::Puzzle& puzzle : coach::puzzlesFor(variant)) {
    course.items.push_back({puzzle.exercise(), keyOf(puzzle), done.contains(keyOf(puzzle))});
  }
  return course;
}

Course Progress::todaysPuzzle() const {
  // A board that is met today must not change today's puzzle.
  const PerVariant<bool> met = Progress(library_, yesterday()).boardsMet();
  const coach::Puzzle& puzzle = coach::puzzleOfTheDay(today_, met);
  const bool done = library_.progress(keyOf(puzzle)) == textOf(today_);
  return {Course::Kind::Today, {{puzzle.exercise(), keyOf(puzzle), done}}};
}

void Progress::noteSolved(Course& course, std::size_t index, bool flawless) {
  Course::Item& item = course.items.at(index);
  item.done = true;
  if (course.kind != Course::Kind::Mistakes) {
    library_.setProgress(item.key, textOf(today_));
    if (course.kind == Course::Kind::Puzzles || course.isDone()) {
      noteMet(item.exercise.start.now().variant());
    }
  } else if (const auto stored = library_.progress(item.key)) {
    const auto [made, due] = Dates::from(*stored);
    if (due > textOf(today_)) return;  // it has had its turn today
    const Dates tomorrow{made, textOf(today_ + std::chrono::days(1))};
    const bool learnt = flawless && made < textOf(today_);
    library_.setProgress(item.key, learnt ? std::nullopt : std::optional(tomorrow.text()));
  }
}

PerVariant<bool> Progress::boardsMet() const {
  const library::Record record = library_.record();
  const auto noted = library_.progressUnder("met/");
  PerVariant<bool> met;
  for (const Variant variant : valuesOf<Variant>()) {
    const auto date = noted.find(metKey(variant));
    met[variant] = date != noted.end() ? date->second <= textOf(today_)
                                       : record[variant] != PerLevel<library::Tally>{};
  }
  return met;
}

void Progress::noteMet(Variant variant) {
  if (library_.progress(metKey(variant))) return;
  const bool isOnRecord = boardsMet()[variant];  // from an old save, which has no dates
  library_.setProgress(metKey(variant), textOf(isOnRecord ? yesterday() : today_));
}

std::map<library::GameId, library::PastGame> Progress::unsearched() const {
  const library::GameId last = library_.gameCount();
  const std::string searched = library_.progress("searched").value_or("0");
  const library::GameId oldest = std::max<library::GameId>(
      std::strtoull(searched.c_str(), nullptr, 10), last - std::min(last, gamesToLookBack));
  std::map<library::GameId, library::PastGame> found;
  for (library::GameId id = last; id > oldest && found.size() < gamesToSearch; --id) {
    auto past = library_.game(id);
    if (past && past->game.loneHuman()) found.emplace(id, std::move(*past));
  }
  return found;
}

void Progress::noteSearched(library::GameId id, library::Date ended,
                            const std::optional<History>& mistake) {
  const std::string made = textOf(std::min(dayOf(ended), today_));
  if (mistake) library_.setProgress(keyOf(*mistake), Dates{made, made}.text());
  library_.setProgress("searched", std::to_string(id));
}

std::vector<History> Progress::mistakesDue() const {
  std::multimap<std::string, std::string, std::greater<>> latestFirst;
  for (const auto& [key, value] : library_.progressUnder(std::string(mistakePrefix))) {
    const auto [made, due] = Dates::from(value);
    if (due <= textOf(today_)) latestFirst.emplace(made, key.substr(mistakePrefix.size()));
  }
  std::vector<History> games;
  for (const auto& [made, moves] : latestFirst) {
    if (games.size() == mistakesAtATime) break;
    if (auto game = parseGame(moves).game) games.push_back(std::move(*game));
  }
  return games;
}

bool Progress::hasMistakes() const {
  return !library_.progressUnder(std::string(mistakePrefix)).empty();
}

Course Progress::courseOf(const std::vector<History>& mistakes, const std::stop_token& stop) {
  Course course{Course::Kind::Mistakes, {}};
  for (const History& game : mistakes) {
    if (auto exercise = coach::exerciseFromMistake(game, stop)) {
      course.items.push_back({std::move(*exercise), keyOf(game)});
    }
  }
  return course;
}

}  // namespace tictactoe::ui
