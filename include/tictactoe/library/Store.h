// Keeps the state file in step with a window, on a thread of its own so that no frame waits.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tictactoe/library/StateFile.h"

namespace tictactoe {

class Store {
 public:
  /// Never fails: whatever goes wrong becomes a notice, and play starts from a fresh state.
  explicit Store(std::filesystem::path folder);

  const SavedState& loaded() const { return loaded_; }
  /// Returns at once. What is still unwritten when the store is destroyed is written then.
  void save(const SavedState& state);
  bool isBusy() const;
  /// A sentence for the player, given once.
  std::optional<std::string> takeNotice();

 private:
  void writeUntil(const std::stop_token& stop);
  /// Runs a file operation and turns its trouble into a notice.
  template <class Operation>
  std::optional<SavedState> attempt(Operation operation);

  StateFile file_;
  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::optional<std::string> notice_;
  bool warned_ = false;
  bool due_ = false;
  bool writing_ = false;
  SavedState loaded_;
  SavedState latest_;
  std::jthread writer_;
};

}  // namespace tictactoe
