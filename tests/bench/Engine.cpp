// Times the model, the search, the coach and the terminal, on small jobs and large ones.
#include <thread>

#include "bench/Bench.h"
#include "support/Scratch.h"
#include "tictactoe/library/StateFile.h"
#include "ui/Review.h"
#include "ui/Thinking.h"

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
  const std::string name = labelOf(variant);
  TicTacToe game({variant, {{Level::Expert, Level::Expert}}}, Side::X, freshSeed());
  std::vector<double> hints;
  std::vector<double> replies;
  while (!game.isOver()) {
    hints.push_back(
        millisecondsFor([&] { advise(game.position(), game.analyze(game.history().length())); }));
    replies.push_back(millisecondsFor([&] { game.play(game.think().square); }));
  }
  report(name + ": slowest hint of a game, any solving included", percentile(hints, 100), "ms");
  report(name + ": Expert's slowest reply", percentile(replies, 100), "ms");
  ui::Clock clock{{}, {}, std::launch::deferred};
  report(name + ": review of that game, " + std::to_string(hints.size()) + " moves",
         millisecondsFor([&] { ui::Review(game).advance(clock); }), "ms");
}

void measureSearch() {
  const double time = medianOfFive([] {
    choose(History(Position(Variant::Ultimate)), Level::Expert, {freshSeed(), 1'000'000, {}});
  });
  report("Ultimate, empty board", 1000 / time, "million simulations a second");

  const TicTacToe game({Variant::Ultimate, {{Level::Expert, Level::Expert}}, maxSimulations},
                       Side::X, 1);
  std::vector<double> stops;
  for (const int thinking : {1, 10, 100, 1000, 8000}) {
    auto task = std::make_unique<ui::Task<Choice>>(std::launch::async, ui::choosing(game));
    std::this_thread::sleep_for(std::chrono::milliseconds(thinking));
    stops.push_back(millisecondsFor([&] { task.reset(); }));
  }
  report("Slowest stop of a search", percentile(stops, 100), "ms");
}

void measureResume() {
  Match match({{Variant::Ultimate, {{Level::Easy, Level::Easy}}}, First::Alternate, endless, 1});
  for (; match.gameNumber() <= 10'000; match.nextGame()) {
    while (!match.game().isOver()) match.game().play(match.game().think().square);
  }
  const StateFile file(StateFile::usualFolder());
  report("Save an Ultimate match of 10,000 games", medianOfFive([&] {
           file.update({}, {{}, {}, match.log()});
         }),
         "ms");
  report("Resume it", medianOfFive([&] { Match::replay(file.read().state.match.value()); }), "ms");
}

}  // namespace

void measureEngine() {
  for (const Variant variant : valuesOf<Variant>()) measureThinking(variant);
  measureSearch();
  measureResume();
  measureTerminal();
}

}  // namespace bench
