#include "ui/toolkit/Widgets.h"

#include <numeric>

namespace tictactoe::ui {
namespace {

using Kind = Control::Kind;
using Look = Button::Look;

struct Paint {
  Colour fill;
  Colour ink;
};

Paint paintOf(const Palette& colours, Look look) {
  switch (look) {
    case Look::Plain: return {colours.tile, colours.text};
    case Look::Raised: return {colours.litTile, colours.text};
    case Look::Primary: return {colours.action, colours.onAction};
    case Look::On: return {colours.text, colours.ground};
    case Look::Disabled: break;
  }
  const Colour fill = mix(colours.ground, colours.tile, 0.5F);
  return {fill, mix(fill, colours.quiet, 0.45F)};
}

}  // namespace

Colour touched(const Page& page, Colour fill, Page::Touch touch) {
  const Palette& colours = page.colours();
  const Colour towards = fill == colours.text ? colours.ground : colours.text;
  if (touch.pressed) return mix(fill, towards, 0.18F);
  return touch.hovered ? mix(fill, towards, 0.09F) : fill;
}

void focusRing(Page& page, Rect area, float radius) {
  page.box(area.grown(4), radius + 4, page.colours().text, 2);
}

void button(Page& page, Rect area, const Button& spec) {
  const bool enabled = spec.look != Look::Disabled;
  const auto touch = page.add({Kind::Button, spec.id, area, spec.press, enabled});
  if (enabled && spec.key != noKey) page.onKey(spec.key, spec.press);
  if (spec.look == Look::Primary) page.firstFocus = spec.id;

  const auto [fill, ink] = paintOf(page.colours(), spec.look);
  page.box(area, area.height, touched(page, fill, touch));
  const Point centre = area.centre() + Point{0, touch.pressed ? 1.F : 0.F};
  label(page, spec.label, centre - Point{0, spec.detail.empty() ? 0.F : 9.F},
        {16, ink, Weight::Bold}, area.width - 14);
  label(page, spec.detail, centre + Point{0, 11}, {14, ink}, area.width - 30);
  if (touch.focused) focusRing(page, area, area.height);
}

void buttonsAcross(Page& page, Rect row, const std::vector<Button>& buttons) {
  const float gap = page.isTall() ? 6 : 10;
  float spans = 0;
  for (const Button& spec : buttons) spans += spec.span;
  float left = row.x;
  for (const Button& spec : buttons) {
    const float pitch = (row.width + gap) * spec.span / spans;
    button(page, {left, row.y, pitch - gap, row.height}, spec);
    left += pitch;
  }
}

void buttonRow(Page& page, const std::vector<Button>& buttons) {
  const float width = page.isTall() ? 520 : 720;
  buttonsAcross(page, {(page.size().x - width) / 2, page.size().y - 84, width, 46}, buttons);
}

void cornerButton(Page& page, Rect area, ControlId id, Handler press) {
  const auto touch = page.add({Kind::Corner, id, area, std::move(press)});
  page.box(area, area.height, touched(page, page.colours().tile, touch));
  if (touch.focused) focusRing(page, area, area.height);
}

void rowLabel(Page& page, Rect row, const std::string& text, Align align) {
  const Point at{align == Align::Left ? row.x + 2 : row.right() - 2, row.y - 15};
  label(page, text, at, {14, page.colours().quiet, Weight::Medium, align}, row.width * 0.85F);
}

// Options are equally wide if they can be. Otherwise each takes its word's width and a share of
// what is left.
void choiceRow(Page& page, Rect area, const Choices& choices) {
  const Palette& colours = page.colours();
  const Lettering lettering{16, {}, Weight::Bold};
  rowLabel(page, area, choices.label);
  page.box(area, rowRadius, colours.tile);
  const auto count = static_cast<float>(choices.options.size());
  std::vector<float> widths;
  widths.reserve(choices.options.size());
  for (const std::string& option : choices.options) {
    widths.push_back(page.widthOf(option, lettering));
  }
  if (std::ranges::max(widths) + 24 < area.width / count) widths.assign(widths.size(), 0);
  const float share = (area.width - std::reduce(widths.begin(), widths.end())) / count;

  Rect slot{area.x, area.y, 0, area.height};
  for (std::size_t i = 0; i < choices.options.size(); ++i) {
    slot = {slot.right(), area.y, widths[i] + share, area.height};
    const bool chosen = i == choices.chosen;
    const auto touch = page.add({Kind::Choice,
                                 {choices.name, i},
                                 slot,
                                 [i, choose = choices.choose] { choose(i); },
                                 true,
                                 chosen});
    const auto [fill, ink] = paintOf(colours, chosen ? Look::On : Look::Plain);
    if (chosen || touch.hovered) {
      page.box(slot.grown(-4), rowRadius - 3, chosen ? fill : touched(page, fill, touch));
    }
    label(page, choices.options[i], slot.centre(), {16, ink, Weight::Bold}, slot.width - 10);
    if (touch.focused) focusRing(page, area.grown(-1), rowRadius);
  }
}

}  // namespace tictactoe::ui
