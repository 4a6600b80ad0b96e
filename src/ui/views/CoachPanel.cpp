#include "ui/views/CoachPanel.h"

namespace tictactoe::ui {

CoachLayout coachLayout(const Page& page) {
  if (page.isTall()) return {{30, 20, 500, 500}, {20, 604, 520, 250}, {20, 542, 520, 50}};
  return {{48, 48, 500, 500}, {580, 48, 332, 500}, {48, 578, 864, 70}};
}

void drawCoachPanel(Page& page, const CoachPanel& panel) {
  constexpr float buttonHeight = 46;
  constexpr float gap = 10;
  const Palette& colours = page.colours();
  const Rect card = coachLayout(page).panel;
  const Rect inside = card.grown(page.isTall() ? -16 : -24);
  page.box(card, cardRadius, colours.tile);
  label(page, panel.topic, {inside.x, inside.y + 8},
        {14, colours.quiet, Weight::Medium, Align::Left}, inside.width);
  label(page, panel.headline, {inside.x, inside.y + 40}, {24, {}, Weight::Bold, Align::Left},
        inside.width);

  const auto count = static_cast<unsigned>(panel.buttons.size());
  const float rows = page.isTall() ? 1 : static_cast<float>(count);
  const float buttonsTop = inside.bottom() - rows * (buttonHeight + gap) + gap;
  paragraph(page, panel.text, {inside.x, inside.y + 66, inside.width, buttonsTop - inside.y - 70},
            {18, {}, Weight::Medium, Align::Left});

  std::vector<Button> buttons = panel.buttons;
  for (Button& spec : buttons) {
    if (spec.look == Button::Look::Plain) spec.look = Button::Look::Raised;
  }
  Rect row{inside.x, buttonsTop, inside.width, buttonHeight};
  if (page.isTall()) return buttonsAcross(page, row, buttons);
  for (const Button& spec : buttons) {
    button(page, row, spec);
    row.y += buttonHeight + gap;
  }
}

}  // namespace tictactoe::ui
