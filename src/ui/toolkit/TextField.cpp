#include "ui/toolkit/TextField.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>

namespace tictactoe::ui {
namespace {

constexpr float padding = 14;
constexpr Lettering lettering{16, {}, Weight::Medium, Align::Left};

std::string encoded(char32_t character) {
  if ((character >= 0xD800 && character < 0xE000) || character > 0x10FFFF) return {};
  // A path is the one UTF-8 encoder in the standard library that is not deprecated.
  const std::u8string bytes = std::filesystem::path(std::u32string_view(&character, 1)).u8string();
  return {bytes.begin(), bytes.end()};
}

bool isControl(std::string_view character) {
  return character < " " || (character >= "\x7F" && character < "\xC2\xA0");
}

std::size_t charactersIn(std::string_view utf8) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < utf8.size(); at = characterAfter(utf8, at)) ++count;
  return count;
}

}  // namespace

void TextField::layOut(Page& page, Rect area, ControlId id, const std::string& prompt) {
  const Palette& colours = page.colours();
  const Rect inside{area.x + padding, area.y, area.width - 2 * padding, area.height};
  const bool focused = page.pointing().focus == id;
  // Text that is wider than the field slides left, as far as keeps the caret in sight.
  const float left =
      inside.x -
      (focused ? std::max(0.F, page.widthOf(text_.substr(0, caret_), lettering) - inside.width)
               : 0);
  std::map<std::size_t, float> gaps{{0, left}};  // where the caret shows at each offset
  for (std::size_t at = 0; at < text_.size();) {
    at = characterAfter(text_, at);
    gaps[at] = left + page.widthOf(text_.substr(0, at), lettering);
  }

  Control control{Control::Kind::Field, id, area};
  control.edit = [this](const Event& event) { return handle(event); };
  control.drag = [this, gaps](Point at, Control::Stage stage) {
    caret_ = std::ranges::min_element(gaps, {}, [&](const auto& gap) {
               return std::abs(gap.second - at.x);
             })->first;
    if (stage == Control::Stage::Pressed) anchor_ = caret_;
  };
  const auto touch = page.add(std::move(control));
  page.box(area, rowRadius, focused ? colours.tile : touched(page, colours.tile, touch));
  const float middle = area.centre().y;
  if (!focused) {
    label(page, text_.empty() ? prompt : text_, {left, middle},
          {16, text_.empty() ? colours.quiet : colours.text, Weight::Medium, Align::Left},
          inside.width);
    return;
  }
  focusRing(page, area.grown(-1), rowRadius);
  page.clip(inside.grown(3));
  page.box({gaps[selectionStart()], middle - 13, gaps[selectionEnd()] - gaps[selectionStart()], 26},
           3, mix(colours.tile, colours.marks[Side::O], 0.35F));
  page.line(text_, {left, middle}, lettering);
  page.box({gaps[caret_], middle - 11, 2, 22}, 0, colours.text);
  page.clip({});
}

bool TextField::handle(const Event& event) {
  if (const auto* key = std::get_if<KeyPressed>(&event)) return handle(*key);
  if (const auto* pasted = std::get_if<Pasted>(&event)) {
    replaceSelection(trimmed(pasted->utf8));
    return true;
  }
  const auto* typed = std::get_if<Typed>(&event);
  const std::string character = typed != nullptr ? encoded(typed->character) : "";
  if (!isControl(character)) replaceSelection(character);
  return typed != nullptr;
}

bool TextField::handle(const KeyPressed& key) {
  const bool selecting = caret_ != anchor_;
  const bool collapses = selecting && !key.shift;
  switch (key.key) {
    case Key::Left: caret_ = collapses ? selectionStart() : characterBefore(text_, caret_); break;
    case Key::Right: caret_ = collapses ? selectionEnd() : characterAfter(text_, caret_); break;
    case Key::Home: caret_ = 0; break;
    case Key::End: caret_ = text_.size(); break;
    case Key::Backspace:
    case Key::Delete:
      if (!selecting) {
        caret_ =
            key.key == Key::Delete ? characterAfter(text_, caret_) : characterBefore(text_, caret_);
      }
      replaceSelection({});
      break;
    // Their characters come as text, and the keys themselves must not act as shortcuts.
    case Key::Letter: return !key.control || handleShortcut(key.symbol);
    case Key::Digit:
    case Key::KeypadDigit:
    case Key::Space: return true;
    default: return false;
  }
  if (!key.shift) anchor_ = caret_;
  return true;
}

bool TextField::handleShortcut(char letter) {
  if (letter == 'A') {
    anchor_ = 0;
    caret_ = text_.size();
  }
  if ((letter == 'C' || letter == 'X') && caret_ != anchor_) {
    clipboard_ = text_.substr(selectionStart(), selectionEnd() - selectionStart());
    if (letter == 'X') replaceSelection({});
  }
  return letter == 'A' || letter == 'C' || letter == 'X';
}

void TextField::replaceSelection(std::string_view utf8) {
  text_.erase(selectionStart(), selectionEnd() - selectionStart());
  caret_ = selectionStart();
  while (!utf8.empty() && charactersIn(text_) < maxCharacters_) {
    const std::string_view character = utf8.substr(0, characterAfter(utf8, 0));
    utf8.remove_prefix(character.size());
    if (isControl(character) || (character == " " && text_.empty())) continue;
    text_.insert(caret_, character);
    caret_ += character.size();
  }
  anchor_ = caret_;
}

}  // namespace tictactoe::ui
