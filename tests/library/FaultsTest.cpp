#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "Shelf.h"
#include "library/Database.h"

using namespace support;
using library::Database;
namespace fs = std::filesystem;

namespace {

fs::path fileIn(const Scratch& scratch) { return scratch.folder() / "library.db"; }

/// One win, and a match that waits.
void fill(const Scratch& scratch) {
  Library library(scratch.folder());
  Sitting(library, against(Level::Easy, 3)).play(xWins).play("5");
}

/// No file can grow while this lives.
class FullDisk {
 public:
  FullDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit none{0, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

 private:
  rlimit usual_{};
};

/// Permissions do not hold the superuser back, so that one acts as an ordinary user meanwhile.
class ReadOnly {
 public:
  explicit ReadOnly(fs::path folder) : folder_(std::move(folder)) {
    constexpr uid_t nobody = 65534;
    fs::permissions(folder_.parent_path(), fs::perms{0755});
    fs::permissions(folder_, fs::perms{0555});
    if (user_ == 0) REQUIRE(seteuid(nobody) == 0);
  }
  ~ReadOnly() {
    if (seteuid(user_) == 0) fs::permissions(folder_, fs::perms::owner_all);
  }

 private:
  fs::path folder_;
  uid_t user_ = geteuid();
};

std::shared_ptr<void> fault(const std::string& kind, const Scratch& scratch) {
  if (kind == "full") return std::make_shared<FullDisk>();
  if (kind == "written") return std::make_shared<ReadOnly>(scratch.folder());
  auto other = std::make_shared<Database>(fileIn(scratch), Database::Access::Shared);
  other->runScript("BEGIN EXCLUSIVE");
  return other;
}

}  // namespace

TEST_CASE("Threads: with a full, read-only or locked library, play goes on and is caught up with") {
  const std::string kind = GENERATE("full", "written", "locked");
  CAPTURE(kind);
  const Scratch scratch;
  fill(scratch);
  auto trouble = fault(kind, scratch);
  std::optional<Library> library(scratch.folder());
  Sitting(*library).play("1 9 3 2 8 4 6 7").play("1").play("2");
  const bool saved = library->flush();
  const auto tally = tallyOf(*library, Level::Easy);
  const Texts waiting = waitingIn(*library);
  trouble.reset();

  CHECK_FALSE(saved);
  CHECK(tally == library::Tally{1, 1, 0});
  CHECK(waiting == Texts{"classic: 1 2"});
  const std::string notice = library->takeNotice().value();
  CHECK((notice.starts_with("Cannot save: ") && contains(notice, kind)));
  CHECK_FALSE(library->takeNotice());
  SECTION("while the window is open") { CHECK(library->flush()); }
  SECTION("on quitting") { library.reset(); }
  const Library later(scratch.folder());
  CHECK(tallyOf(later, Level::Easy) == tally);
  CHECK(waitingIn(later) == waiting);
}

TEST_CASE("Threads: a disk that fills in mid-run wakes the window, and is retried unasked") {
  const Scratch scratch;
  std::promise<void> woken;
  Library library(scratch.folder(), [&] { woken.set_value(); });
  {
    const FullDisk full;
    Sitting(library, against(Level::Easy)).play(xWins);
    woken.get_future().wait();
  }
  const Library other(scratch.folder());
  while (other.gameCount() == 0) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  CHECK(tallyOf(other, Level::Easy).wins == 1);
}

TEST_CASE("An old save in a read-only folder is still shown") {
  const Scratch scratch;
  scratch.writeState(contentsOf(FIXTURES "/state-1.json"));
  const ReadOnly readOnly(scratch.folder());
  const Library library(scratch.folder());
  CHECK(library.preferences().muted);
  CHECK(library.waitingCount() == 1);
}

TEST_CASE("A library from a newer version is left alone") {
  const Scratch scratch;
  Database(fileIn(scratch), Database::Access::Shared)
      .runScript("CREATE TABLE other (a); PRAGMA user_version = 3");
  const std::string before = contentsOf(fileIn(scratch));
  {
    Library library(scratch.folder());
    Sitting(library, against(Level::Easy)).play(xWins);
    CHECK(library.takeNotice() == "Cannot save: the library is from a newer version");
    CHECK_FALSE(library.takeNotice());
    CHECK(library.gameCount() == 1);
    std::ostringstream out;
    CHECK_FALSE(library.exportTo(out));
  }
  CHECK((contentsOf(fileIn(scratch)) == before));
}

TEST_CASE("A damaged library is set aside whole, and never over an earlier one") {
  const Scratch scratch;
  fill(scratch);
  const std::string good = contentsOf(fileIn(scratch));
  const std::array damaged{std::string("This is not a database, but it is somebody's file."),
                           good.substr(0, good.size() / 2),
                           good.substr(0, 4096) + std::string(good.size() - 4096, '\xFF')};
  for (std::size_t index = 0; index < damaged.size(); ++index) {
    std::ofstream(fileIn(scratch)) << damaged.at(index);
    const std::string name = "damaged-" + std::to_string(index + 1) + ".db";
    Library library(scratch.folder());
    CHECK(library.takeNotice() == "The library was damaged. It is set aside as " + name);
    CHECK((contentsOf(scratch.folder() / name) == damaged.at(index)));
    Sitting(library, against(Level::Easy)).play(xWins);
    CHECK(Library(scratch.folder()).gameCount() == 1);
  }
}

TEST_CASE("A row that makes no sense costs only itself") {
  const Scratch scratch;
  fill(scratch);
  fill(scratch);
  Database(fileIn(scratch), Database::Access::Shared).runScript(R"(
      UPDATE games SET moves = '1 1' WHERE id = 1;
      UPDATE waiting SET state = '{' WHERE rowid = (SELECT max(rowid) FROM waiting))");
  const Library library(scratch.folder());
  CHECK_FALSE(library.game(1));
  CHECK(library.game(2));
  CHECK(waitingIn(library) == Texts{"classic: 5"});
  CHECK(library.latestWaiting());
}

TEST_CASE("A folder that is deleted in mid-run is made again, for its owner alone") {
  const Scratch scratch;
  const fs::path folder = scratch.folder() / "Zoë? 100% #1";
  Library library(folder);
  CHECK(fs::status(folder).permissions() == fs::perms::owner_all);
  Sitting sitting(library, against(Level::Easy));
  sitting.play("1");
  fs::remove_all(folder);
  sitting.play("2");
  CHECK(waitingIn(Library(folder)) == Texts{"classic: 1 2"});
}

TEST_CASE("With no home folder, play goes on and the window says that it cannot save") {
  const Scratch scratch;
  const std::string home = std::getenv("HOME") != nullptr ? std::getenv("HOME") : "";
  CHECK(library::usualFolder() == scratch.folder());
  setenv("XDG_STATE_HOME", "relative", 1);
  setenv("HOME", "/home/zoe", 1);
  CHECK(library::usualFolder().value().string().starts_with("/home/zoe/"));
  unsetenv("XDG_STATE_HOME");
  unsetenv("HOME");
  Library library(library::usualFolder());
  setenv("HOME", home.c_str(), 1);
  CHECK(library.takeNotice() == "Cannot save: there is no home folder");
  Sitting(library, against(Level::Easy)).play("5");
  CHECK(waitingIn(library) == Texts{"classic: 5"});
}

TEST_CASE("A process that is killed in mid-play leaves all that it had written") {
  const Scratch scratch;
  const pid_t child = fork();
  if (child == 0) {
    Library library(scratch.folder());
    Sitting sitting(library, against(Level::Easy, endless));
    sitting.play(xWins).play("1 4").match.game().play(1);
    sitting.keep();
    std::raise(SIGKILL);
  }
  waitpid(child, nullptr, 0);
  Library library(scratch.folder());
  CHECK_FALSE(library.takeNotice());
  CHECK(tallyOf(library, Level::Easy).wins == 1);
  CHECK(waitingIn(library).at(0).starts_with("classic: 1 4"));
}
