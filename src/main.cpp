// Reads the command line and starts one front end.
#include <cstdlib>

#include "tictactoe/console/CommandLine.h"
#include "tictactoe/console/Console.h"
#include "tictactoe/window/Window.h"

namespace {

using namespace tictactoe;
using Task = console::Request::Task;

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

int runInTerminal(const console::Request& request) {
  switch (request.task) {
    case Task::Menu:
    case Task::Match:
    case Task::Play: return console::play(request.plan);
    case Task::PlayQuietly: return console::playQuietly(request.plan);
    case Task::Analyze: return console::analyze(request.plan);
    case Task::Review:
    case Task::PrintReview: return console::review(request.plan);
    case Task::PrintPuzzles: return console::printPuzzles(request.plan.setup.variant);
    case Task::Export: return console::exportLibrary();
    case Task::PrintText: break;
  }
  std::cout << request.text;
  return 0;
}

std::optional<ui::Launch::Start> startInWindow(Task task) {
  switch (task) {
    case Task::Menu: return ui::Launch::Start::Menu;
    case Task::Match: return ui::Launch::Start::Match;
    case Task::Review: return ui::Launch::Start::Review;
    default: return {};
  }
}

int run(const console::Request& request) {
  const auto start = startInWindow(request.task);
  if (!start) return runInTerminal(request);
  try {
    window::run({.plan = request.plan,
                 .start = *start,
                 .mute = request.mute,
                 .preselect = [&](library::Preferences& saved) { request.preselect(saved); }});
  } catch (const window::NoWindow& why) {
    std::cerr << "tictactoe: " << why.what() << ", so the game plays in the terminal\n";
    return runInTerminal(request);
  }
  // The state is saved. An ordinary exit would wait for the sound library, which may be hung.
  std::_Exit(0);
}

int fail(const char* why, int status) {
  std::cerr << "tictactoe: " << why << '\n';
  return status;
}

}  // namespace

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  const int status = run(console::parseCommandLine({argv + 1, argv + argc}));
  return std::cout.flush() ? status : fail("could not write the output", failureStatus);
} catch (const console::UsageError& error) {
  return fail(error.what(), usageStatus);
} catch (const std::exception& error) {
  return fail(error.what(), failureStatus);
}
