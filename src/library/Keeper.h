// Owns the library's file and the thread that writes to it, and copes when the file cannot be used.
//
// A change waits in the backlog until it is written. While writing fails, reads are answered by a
// stand-in: a copy in memory to which the backlog is applied. So play goes on as usual, and the
// file catches up when it can.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <vector>

#include "Database.h"

namespace tictactoe::library {

class Keeper {
 public:
  using Job = std::function<void(Database&)>;

  /// With no folder there is only ever the stand-in.
  Keeper(std::optional<std::filesystem::path> folder, std::function<void()> wake);
  ~Keeper();

  /// Returns at once. The job may run more than once, on any thread, so it must own what it uses.
  void change(Job job);
  /// What `reader` finds after every change so far, or an empty value if nothing can be read.
  template <class Reader>
  auto read(const Reader& reader) {
    decltype(reader(std::declval<Database&>())) found{};
    runReader([&](Database& database) { found = reader(database); });
    return found;
  }

  bool flush();
  /// Whether every read so far has seen all that was stored.
  bool hasSeenAll();
  void say(const std::string& sentence);
  std::optional<std::string> takeNotice();

 private:
  void runReader(const Job& reader);
  Database& standIn();
  Database copyOfFile();

  void writeUntil(const std::stop_token& stop);
  void writeBacklog(std::unique_lock<std::mutex>& lock);
  /// Opens the file if need be, runs the job on it, and tells whether that worked.
  bool tryOnFile(const Job& job);
  void openFile();
  void prepare(Database& database);
  void setFileAside();

  std::optional<std::filesystem::path> folder_;
  std::function<void()> wake_;

  // The writer has these while `writing_`, and otherwise whoever holds `mutex_`.
  std::optional<Database> file_;
  bool fileIsReady_ = false;
  unsigned failures_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Job> backlog_;
  bool due_ = false;  // the backlog has grown since the last attempt began
  bool writing_ = false;
  std::optional<Database> standIn_;
  std::size_t jobsInStandIn_ = 0;
  std::atomic<bool> missedSome_ = false;

  std::mutex noticeMutex_;
  std::optional<std::string> notice_;
  std::set<std::string> said_;

  std::jthread writer_;  // last, so that it ends before the rest
};

}  // namespace tictactoe::library
