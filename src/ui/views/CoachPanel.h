// The layout that reviews, puzzles and lessons share: a board, the coach's words and buttons
// beside or under it, and a strip at the foot.
#pragma once

#include "ui/toolkit/Widgets.h"

namespace tictactoe::ui {

struct CoachLayout {
  Rect board;
  Rect panel;
  Rect strip;
};

CoachLayout coachLayout(const Page& page);

struct CoachPanel {
  std::string topic;  // "Move 4 of 7"
  std::string headline;
  std::string text;
  std::vector<Button> buttons;  // the last one is lowest, or rightmost
};

void drawCoachPanel(Page& page, const CoachPanel& panel);

}  // namespace tictactoe::ui
