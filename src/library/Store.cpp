#include "tictactoe/library/Store.h"

#include <utility>

namespace tictactoe {

template <class Operation>
std::optional<SavedState> Store::attempt(Operation operation) {
  std::string trouble;
  try {
    StateFile::Contents contents = operation();
    if (contents.setAsideAs) {
      const std::scoped_lock lock(mutex_);
      notice_ = "The saved file was damaged. It is set aside as " + *contents.setAsideAs;
    }
    return std::move(contents.state);
  } catch (const NewerState&) {
    trouble = "the saved file is from a newer version";
  } catch (const std::system_error& error) {
    trouble = folded(error.code().message());
  }
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(warned_, true)) notice_ = "Cannot save: " + trouble;
  return {};
}

Store::Store(std::filesystem::path folder)
    : file_(std::move(folder)),
      loaded_(attempt([&] { return file_.read(); }).value_or(SavedState{})),
      latest_(loaded_),
      writer_([this](const std::stop_token& stop) { writeUntil(stop); }) {}

void Store::save(const SavedState& state) {
  const std::scoped_lock lock(mutex_);
  if (state == latest_) return;
  latest_ = state;
  due_ = true;
  wake_.notify_one();
}

bool Store::isBusy() const {
  const std::scoped_lock lock(mutex_);
  return due_ || writing_ || notice_.has_value();
}

std::optional<std::string> Store::takeNotice() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(notice_, {});
}

// A write that fails leaves `written` behind, so the next one carries its change too.
void Store::writeUntil(const std::stop_token& stop) {
  SavedState written = loaded_;
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [&] { return due_; })) {
    const SavedState wanted = latest_;
    due_ = false;
    writing_ = true;
    lock.unlock();
    if (attempt([&] { return file_.update(written, wanted); })) written = wanted;
    lock.lock();
    writing_ = false;
  }
  lock.unlock();

  // A disk that was full may have room by now.
  if (written != latest_ && attempt([&] { return file_.update(written, latest_); })) {
    written = latest_;
  }

  // Another window may have replaced the match that was played here, and finished its own.
  if (!written.match || written.match == loaded_.match) return;
  const SavedState unfinished = written;
  written.match.reset();
  attempt([&] {
    StateFile::Contents found = file_.read();
    return found.state.match ? found : file_.update(written, unfinished);
  });
}

}  // namespace tictactoe
