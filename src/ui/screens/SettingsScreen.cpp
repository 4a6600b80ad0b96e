// The menu's page of settings.
#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

/// A choice of two, in which the second stands for true.
Choices eitherOr(std::string_view name, std::string label, std::vector<std::string> options,
                 bool value, std::function<void(bool)> set) {
  return {name, std::move(label), std::move(options), value ? 1U : 0U,
          [set = std::move(set)](std::size_t index) { set(index == 1); }};
}

class SettingsScreen final : public Screen {
 public:
  using Screen::Screen;

  void layOut(Page& page) override {
    library::Preferences& preferences = session_.preferences;
    Rect row = page.isTall() ? Rect{20, 170, 520, 44} : Rect{252, 170, 456, 44};
    const auto add = [&](const Choices& choices) {
      choiceRow(page, row, choices);
      row.y += 84;
    };
    add(eitherOr("sound", "Sound", {"On", "Off"}, session_.isMuted(),
                 [this](bool off) { session_.setMuted(off); }));
    add(eitherOr("motion", "Motion", {"Full", "Reduced"}, preferences.reducedMotion,
                 [&preferences](bool reduced) { preferences.reducedMotion = reduced; }));
    add(eitherOr("screen", "Screen", {"Window", "Full screen"}, preferences.fullScreen,
                 [this](bool full) { session_.fullScreenWanted = full; }));
    add(choicesOf("palette", "Colours", preferences.palette));
    rowLabel(page, {row.x, row.y - 84, row.width, row.height},
             "Light suits daylight and projectors", Align::Right);
    button(page, {row.x, row.y, row.width, 54},
           {{"done"}, "Done", reporting(Trigger::MenuAsked), Button::Look::Primary});
    drawMenuTabs(page, *this, Trigger::SettingsAsked);
  }

  std::string title() const override { return "Settings"; }
};

}  // namespace

std::unique_ptr<Screen> makeSettingsScreen(Session& session) {
  return std::make_unique<SettingsScreen>(session);
}

}  // namespace tictactoe::ui
