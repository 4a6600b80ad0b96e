#include "tictactoe/library/StateFile.h"

#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <memory>

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

constexpr const char* fileName = "state.json";
constexpr std::uintmax_t maxFileBytes = 16U << 20U;

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

File open(const fs::path& path, const char* mode) {
  File file(std::fopen(path.c_str(), mode));
  check(file != nullptr);
  return file;
}

/// Other windows wait until the result is destroyed, or its process dies.
File lock(const fs::path& folder) {
  fs::create_directories(folder);
  File handle = open(folder, "r");
  check(flock(fileno(handle.get()), LOCK_EX) == 0);
  return handle;
}

}  // namespace

fs::path StateFile::usualFolder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  const fs::path states = variable("XDG_STATE_HOME");
  return (states.is_absolute() ? states : variable("HOME") / ".local/state") / "tictactoe";
}

SavedState StateFile::parse(const SavedState& ifMissing) const {
  const fs::path path = folder_ / fileName;
  if (!fs::exists(path)) return ifMissing;
  const File file = open(path, "rb");
  std::string text;
  std::array<char, 4096> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    text.append(block.data(), count);
    if (text.size() > maxFileBytes) throw DamagedState("the file is too large");
  }
  check(std::ferror(file.get()) == 0);
  return fromJson(text);
}

StateFile::Contents StateFile::parseOrSetAside(const SavedState& ifMissing) const try {
  return {parse(ifMissing), {}};
} catch (const DamagedState&) {
  for (unsigned number = 1;; ++number) {
    std::string name = "damaged-" + std::to_string(number) + ".json";
    if (fs::exists(folder_ / name)) continue;
    fs::rename(folder_ / fileName, folder_ / name);
    return {ifMissing, std::move(name)};
  }
}

StateFile::Contents StateFile::read() const try {
  return {parse({}), {}};
} catch (const DamagedState&) {
  // Only moving the file needs the lock, and another window may have done that meanwhile.
  const File held = lock(folder_);
  return parseOrSetAside({});
}

StateFile::Contents StateFile::update(const SavedState& before, const SavedState& after) const {
  const File held = lock(folder_);
  Contents contents = parseOrSetAside(before);
  SavedState& state = contents.state;
  if (after.preferences != before.preferences) state.preferences = after.preferences;
  if (after.match != before.match) state.match = after.match;
  state.record.add(after.record);
  state.record.add(before.record, -1);

  const std::string text = toJson(state);
  const fs::path draft = folder_ / "state.tmp";
  const File file = open(draft, "wb");
  check(std::fwrite(text.data(), 1, text.size(), file.get()) == text.size());
  check(std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0);
  fs::rename(draft, folder_ / fileName);
  return contents;
}

}  // namespace tictactoe
