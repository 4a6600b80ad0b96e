// Passes each event to the control or key that it is for, and keeps the hover, press and focus.
#pragma once

#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class Interaction {
 public:
  const Pointing& pointing() const { return pointing_; }

  /// Tells whether a text field took the event.
  bool handle(const Event& event, const Page& page, Time now);

  /// Forgets the focus and the press of a screen that has gone.
  void turnPage();
  /// Takes note of a new layout. Tells whether the focus had to move, which the page should show.
  bool follow(const Page& page);

 private:
  void move(Point at, const Page& page);
  void press(Point at, const Page& page, Time now);
  void release(Point at, const Page& page);
  void key(const KeyPressed& key, const Page& page);
  void moveFocus(const Control& from, const Control* to);

  /// A control that came under the pointer by itself, and not because the pointer moved.
  struct Arrival {
    Point at;
    Time time;
  };

  Pointing pointing_;
  ControlId firstFocus_;
  std::optional<ControlId> underPointer_;
  std::optional<Arrival> arrival_;
};

}  // namespace tictactoe::ui
