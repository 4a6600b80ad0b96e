// The menu: the choices for a new match, with a demo beside them.
#include "ui/Screen.h"
#include "ui/toolkit/Widgets.h"
#include "ui/views/MenuDemo.h"

namespace tictactoe::ui {
namespace {

constexpr std::array<MatchLength, 5> lengths{1, 2, 3, 5, endless};

struct Layout {
  Point title;
  float titleSize;
  Rect firstRow;
  float rowPitch;
  Rect demo;
};

constexpr Layout wide{{64, 76}, 48, {64, 152, 440, 44}, 84, {568, 166, 330, 330}};
constexpr Layout tall{{40, 44}, 32, {40, 400, 480, 44}, 78, {175, 82, 210, 210}};

class MenuScreen final : public Screen {
 public:
  explicit MenuScreen(Session& session) : Screen(session) { restartDemo(); }

  Next act(Command command) override {
    Preferences& chosen = session_.preferences();
    const unsigned value = command.value;
    switch (command.action) {
      case Action::SetMode: chosen.mode = static_cast<Mode>(value); break;
      case Action::SetLevel: chosen.level = static_cast<Level>(value); break;
      case Action::SetSide: chosen.side = static_cast<Side>(value); break;
      case Action::SetLevelX: chosen.watched[Side::X] = static_cast<Level>(value); break;
      case Action::SetLevelO: chosen.watched[Side::O] = static_cast<Level>(value); break;
      case Action::SetGames: chosen.games = lengths.at(value); break;
      case Action::EditNameX: edit(chosen.names[Side::X], value); break;
      case Action::EditNameO: edit(chosen.names[Side::O], value); break;
      case Action::SetVariant:
        chosen.variant = static_cast<Variant>(value);
        restartDemo();
        break;
      case Action::Play: session_.start(plan()); return Trigger::GameBegan;
      case Action::Resume: session_.resume(); return Trigger::GameBegan;
      default: break;
    }
    return {};
  }

  Next tick() override {
    if (session_.windowFocused) demo_->tick(session_.clock);
    return {};
  }

  void layOut(Page& page) const override {
    const Layout& layout = page.isTall() ? tall : wide;
    const Preferences& chosen = session_.preferences();
    const auto row = [&](float index) {
      Rect area = layout.firstRow;
      area.y += layout.rowPitch * index;
      return area;
    };
    page.text("Tic-Tac-Toe", layout.title,
              {layout.titleSize, theme::text, Weight::Bold, Align::Left});
    choiceRow(page, row(0), "Play", Action::SetMode, chosen.mode);
    choiceRow(page, row(1), "Board", Action::SetVariant, chosen.variant);
    switch (chosen.mode) {
      case Mode::Computer:
        choiceRow(page, row(2), "Level", Action::SetLevel, chosen.level);
        page.text(record(), {row(2).right() - 2, row(2).y - 15},
                  {14, theme::quiet, Weight::Medium, Align::Right}, 380);
        choiceRow(page, row(3), "You are", Action::SetSide, chosen.side);
        break;
      case Mode::TwoPlayers:
        textField(page, row(2), "X's name", Action::EditNameX, chosen.names[Side::X]);
        textField(page, row(3), "O's name", Action::EditNameO, chosen.names[Side::O]);
        break;
      case Mode::Watch:
        choiceRow(page, row(2), "X's level", Action::SetLevelX, chosen.watched[Side::X]);
        choiceRow(page, row(3), "O's level", Action::SetLevelO, chosen.watched[Side::O]);
        break;
    }
    std::vector<std::string> labels;
    labels.reserve(lengths.size());
    for (const MatchLength games : lengths) {
      labels.push_back(games ? std::to_string(*games) : "Endless");
    }
    choiceRow(page, row(4), "Games", Action::SetGames, labels,
              static_cast<std::size_t>(std::ranges::find(lengths, chosen.games) - lengths.begin()));
    layOutButtons(page, {row(5).x, row(5).y - 6, row(5).width, 54});
    demo_->layOut(page, layout.demo);
  }

  std::string status() const override { return {}; }

 private:
  void layOutButtons(Page& page, Rect area) const {
    const std::string play = session_.preferences().mode == Mode::Watch ? "Watch" : "Play";
    if (!session_.saved().match) {
      button(page, area, {play, Action::Play, Button::Look::Primary});
      return;
    }
    button(page, area.column(0, 2, 12), {play == "Play" ? "New match" : play, Action::Play});
    button(page, area.column(1, 2, 12), {"Continue", Action::Resume, Button::Look::Primary},
           waitingMatch());
  }

  std::string waitingMatch() const {
    const MatchLog& log = *session_.saved().match;
    return labelOf(log.plan.setup.variant) + ", game " +
           std::to_string(log.before.games() + log.games.size());
  }

  std::string record() const {
    const Preferences& chosen = session_.preferences();
    const Tally& tally = session_.saved().record.against[chosen.variant][chosen.level];
    if (tally == Tally{}) return {};
    return "You won " + std::to_string(tally.wins) + " · tied " + std::to_string(tally.ties) +
           " · lost " + std::to_string(tally.losses);
  }

  MatchPlan plan() const {
    const Preferences& chosen = session_.preferences();
    MatchPlan plan = session_.defaults();
    plan.setup.variant = chosen.variant;
    plan.games = chosen.games;
    for (const Side side : sides) {
      Player& player = plan.setup.players[side] = human;
      if (chosen.mode == Mode::Watch) player = chosen.watched[side];
      if (chosen.mode == Mode::Computer && side != chosen.side) player = chosen.level;
    }
    return plan;
  }

  void restartDemo() {
    demo_.emplace(session_.preferences().variant, ~session_.defaults().seed, session_.clock.now);
  }

  std::optional<MenuDemo> demo_;
};

}  // namespace

std::unique_ptr<Screen> makeMenuScreen(Session& session) {
  return std::make_unique<MenuScreen>(session);
}

}  // namespace tictactoe::ui
