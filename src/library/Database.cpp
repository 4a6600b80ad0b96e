#include "Database.h"

#include <fmt/format.h>
#include <sqlite3.h>

namespace tictactoe::library {
namespace {

/// Another window holds the lock for well under a millisecond.
constexpr int lockPatienceMilliseconds = 200;

void check(int result, sqlite3* connection) {
  using enum Trouble::Kind;
  switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return;
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL: throw Trouble(Locked, "another program has locked the library");
    case SQLITE_FULL: throw Trouble(Other, "the disk is full");
    case SQLITE_IOERR: throw Trouble(Other, "the disk is full or faulty");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN: throw Trouble(Other, "the library cannot be written to");
    default: break;
  }
  const std::string why = sqlite3_errmsg(connection);
  const bool lacksTableOrColumn = why.starts_with("no such") || why.starts_with("table ");
  const bool damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB || lacksTableOrColumn;
  throw Trouble(damaged ? Damaged : Other, why);
}

/// Every byte is escaped, so that none can be taken for part of the address's syntax.
std::string addressOf(const std::filesystem::path& file) {
  std::string address = "file:";
  for (const char8_t byte : file.u8string()) address += fmt::format("%{:02x}", unsigned{byte});
  return address;
}

}  // namespace

Query::Query(sqlite3* connection, const char* sql) : statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection, sql, -1, &statement, nullptr), connection);
  statement_.reset(statement);
}

void Query::bind(int index, std::int64_t value) {
  check(sqlite3_bind_int64(statement_.get(), index, value), sqlite3_db_handle(statement_.get()));
}

void Query::bind(int index, const std::string& value) {
  check(sqlite3_bind_text64(statement_.get(), index, value.data(), value.size(), SQLITE_TRANSIENT,
                            SQLITE_UTF8),
        sqlite3_db_handle(statement_.get()));
}

bool Query::next() {
  const int result = sqlite3_step(statement_.get());
  check(result, sqlite3_db_handle(statement_.get()));
  return result == SQLITE_ROW;
}

std::int64_t Query::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Query::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

Database::Database() : Database(":memory:", SQLITE_OPEN_READWRITE) {}

Database::Database(const std::filesystem::path& file, Access access)
    : Database(addressOf(file) + (access == Access::Snapshot ? "?immutable=1" : ""),
               access == Access::Snapshot ? SQLITE_OPEN_READONLY
                                          : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE) {}

Database::Database(const std::string& name, int flags) : connection_(nullptr, sqlite3_close) {
  sqlite3* connection = nullptr;
  const int result = sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_URI, nullptr);
  connection_.reset(connection);
  check(result, connection);
  sqlite3_busy_timeout(connection, lockPatienceMilliseconds);
}

void Database::runScript(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr), connection_.get());
}

bool Database::changedRows() { return sqlite3_changes(connection_.get()) > 0; }

// SQLite has already rolled back after some errors, so a failure here means nothing.
void Database::rollBack() {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

Database Database::copyInMemory() {
  Database copy;
  sqlite3_backup* backup =
      sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
  const int result = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
  sqlite3_backup_finish(backup);
  check(result, copy.connection_.get());
  return copy;
}

bool Database::hasMoved() {
  int moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

}  // namespace tictactoe::library
