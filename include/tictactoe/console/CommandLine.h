// Reads the command line into what the user asked for.
#pragma once

#include <stdexcept>

#include "tictactoe/library/Preferences.h"

namespace tictactoe::console {

/// A bad or contradictory argument. The message is one line that names it and what is allowed.
struct UsageError : std::runtime_error {
  explicit UsageError(std::string message);
};

struct Request {
  enum class Task : std::uint8_t {
    // In the window
    Menu,
    Match,
    Review,
    // In the terminal
    Play,
    PlayQuietly,
    Analyze,
    PrintReview,
    PrintPuzzles,
    Export,
    PrintText,
  };

  Task task = Task::Menu;
  MatchPlan plan;    // its opening holds the moves to start from, analyze or review
  std::string text;  // the help or the version
  bool mute = false;

  // What was named, as opposed to defaulted. The menu opens with these chosen.
  std::optional<Variant> variant;
  std::optional<Level> level;
  bool seatsNamed = false;

  void preselect(library::Preferences& preferences) const;
};

/// `arguments` leaves out the program's name. Throws `UsageError`.
Request parseCommandLine(std::vector<std::string> arguments);

}  // namespace tictactoe::console
