// The saved state on disk: atomic to write, and safe to share between windows.
#pragma once

#include <filesystem>

#include "tictactoe/game/SavedState.h"

namespace tictactoe {

/// What one window has altered. Everything else in the file is left as other windows wrote it.
struct StateChange {
  std::optional<Preferences> preferences;
  std::optional<std::optional<MatchLog>> match;
  Record record;  // to add

  static StateChange between(const SavedState& before, const SavedState& after);
  void applyTo(SavedState& state) const;
};

class StateFile {
 public:
  struct Contents {
    SavedState state;
    std::optional<std::string> setAsideAs;  // the new name of a file that was damaged
  };

  explicit StateFile(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// `$XDG_STATE_HOME/tictactoe`, or `~/.local/state/tictactoe`.
  static std::filesystem::path usualFolder();

  /// Both throw `NewerState` or `std::system_error`, and then leave the file as it was.
  Contents read() const;
  Contents update(const StateChange& change) const;

 private:
  SavedState parse() const;
  Contents parseOrSetAside() const;

  std::filesystem::path folder_;
};

}  // namespace tictactoe
