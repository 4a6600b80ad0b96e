// The choices and settings that are remembered between runs.
#pragma once

#include "tictactoe/game/Names.h"

namespace tictactoe::library {

enum class Mode : std::uint8_t { Computer, TwoPlayers, Watch };
enum class Speed : std::uint8_t { Slow, Normal, Double, Fast };
enum class Palette : std::uint8_t { Dark, Light };

/// How many times faster than normal a demo runs.
inline constexpr EnumArray<Speed, double, 4> speedFactor{{0.5, 1, 2, 4}};

inline constexpr std::size_t maxNameCharacters = 24;

/// In pixels; 0 by 0 until a window has been opened.
struct WindowSize {
  unsigned width = 0;
  unsigned height = 0;

  bool operator==(const WindowSize&) const = default;
};

/// A new setting needs a member here and a line in `forEachSetting` (Json.cpp), and nothing else.
struct Preferences {
  Mode mode = Mode::Computer;
  Variant variant = Variant::Classic;
  Level level = Level::Medium;
  Side side = Side::X;
  PerSide<Level> watched{{Level::Medium, Level::Medium}};
  bool tour = false;  // a demo visits every board
  MatchLength games = 3;
  PerSide<std::string> names{};  // UTF-8
  std::optional<std::chrono::seconds> moveTime{};
  PerVariant<Strength> strength{
      {startingStrength, startingStrength, startingStrength, startingStrength}};

  bool muted = false;
  bool reducedMotion = false;
  bool goodMovesInPractice = false;
  Speed speed = Speed::Normal;
  Palette palette = Palette::Dark;

  WindowSize window{};
  bool maximised = false;
  bool fullScreen = false;

  bool operator==(const Preferences&) const = default;
};

}  // namespace tictactoe::library

namespace tictactoe {

template <>
inline constexpr std::array nameTable<library::Mode>{
    Name{"computer", "Computer"}, Name{"two players", "Two players"}, Name{"watch", "Watch"}};
template <>
inline constexpr std::array nameTable<library::Speed>{Name{"slow", "½×"}, Name{"normal", "1×"},
                                                      Name{"double", "2×"}, Name{"fast", "4×"}};
template <>
inline constexpr std::array nameTable<library::Palette>{Name{"dark", "Dark"},
                                                        Name{"light", "Light"}};

}  // namespace tictactoe
