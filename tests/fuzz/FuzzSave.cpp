// libFuzzer target: any old save is refused or imported, and what it leaves reads back cleanly.
#include "library/Import.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace tictactoe::library;
  const auto json = parseJson({data, size});
  if (!json || !json->is_object()) return 0;
  Database database;
  createTables(database);
  listed(importOldSave(database, {*json, {}}));

  BadFields bad;
  readSettings(database, bad);
  for (const WaitingMatch& waiting :
       readWaiting(database.query("SELECT match, state, played FROM waiting"))) {
    if (textOf(toJson(waiting.match.log())) != waiting.id.state) std::abort();
  }
  for (auto id = database.number("SELECT count(*) FROM games"); id > 0; --id) {
    if (!readGame(database, static_cast<GameId>(id))) std::abort();
  }
  if (!bad.empty()) std::abort();
  return 0;
}
