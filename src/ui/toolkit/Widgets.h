// Buttons, rows of choices and text fields.
#pragma once

#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

struct Button {
  enum class Look : std::uint8_t { Plain, Primary, On, Disabled };

  std::string label;
  Action action = Action::Menu;
  Look look = Look::Plain;
};

constexpr Button::Look enabledIf(bool enabled) {
  return enabled ? Button::Look::Plain : Button::Look::Disabled;
}

inline constexpr TextStyle captionStyle{16, theme::quiet};
inline constexpr TextStyle headingStyle{32, theme::text, Weight::Bold};

constexpr Colour colourOf(Side side) { return side == Side::X ? theme::cross : theme::ring; }
constexpr Art artOf(Side side) { return side == Side::X ? Art::Cross : Art::Ring; }

/// Text that is too long for its width takes two smaller lines, broken at a space or a hyphen.
void wrappedText(Page& page, const std::string& text, Point at, TextStyle style, float maxWidth);

void focusRing(Page& page, Rect area, float radius);

/// A primary button also becomes the page's home.
void button(Page& page, Rect area, const Button& spec, const std::string& detail = {});

/// A sentence for the player, along the foot of any screen.
void noticeBar(Page& page, const std::string& notice);

/// The centred row at the foot of a screen.
void buttonRow(Page& page, const std::vector<Button>& buttons);

/// Help and mute, in the window's top right corner.
void cornerButtons(Page& page, bool muted);

/// A label over a row of options. `chosen` may be past the end, and then none is.
void choiceRow(Page& page, Rect area, const std::string& label, Action action,
               const std::vector<std::string>& options, std::size_t chosen);

template <class Enum>
void choiceRow(Page& page, Rect area, const std::string& label, Action action, Enum chosen) {
  choiceRow(page, area, label, action, labelsOf<Enum>(), static_cast<std::size_t>(chosen));
}

void textField(Page& page, Rect area, const std::string& label, Action action,
               const std::string& text);

/// Applies what a text field's command carries: a character to add, or `backspace`.
void edit(std::string& utf8, unsigned character);

}  // namespace tictactoe::ui
