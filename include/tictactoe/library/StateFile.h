// The saved state on disk: atomic to write, and safe to share between windows.
#pragma once

#include <filesystem>

#include "tictactoe/library/SavedState.h"

namespace tictactoe {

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
  /// Writes what differs between `before` and `after`, and leaves the rest as other windows wrote
  /// it.
  Contents update(const SavedState& before, const SavedState& after) const;

 private:
  SavedState parse(const SavedState& ifMissing) const;
  Contents parseOrSetAside(const SavedState& ifMissing) const;

  std::filesystem::path folder_;
};

}  // namespace tictactoe
