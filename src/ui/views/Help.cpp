#include "ui/views/Help.h"

#include "ui/toolkit/Widgets.h"

namespace tictactoe::ui {
namespace {

struct KeyHelp {
  const char* keys;
  const char* meaning;
};

constexpr std::array<KeyHelp, 12> keyHelp{{
    {"Digits", "Type a square's number"},
    {"Arrows, Tab", "Move around"},
    {"Enter", "Press the button"},
    {"Space", "Play here; pause a demo"},
    {"U, Y", "Undo, redo; step a review"},
    {"H", "Hint"},
    {"V", "Verdict on each square"},
    {"R", "Review a finished game"},
    {"S, M", "Step a demo, mute"},
    {"F1, F11", "Help, full screen"},
    {"Esc", "Back to the menu"},
    {"Ctrl+Q", "Quit"},
}};

}  // namespace

void layOutHelp(Page& page, Variant variant, bool muted, bool reducedMotion) {
  const float middle = page.size().x / 2;
  float y = page.isTall() ? 76 : 60;
  page.text("How to play " + labelOf(variant), {middle, y}, headingStyle);
  y += 22;
  for (const char* line : ruleOf[variant].details) page.text(line, {middle, y += 28}, {16});
  page.text("A game with a hint, verdicts or an undo stays off your record.", {middle, y += 32},
            {14, theme::quiet});

  if (!isSolved(variant)) {
    page.text("A percentage is the coach's estimate of a move's chances.", {middle, y += 22},
              {14, theme::quiet});
  }

  constexpr float pitch = 32;
  const unsigned columns = page.isTall() ? 1 : 2;
  const std::size_t rows = keyHelp.size() / columns;
  const float width = page.isTall() ? 480 : 760;
  const Rect panel{middle - width / 2, y + 30, width, static_cast<float>(rows) * pitch + 28};
  page.box(panel, 20, theme::tile);
  for (unsigned i = 0; i < keyHelp.size(); ++i) {
    const Rect column = panel.column(static_cast<unsigned>(i / rows), columns, 0);
    const Point at{column.centre().x - 55, panel.y + 30 + static_cast<float>(i % rows) * pitch};
    page.text(keyHelp[i].keys, at, {16, theme::text, Weight::Bold, Align::Right});
    page.text(keyHelp[i].meaning, at + Point{18, 0},
              {16, theme::quiet, Weight::Medium, Align::Left});
  }

  const Rect settings{panel.x, panel.bottom() + 46, width, 44};
  choiceRow(page, settings.column(0, 2, 20), "Sound", Action::SetMuted, {"On", "Off"},
            muted ? 1 : 0);
  choiceRow(page, settings.column(1, 2, 20), "Motion", Action::SetMotion, {"Full", "Reduced"},
            reducedMotion ? 1 : 0);
  buttonRow(page, {{"Close", Action::Continue, Button::Look::Primary}});
}

}  // namespace tictactoe::ui
