// Runs the parts of the benchmark that are named, or all but the slowest.
#include <map>

#include "bench/Bench.h"
#include "support/Scratch.h"

int main(int argc, char** argv) try {
  const std::map<std::string, void (*)()> parts{
      {"window", bench::measureWindows},          {"memory", bench::measureMemory},
      {"frames", bench::measureFrames},           {"engine", bench::measureEngine},
      {"levels", bench::measureLevels},           {"uct", bench::measureAgainstUct},
      {"adaptive", bench::measureAdaptive},       {"hints", bench::measureHints},
      {"percentages", bench::measurePercentages}, {"coach", bench::measureCoach},
      {"reasons", bench::measureReasons},         {"library", bench::measureLibrary}};
  std::vector<std::string> wanted(argv + 1, argv + argc);
  if (wanted.empty()) wanted = {"engine", "window", "memory", "frames", "library"};
  for (const std::string& name : wanted) {
    if (!parts.contains(name)) {
      std::string problem = "'" + name + "' is not one of:";
      for (const auto& part : parts) problem += ' ' + part.first;
      throw std::invalid_argument(problem);
    }
    const support::Scratch scratch;
    parts.at(name)();
  }
  // At an ordinary exit SFML would talk to an X server that has gone.
  std::_Exit(0);
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 1;
}
