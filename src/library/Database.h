// A thin, throwing wrapper of SQLite. Every value reaches SQL as a bound parameter.
#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

struct sqlite3;
struct sqlite3_stmt;

namespace tictactoe::library {

/// Why the library cannot be used just now. The message ends the sentence "Cannot save: ...".
struct Trouble : std::runtime_error {
  enum class Kind : std::uint8_t { Locked, Damaged, Other };

  Trouble(Kind itsKind, const std::string& why) : std::runtime_error(why), kind(itsKind) {}

  Kind kind;
};

class Query {
 public:
  /// Moves to the next row, if there is one.
  bool next();
  std::int64_t number(int column) const;
  std::string text(int column) const;

 private:
  friend class Database;

  Query(sqlite3* connection, const char* sql);
  void bind(int index, std::int64_t value);
  void bind(int index, const std::string& value);
  void bind(int index, std::integral auto value) { bind(index, static_cast<std::int64_t>(value)); }

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Database {
 public:
  enum class Access : std::uint8_t {
    Shared,    // reads and writes, in turn with other processes
    Snapshot,  // reads with no lock and no scratch file, so it works on any disk
  };

  /// In memory.
  Database();
  Database(const std::filesystem::path& file, Access access);

  template <class... Values>
  Query query(const char* sql, const Values&... values) {
    Query prepared(connection_.get(), sql);
    [[maybe_unused]] int index = 0;
    (prepared.bind(++index, values), ...);
    return prepared;
  }

  /// Runs one statement. For one that inserts, updates or deletes, tells whether any row changed.
  template <class... Values>
  bool run(const char* sql, const Values&... values) {
    query(sql, values...).next();
    return changedRows();
  }

  /// The first column of the first row, or 0 if there is no row.
  template <class... Values>
  std::int64_t number(const char* sql, const Values&... values) {
    Query rows = query(sql, values...);
    return rows.next() ? rows.number(0) : 0;
  }

  void runScript(const char* sql);

  /// All of `work` is stored, or none of it.
  void transaction(const std::invocable auto& work) {
    runScript("BEGIN IMMEDIATE");
    try {
      work();
      runScript("COMMIT");
    } catch (...) {
      rollBack();
      throw;
    }
  }

  Database copyInMemory();
  /// Whether the file has been renamed or deleted since it was opened.
  bool hasMoved();

 private:
  Database(const std::string& name, int flags);
  bool changedRows();
  void rollBack();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace tictactoe::library
