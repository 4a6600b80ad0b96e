// Everything that is stored: settings, waiting matches, finished games and progress in learning.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "tictactoe/game/Match.h"
#include "tictactoe/library/Preferences.h"

namespace tictactoe::library {

using Date = std::chrono::sys_time<std::chrono::milliseconds>;

/// A lone human's results against one level on one board.
struct Tally {
  std::uint64_t wins = 0;
  std::uint64_t ties = 0;
  std::uint64_t losses = 0;

  bool operator==(const Tally&) const = default;
};

using Record = PerVariant<PerLevel<Tally>>;

/// Which match, and how it stood when this window last read or kept it. That is how the library
/// can tell that another window has played on meanwhile.
struct MatchId {
  std::int64_t match = 0;
  std::string state{};

  bool operator==(const MatchId&) const = default;
};

struct WaitingMatch {
  MatchId id;
  Match match;
  Date played;
};

/// Finished games are numbered from 1, oldest first, with no gaps.
using GameId = std::uint64_t;

struct PastGame {
  TicTacToe game;  // with its players, the author of each move, and whether it had help
  PerSide<std::string> names;
  Date ended;
  bool counted = false;  // whether it went on the record
};

/// This system's place for the library, unless the user has no home folder.
std::optional<std::filesystem::path> usualFolder();

class Keeper;

/// Nothing here throws: trouble becomes a notice, and play goes on. Changes return at once and are
/// written by a thread. Each read asks the file, so it sees other windows' changes as well as this
/// one's, and takes some tens of microseconds. Use a library from one thread.
class Library {
 public:
  /// `wake` is called, from any thread, when a notice is ready.
  explicit Library(const std::optional<std::filesystem::path>& folder,
                   std::function<void()> wake = {});
  /// Starts empty and saves nothing.
  static Library inMemory();
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  /// Writes what is still unwritten.
  ~Library();

  /// A sentence for the player. Each is given once.
  std::optional<std::string> takeNotice();
  /// Waits for an attempt to write every change so far, and tells whether it worked.
  bool flush();

  /// As they were read at the start, or last saved here.
  const Preferences& preferences() const { return preferences_; }
  /// Writes only the settings that differ, so that another window's changes stay.
  void save(const Preferences& preferences);

  static MatchId newMatchId();
  /// Call after every change to a match; with no change it does nothing. It stores the match from a
  /// person's first move, files its finished game, and brings `id` up to date.
  void keep(MatchId& id, const Match& match);

  std::size_t waitingCount() const;
  /// Up to `count` of the unfinished matches, latest first, after skipping `first` of them.
  std::vector<WaitingMatch> waiting(std::size_t first = 0, std::size_t count = SIZE_MAX) const;
  std::optional<WaitingMatch> latestWaiting() const;
  /// That match as it stands now, unless it has been finished or deleted.
  std::optional<WaitingMatch> find(const MatchId& id) const;
  /// Deletes a waiting match. Its finished games stay, and `restore` brings it back.
  void remove(const MatchId& id);
  void restore(const WaitingMatch& removed);

  /// Also the id of the latest game.
  GameId gameCount() const;
  std::optional<PastGame> game(GameId id) const;

  Record record() const;
  /// The games stay.
  void resetRecord();

  /// Progress in lessons and puzzles, as text under keys of the caller's choice.
  std::optional<std::string> progress(const std::string& key) const;
  /// Every entry whose key starts with `prefix`.
  std::map<std::string, std::string> progressUnder(const std::string& prefix) const;
  /// No value erases the entry.
  void setProgress(const std::string& key, const std::optional<std::string>& value);

  /// Prints all that is stored as JSON, and tells whether all of it could be read.
  bool exportTo(std::ostream& out) const;

 private:
  explicit Library(std::unique_ptr<Keeper> keeper);

  std::unique_ptr<Keeper> keeper_;
  Preferences preferences_;
};

}  // namespace tictactoe::library
