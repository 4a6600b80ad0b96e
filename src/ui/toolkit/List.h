// A scrolling list of equal rows, which lays out only those that are in sight.
#pragma once

#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class List {
 public:
  struct Rows {
    std::size_t count = 0;
    float pitch = 0;  // from one row to the next
    float gap = 0;    // between them
    std::function<void(std::size_t index, Rect area)> layOut;
  };

  /// It takes the wheel, Page Up, Page Down, Home and End, and follows the focus. Its scroll bar
  /// stands just right of `area`.
  void layOut(Page& page, Rect area, const Rows& rows);

 private:
  void scrollTo(double top);
  void takeKeys(Page& page, float height, float pitch);
  void layOutScrollBar(Page& page, Rect area);

  // In design units, which a float cannot count exactly over many rows.
  double top_ = 0;
  double shownTop_ = 0;
  double scrolledFrom_ = 0;
  double maxTop_ = 0;
  Time scrolledAt_ = longAgo;
  bool scrollBegins_ = false;
  std::optional<ControlId> revealed_;
  std::size_t focusedRow_ = 0;
};

}  // namespace tictactoe::ui
