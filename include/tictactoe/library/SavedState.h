// What the window remembers between runs, and its form as JSON.
#pragma once

#include "tictactoe/game/Match.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/library/Record.h"

namespace tictactoe {

enum class Mode : std::uint8_t { Computer, TwoPlayers, Watch };
enum class Speed : std::uint8_t { Slow, Normal, Fast };

template <>
inline constexpr std::array nameTable<Mode>{
    Name{"computer", "Computer"}, Name{"two players", "Two players"}, Name{"watch", "Watch"}};
template <>
inline constexpr std::array nameTable<Speed>{Name{"slow", "Slow"}, Name{"normal", "Normal"},
                                             Name{"fast", "Fast"}};

inline constexpr std::size_t maxNameCharacters = 24;

/// In pixels; 0 by 0 until a window has been opened.
struct WindowSize {
  unsigned width = 0;
  unsigned height = 0;

  bool operator==(const WindowSize&) const = default;
};

struct Preferences {
  Mode mode = Mode::Computer;
  Variant variant = Variant::Classic;
  Level level = Level::Medium;
  Side side = Side::X;
  PerSide<Level> watched{{Level::Medium, Level::Medium}};
  MatchLength games = 3;
  PerSide<std::string> names;  // UTF-8
  bool muted = false;
  bool reducedMotion = false;
  bool verdicts = false;
  Speed speed = Speed::Normal;
  WindowSize window;

  bool operator==(const Preferences&) const = default;
};

struct SavedState {
  Preferences preferences;
  Record record;
  std::optional<MatchLog> match;

  bool operator==(const SavedState&) const = default;
};

struct DamagedState : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct NewerState : std::runtime_error {
  NewerState() : std::runtime_error("saved by a newer version") {}
};

std::string toJson(const SavedState& state);
/// Throws `DamagedState` or `NewerState`. The match, if any, is known to replay.
SavedState fromJson(std::string_view text);

}  // namespace tictactoe
