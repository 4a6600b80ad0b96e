// The menu's page of settings, with a board that shows their effect.
#include "ui/views/BoardView.h"
#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

class SettingsScreen final : public Screen {
 public:
  explicit SettingsScreen(Session& session) : Screen(session) {
    for (const Square square : {4U, 2U, 0U, 8U, 5U}) sample_.play(square);
  }

  void layOut(Page& page) override {
    library::Preferences& preferences = session_.preferences;
    Rect row = page.isTall() ? Rect{20, 420, 520, 44} : Rect{48, 142, 456, 44};
    const auto add = [&](const Choices& choices) {
      choiceRow(page, row, choices);
      row.y += 84;
    };
    add({"sound", "Sound", {"On", "Off"}, session_.isMuted() ? 1U : 0U, [this](std::size_t index) {
           session_.setMuted(index == 1);
         }});
    add({"motion",
         "Motion",
         {"Full", "Reduced"},
         preferences.reducedMotion ? 1U : 0U,
         [this](std::size_t index) {
           session_.preferences.reducedMotion = index == 1;
           sampledAt_ = session_.now();
         }});
    add({"screen",
         "Screen",
         {"Window", "Full screen"},
         preferences.fullScreen ? 1U : 0U,
         [this](std::size_t index) { session_.fullScreenWanted = index == 1; }});
    add(choicesOf("palette", "Colours", preferences.palette));
    rowLabel(page, {row.x, row.y - 84, row.width, row.height},
             "Light suits daylight and projectors", Align::Right);
    button(page, {row.x, page.isTall() ? 784.F : 556.F, row.width, 54},
           {{"done"}, "Done", reporting(Trigger::MenuAsked), Button::Look::Primary});
    drawBoard(page, page.isTall() ? Rect{165, 140, 230, 230} : Rect{572, 150, 330, 330},
              sample_.now(), BoardLook::of(sample_, sample_.length(), sampledAt_));
    drawMenuTabs(page, *this, Trigger::SettingsAsked);
  }

  std::string title() const override { return "Settings"; }

 private:
  History sample_;
  Time sampledAt_ = longAgo;
};

}  // namespace

std::unique_ptr<Screen> makeSettingsScreen(Session& session) {
  return std::make_unique<SettingsScreen>(session);
}

}  // namespace tictactoe::ui
