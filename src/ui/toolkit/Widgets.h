// Buttons and rows of choices.
#pragma once

#include "tictactoe/game/Names.h"
#include "ui/toolkit/Words.h"

namespace tictactoe::ui {

inline constexpr char noKey = 0;

struct Button {
  /// Raised is plain, for a button that lies on a card. A primary button has the first focus.
  enum class Look : std::uint8_t { Plain, Raised, Primary, On, Disabled };

  ControlId id;
  std::string label;
  Handler press;
  Look look = Look::Plain;
  char key = noKey;  // the letter that also presses it
  float span = 1;    // its width in a row, beside the others
  std::string detail{};
};

constexpr Button::Look enabledIf(bool enabled) {
  return enabled ? Button::Look::Plain : Button::Look::Disabled;
}

constexpr Button::Look primaryIf(bool primary, Button::Look otherwise = Button::Look::Raised) {
  return primary ? Button::Look::Primary : otherwise;
}

inline constexpr float cardRadius = 20;
inline constexpr float rowRadius = 12;

/// A fill as it looks under the pointer.
Colour touched(const Page& page, Colour fill, Page::Touch touch);
void focusRing(Page& page, Rect area, float radius);

void button(Page& page, Rect area, const Button& spec);
/// Side by side, each as wide as its span.
void buttonsAcross(Page& page, Rect row, const std::vector<Button>& buttons);
/// The row at the foot of a screen. It is always as wide, so its ends stay put between screens.
void buttonRow(Page& page, const std::vector<Button>& buttons);
/// A round button that the arrow keys pass by, for the caller to put a symbol on.
void cornerButton(Page& page, Rect area, ControlId id, Handler press);

/// The small words over a row.
void rowLabel(Page& page, Rect row, const std::string& text, Align align = Align::Left);

struct Choices {
  std::string_view name;
  std::string label;
  std::vector<std::string> options;
  std::size_t chosen = 0;  // past the end if none is
  std::function<void(std::size_t)> choose;
};

void choiceRow(Page& page, Rect area, const Choices& choices);

/// The choice among all of an enum's values, which sets `value`.
template <class Enum>
Choices choicesOf(std::string_view name, std::string label, Enum& value) {
  return {name, std::move(label), labelsOf<Enum>(), static_cast<std::size_t>(value),
          [&value](std::size_t index) { value = static_cast<Enum>(index); }};
}

}  // namespace tictactoe::ui
