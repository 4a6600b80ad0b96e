// Where each system keeps a program's data: the only code in this layer that differs between them.
#include <cstdlib>

#include "tictactoe/library/Library.h"

namespace tictactoe::library {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
// The wide form keeps every letter of the user's name.
const auto* variable(const fs::path& name) { return _wgetenv(name.c_str()); }
#else
const auto* variable(const fs::path& name) { return std::getenv(name.c_str()); }
#endif

/// `tail` within the folder that an environment variable names in full.
std::optional<fs::path> within(const char* name, const char* tail) {
  const auto* folder = variable(name);
  if (folder == nullptr || !fs::path(folder).is_absolute()) return {};
  return fs::path(folder) / tail;
}

}  // namespace

std::optional<fs::path> usualFolder() {
  if (auto chosen = within("XDG_STATE_HOME", "tictactoe")) return chosen;
#if defined(_WIN32)
  return within("LOCALAPPDATA", "tictactoe");
#elif defined(__APPLE__)
  return within("HOME", "Library/Application Support/tictactoe");
#else
  return within("HOME", ".local/state/tictactoe");
#endif
}

}  // namespace tictactoe::library
