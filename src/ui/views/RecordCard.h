// The record on every board against every level, and the question that comes before a reset.
#pragma once

#include "tictactoe/library/Library.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class RecordCard {
 public:
  explicit RecordCard(library::Library& library) : library_(library) {}

  static float heightOn(const Page& page);
  /// While it asks, the safe answer has the first focus.
  void layOut(Page& page, Rect area);
  bool isAsking() const { return asking_; }

 private:
  void layOutQuestion(Page& page, Rect words, Rect resetButton);

  library::Library& library_;
  bool asking_ = false;
};

}  // namespace tictactoe::ui
