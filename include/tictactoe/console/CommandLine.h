// Reads the command line into what the user asked for.
#pragma once

#include "tictactoe/library/SavedState.h"

namespace tictactoe::console {

/// A bad or contradictory argument. The message is one line that names it and what is allowed.
struct UsageError : std::runtime_error {
  explicit UsageError(std::string message);
};

struct Request {
  enum class Task : std::uint8_t { Window, Console, Quiet, Analyze, Print };

  Task task = Task::Window;
  std::string text;  // the moves to analyze, or the help or version to print
  MatchPlan plan;
  bool skipMenu = false;
  bool mute = false;

  // What was named, as opposed to defaulted. The menu opens with these chosen.
  std::optional<Variant> variant;
  std::optional<Level> level;
  bool seatsNamed = false;

  void preselect(Preferences& preferences) const;
};

/// `arguments` leaves out the program's name. Throws `UsageError`.
Request parseCommandLine(std::vector<std::string> arguments);

}  // namespace tictactoe::console
