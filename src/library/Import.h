// Brings format 1, the `state.json` of version 1, into the library.
#pragma once

#include "Tables.h"

namespace tictactoe::library {

/// Whether the folder holds an old save that has not been imported.
bool awaitsImport(Database& database, const std::filesystem::path& folder);

struct OldSave {
  Json json;
  Date written;
};

/// The old save, unless it is unreadable, too large, not JSON, or of another format.
std::optional<OldSave> readOldSave(const std::filesystem::path& folder);

/// Call inside a transaction. Gives the fields that were left out.
BadFields importOldSave(Database& database, const OldSave& save);

/// "preferences.speed and match.seed", cut short if there are many.
std::string listed(const BadFields& bad);

}  // namespace tictactoe::library
