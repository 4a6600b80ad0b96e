// Measures the window from outside with 100,000 stored games, beside an empty library.
#include "tictactoe/library/Library.h"

#include <utility>

#include "bench/Bench.h"
#include "support/Games.h"
#include "support/Scratch.h"

namespace bench {
namespace {

using namespace support;
using namespace std::chrono_literals;
using library::Library;

constexpr int storedGames = 100'000;
constexpr int gamesInMatch = 100;
constexpr int starts = 31;
constexpr int pages = 60;

/// Random games on every board. Each match is endless, so all of them wait.
void fill(const Scratch& home, int games) {
  Library library(home.folder());
  Random random(1);
  for (int stored = 0; stored < games; stored += gamesInMatch) {
    const Setup setup{static_cast<Variant>(random.below(4)),
                      {{human, static_cast<Level>(random.below(5))}}};
    Match match({setup, First::Alternate, endless, 1});
    library::MatchId id = Library::newMatchId();
    for (TicTacToe& game = match.game(); match.gameNumber() <= gamesInMatch; match.nextGame()) {
      while (!game.isOver()) game.play(anyMove(game.position(), random));
      library.keep(id, match);
    }
    if (!library.flush()) throw std::runtime_error("the library could not be filled");
  }
}

Process start(const Scratch& home) {
  return Process({"env", "XDG_STATE_HOME=" + home.folder().parent_path().string(), TICTACTOE});
}

/// The time between frames while the list moves: first among the matches, then the oldest games.
std::vector<double> scrollingIntervals(Xvfb& x) {
  std::vector<double> intervals;
  for (int page = 0; page < pages; ++page) {
    x.press(page < pages / 2 ? "Next" : (page == pages / 2 ? "End" : "Prior"));
    auto last = x.awaitPaint(2s).value();
    while (const auto next = x.awaitPaint(100ms)) {
      intervals.push_back(Millis(*next - std::exchange(last, *next)).count());
    }
  }
  return intervals;
}

void measureGamesPage(Xvfb& x, const Scratch& home, const std::string& which) {
  const Process game = start(home);
  x.awaitFirstFrame();
  while (x.awaitPaint(120ms)) continue;
  const double onMenu = mebibytes(game);
  const auto pressed = Clock::now();
  x.press("g");
  report("Opening Games: " + which, Millis(x.awaitPaint(2s).value() - pressed).count(), "ms");
  while (x.awaitPaint(120ms)) continue;
  if (!x.title().starts_with("Games")) throw std::runtime_error("the Games page did not open");
  report("  memory on the menu", onMenu, "MiB");
  report("  memory on the page", mebibytes(game), "MiB");
  if (Library(home.folder()).gameCount() == 0) return;
  const std::vector<double> intervals = scrollingIntervals(x);
  report("  frames a second while it scrolls", 1000 / median(intervals), "");
  report("  time between them, 99th percentile", percentile(intervals, 99), "ms");
  report("  memory after scrolling", mebibytes(game), "MiB");
}

}  // namespace

void measureLibrary() {
  const std::array<Scratch, 2> homes;
  const auto& [empty, full] = homes;
  report("Storing a game", millisecondsFor([&] { fill(homes[1], storedGames); }) / storedGames,
         "ms");
  const auto bytes = std::filesystem::file_size(full.folder() / "library.db");
  report("File with 100,000 games and 1,000 waiting matches", static_cast<double>(bytes >> 20U),
         "MiB");

  Xvfb x;
  std::array<std::vector<double>, 2> times;
  for (std::size_t round = 0; round < starts * homes.size(); ++round) {
    const auto began = Clock::now();
    const Process game = start(homes.at(round % 2));
    times.at(round % 2).push_back(Millis(x.awaitFirstFrame() - began).count());
  }
  report("Start: empty library", median(times[0]), "ms");
  report("Start: 100,000 games", median(times[1]), "ms");
  measureGamesPage(x, empty, "empty library");
  // Drawing the rows takes memory too, which a small library tells apart from storing the games.
  const Scratch small;
  fill(small, 1'000);
  measureGamesPage(x, small, "1,000 games");
  measureGamesPage(x, full, "100,000 games");
}

}  // namespace bench
