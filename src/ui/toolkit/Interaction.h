// Turns pointer and key events into commands, and keeps the hover, the press and the focus.
#pragma once

#include "tictactoe/ui/Event.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class Interaction {
 public:
  const Attention& attention() const { return attention_; }

  std::optional<Command> handle(const Event& event, const Page& page, Time now);

  /// Forgets the old page's focus, and ignores the rest of a double-click that changed the page.
  void turnPage();
  /// Moves the focus home if it has nowhere else to be. Tells whether it moved.
  bool settle(const Page& page);

 private:
  struct Click {
    Point at;
    Time time;
    Action action;
    bool turnedPage = false;
  };

  std::optional<Command> press(Point at, const Page& page, Time now);
  std::optional<Command> release(Point at, const Page& page, Time now);
  std::optional<Command> key(const KeyPressed& key, const Page& page);
  std::optional<Command> type(const Typed& typed, const Page& page);
  std::optional<Command> moveFocus(const Control& from, const Control* to);
  const Control& focused(const Page& page) const;

  Attention attention_;
  std::optional<Click> lastClick_;
  Command home_;
};

}  // namespace tictactoe::ui
