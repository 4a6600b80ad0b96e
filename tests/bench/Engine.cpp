// Times the model, the search, hints and the terminal, on small jobs and large ones.
#include <sys/resource.h>

#include <thread>

#include "bench/Bench.h"
#include "tictactoe/ai/Analysis.h"
#include "tictactoe/coach/Explain.h"
#include "tictactoe/game/Names.h"

namespace bench {
namespace {

using namespace tictactoe;

template <class Work>
double medianOfFive(Work work) {
  std::vector<double> samples(5);
  for (double& sample : samples) sample = millisecondsFor(work);
  return median(samples);
}

void shell(const std::string& script) {
  const auto result = support::run({"sh", "-c", script, TICTACTOE});
  if (result.status != 0) throw std::runtime_error(script + ": " + result.err);
}

void measureTerminal() {
  for (const Level level : valuesOf<Level>()) {
    const double time =
        medianOfFive([&] { shell("\"$0\" --quiet 2000000 --level " + labelOf(level)); });
    report("--quiet, Classic, " + labelOf(level), 2000 / time, "million games a second");
  }
  const auto timeShell = [](const std::string& what, const std::string& script) {
    report(what, millisecondsFor([&] { shell(script); }), "ms");
  };
  for (const std::string games : {"10000", "1000000"}) {
    timeShell(games + " two-player games piped into --console",
              R"sh(yes "$(printf '1\n4\n2\n5\n3')" | "$0" --console 2 )sh" + games + " >/dev/null");
  }
  timeShell("A 100 MB line at the prompt",
            "{ head -c 100000000 /dev/zero; echo; echo quit; } | \"$0\" --console 1 1");

  support::Process huge({TICTACTOE, "--console", "--variant=ultimate", "--player-x=expert",
                         "--simulations=10000000", "1", "1"});
  huge.readUntil("Enter your move");
  report("Peak memory at --simulations 10000000", mebibytes(huge, "VmHWM:"), "MiB");
  support::Process usual(
      {TICTACTOE, "--console", "--variant=ultimate", "--player-x=expert", "1", "1"});
  usual.readUntil("Enter your move");
  report("Peak memory at the default budget", mebibytes(usual, "VmHWM:"), "MiB");
}

void measureThinking(Variant variant) {
  std::vector<double> hints;
  std::vector<double> replies;
  for (Seed seed = 0; seed < 3; ++seed) {
    for (TicTacToe game({variant, {{Level::Expert, Level::Expert}}}, Side::X, seed);
         !game.isOver();) {
      hints.push_back(processorMilliseconds([&] { coach::hint(game, game.analyzeForHint()); }));
      replies.push_back(processorMilliseconds([&] { game.play(game.think().square); }));
    }
  }
  report(labelOf(variant) + ": slowest hint of three games", percentile(hints, 100), "ms");
  report(labelOf(variant) + ": Expert's slowest reply", percentile(replies, 100), "ms");
}

/// The processor time of a whole run of the program, which starts with an empty table of proofs.
double millisecondsToRun(const std::vector<std::string>& command) {
  const auto used = [] {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
  };
  const double before = used();
  if (support::run(command, "quit\n").status != 0) throw std::runtime_error("the program failed");
  return used() - before;
}

/// Big is hardest at the start. Every first move is a mirror image of one of these six.
void measureBigOpenings() {
  std::vector<double> solves;
  std::vector<double> replies;
  for (const int first : {1, 2, 3, 7, 8, 13}) {
    for (int second = 1; second <= 25; ++second) {
      const bool alone = second == first;
      std::string moves = std::to_string(first);
      if (!alone) (moves += ' ') += std::to_string(second);
      solves.push_back(millisecondsToRun({TICTACTOE, "--variant=big", "--analyze", moves}));
      replies.push_back(
          millisecondsToRun({TICTACTOE, "--variant=big", "--console", "--from", moves,
                             alone ? "--player-o=expert" : "--player-x=expert", "1", "1"}));
    }
  }
  report("Big: slowest solve after one or two moves, from cold", percentile(solves, 100), "ms");
  report("Big: Expert's slowest reply there", percentile(replies, 100), "ms");
}

void measureSearch() {
  const History start{Position(Variant::Ultimate)};
  const double time = processorMilliseconds([&] {
    choose(start, Level::Expert, {1, 3'000'000, {}});
  });
  report("Ultimate, empty board", 3000 / time, "million simulations a second");

  std::vector<double> stops;
  for (const int thinking : {1, 10, 100, 1000, 4000}) {
    std::jthread search([&](const std::stop_token& stop) {
      choose(start, Level::Expert, {1, maxSimulations, stop});
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(thinking));
    stops.push_back(millisecondsFor([&] { search = {}; }));
  }
  report("Slowest stop of a search", percentile(stops, 100), "ms");
}

}  // namespace

void measureEngine() {
  for (const Variant variant : valuesOf<Variant>()) measureThinking(variant);
  measureBigOpenings();
  measureSearch();
  measureTerminal();
}

}  // namespace bench
