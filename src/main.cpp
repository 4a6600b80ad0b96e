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

int run(const console::Request& request) {
  switch (request.task) {
    case Task::Print: std::cout << request.text; return 0;
    case Task::Analyze: return console::analyze(request.plan, request.text);
    case Task::Quiet: return console::playQuietly(request.plan);
    case Task::Console: return console::play(request.plan);
    case Task::Window: break;
  }
  try {
    window::run({request.plan, request.skipMenu, request.mute},
                [&](Preferences& preferences) { request.preselect(preferences); });
  } catch (const window::NoWindow& why) {
    std::cerr << "tictactoe: " << why.what() << ", so the game plays in the terminal\n";
    return console::play(request.plan);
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
