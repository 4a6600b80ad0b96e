#include "ui/toolkit/Widgets.h"

#include <filesystem>
#include <utility>

namespace tictactoe::ui {
namespace {

using Kind = Control::Kind;
using Look = Button::Look;

constexpr float rowRadius = 12;
constexpr TextStyle labelStyle{16, theme::text, Weight::Bold};

Colour touched(Colour fill, Page::Touch touch) {
  if (touch.pressed) return mix(fill, theme::ground, 0.3F);
  return touch.hovered ? mix(fill, theme::text, fill == theme::tile ? 0.09F : 0.3F) : fill;
}

void rowLabel(Page& page, Rect area, const std::string& label) {
  page.text(label, {area.x + 2, area.y - 15}, {14, theme::quiet, Weight::Medium, Align::Left});
}

void cornerButton(Page& page, Rect area, Action action) {
  const auto touch = page.add({Kind::Corner, {action}, area});
  page.box(area, area.height, touched(theme::tile, touch));
  if (touch.focused) focusRing(page, area, area.height);
}

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }

}  // namespace

void wrappedText(Page& page, const std::string& text, Point at, TextStyle style, float maxWidth) {
  constexpr float usualLetterWidth = 0.48F;
  const auto letters = static_cast<float>(std::ranges::count_if(text, startsCharacter));
  const std::size_t middle = text.size() / 2;
  const std::size_t before = text.find_last_of(" -", middle);
  const std::size_t after = text.find_first_of(" -", middle);
  const std::size_t cut = before < middle && middle - before < after - middle ? before : after;
  if (cut == std::string::npos || letters * style.size * usualLetterWidth <= maxWidth) {
    return page.text(text, at, style, maxWidth);
  }
  style.size = std::min(style.size, 15.F);
  page.text(std::string(trimmed(text.substr(0, cut + 1))), at - Point{0, 10}, style, maxWidth);
  page.text(text.substr(cut + 1), at + Point{0, 10}, style, maxWidth);
}

void focusRing(Page& page, Rect area, float radius) {
  page.box(area.grown(4), radius + 4, theme::text, 2);
}

void button(Page& page, Rect area, const Button& spec, const std::string& detail) {
  const auto touch = page.add({Kind::Button, {spec.action}, area, spec.look != Look::Disabled});
  Colour fill = theme::tile;
  TextStyle style = labelStyle;
  if (spec.look == Look::Primary || spec.look == Look::On) {
    fill = spec.look == Look::Primary ? theme::action : theme::text;
    style.colour = theme::ground;
  } else if (spec.look == Look::Disabled) {
    fill = mix(theme::ground, theme::tile, 0.5F);
    style.colour = mix(fill, theme::quiet, 0.45F);
  }
  if (spec.look == Look::Primary) page.home = {spec.action};
  page.box(area, area.height, touched(fill, touch));
  const Point centre = area.centre() + Point{0, touch.pressed ? 1.F : 0.F};
  page.text(spec.label, centre - Point{0, detail.empty() ? 0.F : 9.F}, style, area.width - 14);
  page.text(detail, centre + Point{0, 11}, {14, style.colour}, area.width - 36);
  if (touch.focused) focusRing(page, area, area.height);
}

void noticeBar(Page& page, const std::string& notice) {
  if (notice.empty()) return;
  const Rect window = page.window();
  const Rect bar{window.x, window.bottom() - 30, window.width, 30};
  page.box(bar, 0, theme::litTile);
  page.text(notice, bar.centre(), {16, theme::action});
}

void buttonRow(Page& page, const std::vector<Button>& buttons) {
  constexpr float gap = 10;
  const auto count = static_cast<unsigned>(buttons.size());
  const float width = std::min(page.size().x - 40, static_cast<float>(count) * (128 + gap) - gap);
  const Rect row{(page.size().x - width) / 2, page.size().y - 84, width, 46};
  for (unsigned i = 0; i < count; ++i) button(page, row.column(i, count, gap), buttons[i]);
}

void cornerButtons(Page& page, bool muted) {
  const Rect window = page.window();
  const Rect sound = Rect::around({window.right() - 80, window.y + 34}, 38);
  cornerButton(page, sound, Action::Mute);
  page.sprite(muted ? Art::SoundOff : Art::SoundOn, sound.grown(-8), theme::quiet);
  const Rect help = Rect::around({window.right() - 34, window.y + 34}, 38);
  cornerButton(page, help, Action::Help);
  page.text("?", help.centre(), {16, theme::quiet, Weight::Bold});
}

void choiceRow(Page& page, Rect area, const std::string& label, Action action,
               const std::vector<std::string>& options, std::size_t chosen) {
  rowLabel(page, area, label);
  page.box(area, rowRadius, theme::tile);
  const auto count = static_cast<unsigned>(options.size());
  for (unsigned i = 0; i < count; ++i) {
    const Rect slot = area.column(i, count, 0);
    const auto touch = page.add({Kind::Choice, {action, i}, slot, true, i == chosen});
    TextStyle style = labelStyle;
    if (i == chosen) {
      page.box(slot.grown(-4), rowRadius - 3, theme::text);
      style.colour = theme::ground;
    } else if (touch.hovered) {
      page.box(slot.grown(-4), rowRadius - 3, touched(theme::tile, touch));
    }
    page.text(options[i], slot.centre(), style, slot.width - 16);
    if (touch.focused) page.box(area.grown(3), rowRadius + 3, theme::text, 2);
  }
}

void textField(Page& page, Rect area, const std::string& label, Action action,
               const std::string& text) {
  rowLabel(page, area, label);
  const auto touch = page.add({Kind::Field, {action}, area});
  page.box(area, rowRadius, touch.focused ? theme::litTile : touched(theme::tile, touch));
  const bool prompt = text.empty() && !touch.focused;
  page.text(prompt ? "Type a name, if you like" : text + (touch.focused ? "_" : ""),
            {area.x + 16, area.centre().y},
            {16, prompt ? theme::quiet : theme::text, Weight::Medium, Align::Left},
            area.width - 32);
  if (touch.focused) page.box(area.grown(3), rowRadius + 3, theme::text, 2);
}

void edit(std::string& utf8, unsigned character) {
  if (character == backspace) {
    while (!utf8.empty() && !startsCharacter(utf8.back())) utf8.pop_back();
    if (!utf8.empty()) utf8.pop_back();
    return;
  }
  const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
  const bool invalid = (character >= 0xD800 && character < 0xE000) || character > 0x10FFFF;
  const bool full =
      std::cmp_greater_equal(std::ranges::count_if(utf8, startsCharacter), maxNameCharacters);
  if (control || invalid || full || (character == ' ' && utf8.empty())) return;
  // A path is the one UTF-8 encoder in the standard library that is not deprecated.
  const char32_t wide = character;
  const std::u8string encoded = std::filesystem::path(std::u32string_view(&wide, 1)).u8string();
  utf8.append(encoded.begin(), encoded.end());
}

}  // namespace tictactoe::ui
