// What the screens give the window: things to draw, in whole pixels, and things to do.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tictactoe/ui/Colour.h"
#include "tictactoe/ui/Geometry.h"
#include "tictactoe/ui/Time.h"

namespace tictactoe::ui {

struct Box {
  Rect area;
  float radius = 0;
  float border = 0;  // 0 fills the box
  Colour colour;

  bool operator==(const Box&) const = default;
};

/// A straight line with round ends.
struct Stroke {
  Point from;
  Point to;
  float width = 0;
  Colour colour;

  bool operator==(const Stroke&) const = default;
};

enum class Art : std::uint8_t { Cross, Ring, SoundOn, SoundOff, Tile };

struct Sprite {
  Art art = Art::Cross;
  Rect area;
  Colour colour;
  float drawn = 1;  // how far the pen has got, for a cross or a ring

  bool operator==(const Sprite&) const = default;
};

enum class Weight : std::uint8_t { Medium, Bold };
enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  float size = 16;  // in whole pixels
  Colour colour;
  Weight weight = Weight::Medium;
  Align align = Align::Centre;

  bool operator==(const TextStyle&) const = default;
};

/// One line, drawn as it is. The page measures, wraps and cuts.
struct Text {
  std::string utf8;
  Point anchor;  // level with the middle of a capital
  TextStyle style;

  bool operator==(const Text&) const = default;
};

/// The width of a line in pixels, with any spaces at its ends. It is cheap to call.
using Measure = std::function<float(std::string_view utf8, unsigned pixelSize, Weight)>;

/// What follows shows only inside the area, or everywhere again if there is none.
struct Clip {
  std::optional<Rect> area;

  bool operator==(const Clip&) const = default;
};

/// In drawing order, over the ground colour.
using Scene = std::vector<std::variant<Box, Stroke, Sprite, Text, Clip>>;

enum class Cursor : std::uint8_t { Arrow, Hand, Caret };
enum class Sound : std::uint8_t { Cross, Ring, Win, Loss, Tie, Refused };

struct Frame {
  Scene scene;
  Colour ground;
  std::string title;
  Cursor cursor = Cursor::Arrow;
  std::vector<Sound> sounds;
  bool animating = false;
  std::optional<Time> wakeAt;            // when something is next due without any input
  std::optional<std::string> copied;     // for the clipboard
  std::optional<bool> fullScreenWanted;  // a request, which `StyleChanged` answers
  bool quit = false;
};

}  // namespace tictactoe::ui
