// The silent game that plays beside the menu.
#pragma once

#include "tictactoe/game/Match.h"
#include "ui/toolkit/Clock.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class MenuDemo {
 public:
  MenuDemo(Variant variant, Seed seed, Time now);

  void tick(Clock& clock);
  /// The board in `area`, and two lines of text below it.
  void layOut(Page& page, Rect area) const;

 private:
  Match match_;
  std::optional<Task<Choice>> reply_;
  std::string caption_;
  Time movedAt_;
};

}  // namespace tictactoe::ui
