// A place on a page that answers the pointer and the keys, and where the user is pointing.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "tictactoe/ui/Event.h"

namespace tictactoe::ui {

/// Tells a control from all others, from one frame to the next. Controls of one name are a group,
/// such as a row of choices or the board, which Tab treats as one stop.
struct ControlId {
  std::string_view name;
  std::size_t index = 0;

  bool operator==(const ControlId&) const = default;
};

using Handler = std::function<void()>;

struct Control {
  /// A corner control is at the window's edge, where the arrow keys do not lead.
  enum class Kind : std::uint8_t { Button, Choice, Field, Square, Corner };
  enum class Stage : std::uint8_t { Pressed, Moved };

  Kind kind = Kind::Button;
  ControlId id;
  Rect area;
  Handler press{};  // for a whole click, Enter or Space
  bool enabled = true;
  bool chosen = false;  // where the focus enters its group
  /// Follows a held button, with the pointer in design units, even beyond the control's area.
  std::function<void(Point, Stage)> drag{};
  /// Sees each event first while the control has the focus, and tells whether it used it.
  std::function<bool(const Event&)> edit{};
  std::optional<Rect> clip{};  // set by the page: the part of the window in which it shows

  bool covers(Point pixel) const {
    return area.contains(pixel) && (!clip || clip->contains(pixel));
  }
};

struct Pointing {
  std::optional<Point> pointer;  // forgotten at a key press, until it moves again
  std::optional<ControlId> pressed;
  std::optional<ControlId> focus;
  bool keyboard = false;  // the focus shows only once a key has been pressed
};

}  // namespace tictactoe::ui
