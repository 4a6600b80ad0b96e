// A temporary folder that also becomes the place of the saved state, so that the user's is safe.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace support {

inline std::string contentsOf(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

class Scratch {
 public:
  Scratch() {
    do {
      root_ = std::filesystem::temp_directory_path() /
              ("tictactoe-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(root_));
#ifdef _WIN32
    _wputenv_s(L"XDG_STATE_HOME", root_.c_str());
#else
    setenv("XDG_STATE_HOME", root_.c_str(), 1);
#endif
    std::filesystem::create_directory(folder());
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }

  std::filesystem::path folder() const { return root_ / "tictactoe"; }
  std::filesystem::path stateFile() const { return folder() / "state.json"; }
  void writeState(std::string_view text) const { std::ofstream(stateFile()) << text; }

 private:
  std::filesystem::path root_;
};

}  // namespace support
