// The rules of the board on show, and the keys. It can cover any screen.
#include <fmt/core.h>

#include "ui/Screen.h"
#include "ui/toolkit/Widgets.h"

namespace tictactoe::ui {
namespace {

struct KeyHelp {
  const char* keys;
  const char* meaning;
};

constexpr std::array<KeyHelp, 14> keyHelp{{
    {"Digits", "Type a square's number"},
    {"Arrows, Tab", "Move around"},
    {"Enter", "Press the button"},
    {"Space", "Play here; pause a demo"},
    {"U, Y", "Undo, redo"},
    {"H, V", "Hint, good moves"},
    {"R", "Review the game so far"},
    {"S, N", "Step or show, next mistake"},
    {"L, G", "Learn, Games (on the menu)"},
    {"Ctrl+C, Ctrl+V", "Copy a game, paste one"},
    {"M", "Mute"},
    {"F1, F11", "Help, full screen"},
    {"Esc", "Back to the menu"},
    {"Ctrl+Q", "Quit"},
}};

class HelpScreen final : public Screen {
 public:
  using Screen::Screen;

  void layOut(Page& page) override {
    const Palette& colours = page.colours();
    const float middle = page.size().x / 2;
    const float width = page.isTall() ? 520 : 840;
    const auto& [first, second, third] = ruleOf[variant_].details;
    page.line(fmt::format("How to play {}", labelOf(variant_)), {middle, 56},
              {32, {}, Weight::Bold});
    paragraph(page, fmt::format("{}\n{}\n{}", first, second, third),
              {middle - width / 2, 94, width, 104}, {18});
    std::string notes = "A game with the coach's help or an undo stays off your record.";
    if (!isSolved(variant_)) notes += "\nA percentage is a move's chance, with a tie as half.";
    paragraph(page, notes, {middle - width / 2, 196, width, 50}, {14, colours.quiet});

    const float pitch = page.isTall() ? 34 : 40;
    const unsigned columns = page.isTall() ? 1 : 2;
    const std::size_t rows = keyHelp.size() / columns;
    const Rect panel{middle - width / 2, 258, width, static_cast<float>(rows) * pitch + 28};
    page.box(panel, cardRadius, colours.tile);
    for (unsigned i = 0; i < keyHelp.size(); ++i) {
      const Rect column = panel.column(static_cast<unsigned>(i / rows), columns, 0);
      const Point at{column.centre().x - 55,
                     panel.y + 14 + (static_cast<float>(i % rows) + 0.5F) * pitch};
      page.line(keyHelp[i].keys, at, {16, {}, Weight::Bold, Align::Right});
      page.line(keyHelp[i].meaning, at + Point{18, 0},
                {16, colours.quiet, Weight::Medium, Align::Left});
    }
    button(page, {middle - 80, page.size().y - 84, 160, 46},
           {{"done"}, "Close", reporting(Trigger::Done), Button::Look::Primary});
  }

 private:
  Variant variant_ = session_.helpVariant;
};

}  // namespace

std::unique_ptr<Screen> makeHelpScreen(Session& session) {
  return std::make_unique<HelpScreen>(session);
}

}  // namespace tictactoe::ui
