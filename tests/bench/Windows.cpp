// Measures programs from outside, under Xvfb: the game, and a bare SFML window.
#include <filesystem>
#include <fstream>
#include <thread>

#include "bench/Bench.h"
#include "support/Scratch.h"

namespace bench {
namespace {

using support::Process;
using support::Xvfb;
using namespace std::chrono_literals;

constexpr int starts = 31;
constexpr int clicks = 60;

struct Subject {
  std::string name;
  std::vector<std::string> command;
};

const Subject bare{"bare window", {BARE_WINDOW}};

Subject gameOf(const char* variant) {
  return {std::string("game, ") + variant, {TICTACTOE, "--variant", variant, "2", "9"}};
}

void settle(Xvfb& x, Millis quiet = 120ms) {
  while (x.awaitPaint(quiet)) continue;
}

double cpuMilliseconds(const Process& process) {
  double total = 0;
  for (const auto& thread :
       std::filesystem::directory_iterator("/proc/" + std::to_string(process.id()) + "/task")) {
    double nanoseconds = 0;
    std::ifstream(thread.path() / "schedstat") >> nanoseconds;
    total += nanoseconds / 1e6;
  }
  return total;
}

double memoryOfBare(Xvfb& x) {
  const Process process(bare.command);
  x.awaitFirstFrame();
  return mebibytes(process);
}

// The subjects take turns, so that a change in the machine's load falls on all of them.
void measureStarts(Xvfb& x) {
  const std::vector<Subject> subjects{{"game", {TICTACTOE}}, bare};
  std::vector<std::vector<double>> samples(subjects.size());
  for (int round = 0; round < starts; ++round) {
    for (std::size_t i = 0; i < subjects.size(); ++i) {
      const auto start = Clock::now();
      const Process process(subjects[i].command);
      samples[i].push_back(Millis(x.awaitFirstFrame() - start).count());
    }
  }
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    report("Start to a frame that answers input: " + subjects[i].name, median(samples[i]), "ms");
  }
  report("  the game's over the bare window's (target 1.2)",
         median(samples[0]) / median(samples[1]), "");
}

void measurePlay(Xvfb& x, const Subject& subject, double bareMemory) {
  const Process process(subject.command);
  x.awaitFirstFrame();
  std::this_thread::sleep_for(1s);
  std::vector<double> latencies;
  std::vector<double> intervals;
  for (int i = 0; i < clicks; ++i) {
    x.moveTo({x.size().x / 2 + 8 + i % 2, x.size().y / 2 + 8});
    settle(x);
    const auto before = x.picture();
    const auto start = Clock::now();
    x.click();
    auto painted = x.awaitPaint(2s);
    while (painted && x.picture() == before) painted = x.awaitPaint(2s);
    latencies.push_back(Millis(painted.value() - start).count());
    std::vector<Clock::time_point> frames;
    while (const auto next = x.awaitPaint(120ms)) frames.push_back(*next);
    for (std::size_t k = 1; k < frames.size(); ++k) {
      intervals.push_back(Millis(frames[k] - frames[k - 1]).count());
    }
    x.press("Control_L+z");
  }
  report("Click to changed pixel, median (target 4): " + subject.name, median(latencies), "ms");
  report("  95th percentile (target 6)", percentile(latencies, 95), "ms");
  report("  frames a second while a mark draws", 1000 / median(intervals), "");

  settle(x, 2s);
  const double before = cpuMilliseconds(process);
  const double waited = millisecondsFor([] { std::this_thread::sleep_for(5s); });
  report("  CPU while the human thinks (target 0.1)",
         (cpuMilliseconds(process) - before) / waited * 100, "%");
  report("  memory over the bare window's (target 20)", mebibytes(process) - bareMemory, "MiB");
}

}  // namespace

void measureWindows() {
  const support::Scratch session;
  setenv("XDG_RUNTIME_DIR", session.folder().c_str(), 1);  // as on a desktop
  Xvfb x;
  measureStarts(x);
  for (const Subject& subject : {gameOf("classic"), gameOf("ultimate")}) {
    measurePlay(x, subject, memoryOfBare(x));
  }
}

void measureMemory() {
  Xvfb x;
  report("Memory: bare window", memoryOfBare(x), "MiB");
  const Process game({TICTACTOE, "1000"});
  x.awaitFirstFrame();
  const support::Pixel usual = x.size();
  int games = 0;
  for (std::string title; !(title = x.title()).starts_with("Match over");) {
    x.press("s");  // steps the demo
    while (x.title() == title) x.awaitPaint(1ms);
    if (title.starts_with("Next game") && ++games == 10) {
      report("Memory: game, after 10 demo games", mebibytes(game), "MiB");
    }
  }
  report("Memory: game, after 1,000 demo games", mebibytes(game), "MiB");
  for (int resizes = 1; resizes <= 500; ++resizes) {
    x.resize(resizes % 50 == 0
                 ? usual
                 : support::Pixel{400 + resizes * 37 % 1000, 400 + resizes * 53 % 650});
    settle(x, 40ms);
    if (resizes == 50 || resizes == 500) {
      report("Memory: game, after " + std::to_string(resizes) + " resizes", mebibytes(game), "MiB");
    }
  }
}

}  // namespace bench
