// The silent games that play beside the menu. After a few, the last one stays.
#pragma once

#include "tictactoe/game/Match.h"
#include "ui/play/Narrator.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class MenuDemo {
 public:
  MenuDemo(Variant variant, Seed seed, Time now);

  void tick(Scheduler& scheduler);
  /// The board in `area`, and its commentary and rule in `words`.
  void layOut(Page& page, Rect area, Rect words) const;

 private:
  Match match_;
  Narrator narrator_;
  Time movedAt_;
};

}  // namespace tictactoe::ui
