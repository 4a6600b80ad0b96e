#include "Keeper.h"

#include <utility>

#include "Import.h"

namespace tictactoe::library {
namespace {

namespace fs = std::filesystem;

constexpr const char* fileName = "library.db";
constexpr std::chrono::seconds retryInterval{2};
/// Two windows can meet at the lock by chance, which is not worth a notice.
constexpr unsigned attemptsAtLock = 3;

void doNothing(Database& /*database*/) {}

}  // namespace

Keeper::Keeper(std::optional<fs::path> folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)) {
  if (folder_) writer_ = std::jthread([this](const std::stop_token& stop) { writeUntil(stop); });
}

// A wait that takes a stop token can miss the stop with MinGW's library, so this wakes the writer.
Keeper::~Keeper() {
  const std::scoped_lock lock(mutex_);
  writer_.request_stop();
  changed_.notify_all();
}

void Keeper::change(Job job) {
  const std::scoped_lock lock(mutex_);
  backlog_.push_back(std::move(job));
  due_ = folder_.has_value();
  changed_.notify_all();
}

void Keeper::runReader(const Job& reader) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return standIn_ || !(due_ || writing_); });
  if (folder_ && backlog_.empty()) {
    if (tryOnFile(reader)) return;
    backlog_.emplace_back(doNothing);  // so that the writer keeps trying the file
    due_ = true;
    changed_.notify_all();
  }
  try {
    reader(standIn());
  } catch (const Trouble&) {
    missedSome_ = true;
  }
}

Database& Keeper::standIn() {
  if (!standIn_) {
    standIn_ = copyOfFile();
    jobsInStandIn_ = 0;
    prepare(*standIn_);
  }
  while (jobsInStandIn_ < backlog_.size()) backlog_[jobsInStandIn_++](*standIn_);
  if (!folder_) {
    backlog_.clear();
    jobsInStandIn_ = 0;
  }
  return *standIn_;
}

Database Keeper::copyOfFile() {
  std::error_code missing;
  if (!folder_ || !fs::exists(*folder_ / fileName, missing)) return {};
  for (const auto access : {Database::Access::Shared, Database::Access::Snapshot}) {
    try {
      Database source(*folder_ / fileName, access);
      return hasTables(source) ? source.copyInMemory() : Database();
    } catch (const Trouble&) {
      // Shared access needs a lock and a scratch file. A snapshot needs neither, but cannot see
      // what other windows have written lately.
      std::error_code noLog;
      if (const auto logged = fs::file_size(*folder_ / fileName += "-wal", noLog); !noLog) {
        if (logged > 0) missedSome_ = true;
      }
    }
  }
  missedSome_ = true;
  return {};
}

void Keeper::writeUntil(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return stop.stop_requested() || !backlog_.empty(); });
    if (stop.stop_requested()) break;
    writeBacklog(lock);
    if (!backlog_.empty()) {
      changed_.wait_for(lock, retryInterval, [&] { return due_ || stop.stop_requested(); });
    }
  }
  for (unsigned attempt = 0; attempt < attemptsAtLock && !backlog_.empty(); ++attempt) {
    writeBacklog(lock);
  }
}

void Keeper::writeBacklog(std::unique_lock<std::mutex>& lock) {
  const std::vector<Job> jobs = backlog_;
  due_ = false;
  writing_ = true;
  lock.unlock();
  const bool written = tryOnFile([&](Database& database) {
    database.transaction([&] {
      hasTables(database);  // a newer version may have taken the file over meanwhile
      for (const Job& job : jobs) job(database);
    });
  });
  lock.lock();
  writing_ = false;
  if (written) {
    backlog_.erase(backlog_.begin(), backlog_.begin() + std::ssize(jobs));
    standIn_.reset();
  }
  changed_.notify_all();
}

bool Keeper::tryOnFile(const Job& job) {
  std::string why;
  try {
    try {
      openFile();
      job(*file_);
    } catch (const Trouble& trouble) {
      if (trouble.kind != Trouble::Kind::Damaged) throw;
      setFileAside();
      openFile();
      job(*file_);
    }
    failures_ = 0;
    return true;
  } catch (const Trouble& trouble) {
    if (trouble.kind == Trouble::Kind::Locked && ++failures_ < attemptsAtLock) return false;
    why = trouble.what();
  } catch (const std::system_error& error) {
    why = folded(error.code().message());
  }
  say("Cannot save: " + why);
  return false;
}

void Keeper::openFile() {
  if (fileIsReady_ && !file_->hasMoved()) return;
  fileIsReady_ = false;
  file_.reset();
  if (fs::create_directories(*folder_)) fs::permissions(*folder_, fs::perms::owner_all);
  file_.emplace(*folder_ / fileName, Database::Access::Shared);
  hasTables(*file_);  // before anything is written to a file that might not be ours
  // With a write-ahead log, a read never waits for another window and a commit never waits for the
  // disk. The small cache keeps memory flat however many games are browsed.
  file_->runScript(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -512");
  prepare(*file_);
  fileIsReady_ = true;
}

// An old save that cannot be read is tried again at each start, in case it has been mended.
void Keeper::prepare(Database& database) {
  const bool isNew = !hasTables(database);
  if (isNew) {
    database.transaction([&] {
      if (!hasTables(database)) createTables(database);
    });
  }
  if (!folder_ || !awaitsImport(database, *folder_)) return;
  const auto save = readOldSave(*folder_);
  if (!save && isNew) say("The old save, state.json, cannot be read. It is left as it is");
  if (!save) return;
  BadFields bad;
  database.transaction([&] {
    if (awaitsImport(database, *folder_)) bad = importOldSave(database, *save);
  });
  if (!bad.empty()) say("Could not read " + listed(bad) + " in the old save. The rest is kept");
}

void Keeper::setFileAside() {
  const bool doneElsewhere = file_ && file_->hasMoved();
  fileIsReady_ = false;
  file_.reset();
  missedSome_ = true;
  if (doneElsewhere) return;
  std::string name;
  for (unsigned number = 1; name.empty() || fs::exists(*folder_ / name); ++number) {
    name = "damaged-" + std::to_string(number) + ".db";
  }
  // The log goes first, so that a window that opens a new library cannot pick it up.
  std::error_code noLog;
  fs::rename(*folder_ / fileName += "-wal", *folder_ / name += "-wal", noLog);
  fs::remove(*folder_ / fileName += "-shm", noLog);
  fs::rename(*folder_ / fileName, *folder_ / name);
  say("The library was damaged. It is set aside as " + name);
}

bool Keeper::flush() {
  if (!folder_) return false;
  std::unique_lock lock(mutex_);
  if (!backlog_.empty() && !writing_) due_ = true;
  changed_.notify_all();
  changed_.wait(lock, [&] { return backlog_.empty() || !(due_ || writing_); });
  return backlog_.empty();
}

bool Keeper::hasSeenAll() { return !missedSome_; }

void Keeper::say(const std::string& sentence) {
  {
    const std::scoped_lock lock(noticeMutex_);
    // One failure can show itself in several ways, and is still said once.
    if (!said_.insert(sentence.substr(0, sentence.find(':'))).second) return;
    notice_ = notice_ ? *notice_ + ". " + sentence : sentence;
  }
  if (wake_) wake_();
}

std::optional<std::string> Keeper::takeNotice() {
  const std::scoped_lock lock(noticeMutex_);
  return std::exchange(notice_, {});
}

}  // namespace tictactoe::library
