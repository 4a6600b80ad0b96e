// The menu's first page: the choices for a new match, with a demo beside them.
#include <fmt/core.h>

#include "ui/toolkit/TextField.h"
#include "ui/views/Chrome.h"
#include "ui/views/MenuDemo.h"

namespace tictactoe::ui {
namespace {

using library::Mode;
using namespace std::chrono_literals;

constexpr std::array<MatchLength, 4> lengths{1, 3, 5, endless};
constexpr std::array<std::optional<std::chrono::seconds>, 4> moveTimes{{{}, 10s, 5s, 2s}};

struct Layout {
  Rect firstRow;
  float rowPitch;
  Rect demo;
  Rect demoWords;
  Rect lesson;
};

constexpr Layout wide{
    {48, 142, 456, 44}, 84, {572, 150, 330, 330}, {542, 490, 390, 64}, {572, 561, 330, 44}};
constexpr Layout tall{
    {20, 400, 520, 44}, 78, {30, 134, 216, 216}, {266, 150, 274, 140}, {266, 300, 274, 44}};

/// A choice among a few listed values, which sets `value`.
template <class Value, std::size_t Count>
Choices choicesAmong(std::string_view name, std::string label, Value& value,
                     const std::array<Value, Count>& values, std::vector<std::string> options) {
  return {name, std::move(label), std::move(options),
          static_cast<std::size_t>(std::ranges::find(values, value) - values.begin()),
          [&value, &values](std::size_t index) { value = values[index]; }};
}

class MenuScreen final : public Screen {
 public:
  explicit MenuScreen(Session& session) : Screen(session) { readLibrary(); }

  void tick() override {
    if (!demo_ || demoVariant_ != chosen_.variant) {
      demo_.emplace(demoVariant_ = chosen_.variant, ~session_.current.defaults().seed,
                    session_.now());
    }
    // Another window may have played while this one was out of focus.
    if (std::exchange(wasFocused_, session_.windowFocused) != session_.windowFocused) readLibrary();
    if (session_.windowFocused) demo_->tick(session_.scheduler);
  }

  void layOut(Page& page) override {
    const Layout& layout = page.isTall() ? tall : wide;
    const auto row = [&](float index) {
      Rect area = layout.firstRow;
      area.y += layout.rowPitch * index;
      return area;
    };
    choose(page, row(0), choicesOf("mode", "Play", chosen_.mode));
    choose(page, row(1), boards());
    switch (chosen_.mode) {
      case Mode::Computer:
        choose(page, row(2), choicesOf("level", "Level", chosen_.level));
        rowLabel(page, row(2), standing(), Align::Right);
        choose(page, row(3), choicesOf("side", "You are", chosen_.side));
        break;
      case Mode::TwoPlayers:
        layOutNames(page, row(2));
        choose(page, row(3),
               choicesAmong("clock", "Time for a move", chosen_.moveTime, moveTimes,
                            {"No clock", "10 seconds", "5 seconds", "2 seconds"}));
        if (std::ranges::count(moveTimes, chosen_.moveTime) == 0) {
          rowLabel(page, row(3), fmt::format("{} seconds", chosen_.moveTime->count()),
                   Align::Right);
        }
        break;
      case Mode::Watch: layOutWatched(page, row(2), row(3)); break;
    }
    if (!isTour()) {
      choose(page, row(4),
             choicesAmong("games", "Games", chosen_.games, lengths, {"1", "3", "5", "Endless"}));
      if (chosen_.games == 2U) rowLabel(page, row(4), "2 games", Align::Right);
    }
    layOutButtons(page, {row(5).x, row(5).y - 6, row(5).width, 54});
    if (demo_) demo_->layOut(page, layout.demo, layout.demoWords);
    offerLesson(page, layout.lesson);
    drawMenuTabs(page, *this, Trigger::MenuAsked);
  }

  void uncovered() override { readLibrary(); }

 private:
  void readLibrary() {
    waiting_ = session_.library.latestWaiting();
    record_ = session_.library.record();
    met_ = session_.progress().boardsMet();
  }

  bool isTour() const { return chosen_.mode == Mode::Watch && chosen_.tour; }

  /// Any choice shows that the player wants a new match, and not the one that waits.
  void choose(Page& page, Rect area, Choices choices) {
    choices.choose = [this, set = choices.choose](std::size_t index) {
      set(index);
      wantsNewMatch_ = true;
    };
    choiceRow(page, area, choices);
  }

  Choices boards() {
    Choices choices = choicesOf("board", "Board", chosen_.variant);
    if (chosen_.mode != Mode::Watch) return choices;
    const std::size_t all = choices.options.size();
    choices.options.emplace_back("All boards");
    if (chosen_.tour) choices.chosen = all;
    choices.choose = [this, all, set = choices.choose](std::size_t index) {
      chosen_.tour = index == all;
      if (!chosen_.tour) set(index);
    };
    return choices;
  }

  void layOutNames(Page& page, Rect row) {
    for (const Side side : sides) {
      const Rect area = row.column(side == Side::X ? 0 : 1, 2, 12);
      rowLabel(page, area, fmt::format("{}'s name", labelOf(side)));
      names_[side].layOut(page, area, {side == Side::X ? "name x" : "name o"},
                          "Type a name, if you like");
    }
  }

  void layOutWatched(Page& page, Rect upper, Rect lower) {
    if (chosen_.tour) {
      paragraph(page,
                "A tour of all four boards, one game on each, round and round until you stop it.",
                {upper.x + 2, upper.y - 16, upper.width, 100},
                {18, page.colours().quiet, Weight::Medium, Align::Left});
      return;
    }
    for (const Side side : sides) {
      Choices levels = choicesOf(side == Side::X ? "level x" : "level o",
                                 fmt::format("{}'s level", labelOf(side)), chosen_.watched[side]);
      levels.options.pop_back();  // Adaptive needs a human to follow
      choose(page, side == Side::X ? upper : lower, levels);
    }
  }

  void layOutButtons(Page& page, Rect area) {
    const bool continues = waiting_ && !wantsNewMatch_;
    const char* play = waiting_ ? "New match" : "Play";
    button(page, waiting_ ? area.column(0, 2, 12) : area,
           {{"play"},
            chosen_.mode == Mode::Watch ? "Watch" : play,
            [this] { start(); },
            primaryIf(!continues, Button::Look::Plain)});
    if (!waiting_) return;
    const Match& match = waiting_->match;
    button(page, area.column(1, 2, 12),
           {.id{"resume"},
            .label = "Continue",
            .press =
                [this, id = waiting_->id] {
                  resume(id);
                  readLibrary();
                },
            .look = primaryIf(continues, Button::Look::Plain),
            .detail = fmt::format("{}, game {}", labelOf(match.plan().setup.variant),
                                  match.score().games() + 1)});
  }

  void offerLesson(Page& page, Rect area) {
    const Variant variant = chosen_.variant;
    if (variant == Variant::Classic || met_[variant] || chosen_.mode == Mode::Watch) return;
    button(page, area,
           {{"lesson"}, fmt::format("Learn {} in two minutes", labelOf(variant)), [this, variant] {
              session_.course = session_.progress().lesson(variant);
              report(Trigger::ExerciseAsked);
            }});
  }

  std::string standing() const {
    if (chosen_.level == Level::Adaptive) {
      return fmt::format("It follows you. Strength {} of {}", chosen_.strength[chosen_.variant],
                         fullStrength);
    }
    const auto [wins, ties, losses] = record_[chosen_.variant][chosen_.level];
    return wins + ties + losses == 0
               ? ""
               : fmt::format("You won {} · tied {} · lost {}", wins, ties, losses);
  }

  void start() {
    CurrentMatch& current = session_.current;
    MatchPlan plan = current.defaults();
    plan.setup.variant = chosen_.variant;
    plan.games = chosen_.games;
    plan.moveTime = chosen_.mode == Mode::TwoPlayers ? chosen_.moveTime : std::nullopt;
    plan.endsWhenDecided = true;
    for (const Side side : sides) {
      Player& player = plan.setup.players[side] = human;
      if (chosen_.mode == Mode::Watch) player = chosen_.watched[side];
      if (chosen_.mode == Mode::Computer && side != chosen_.side) player = chosen_.level;
    }
    if (isTour()) {
      current.startTour();
    } else {
      current.start(withPreferences(plan, chosen_));
    }
    report(current.isDemo() ? Trigger::DemoBegan : Trigger::GameBegan);
  }

  library::Preferences& chosen_ = session_.preferences;
  PerSide<TextField> names_{
      {TextField(chosen_.names[Side::X], library::maxNameCharacters, session_.copied),
       TextField(chosen_.names[Side::O], library::maxNameCharacters, session_.copied)}};
  std::optional<library::WaitingMatch> waiting_;
  library::Record record_;
  PerVariant<bool> met_;
  bool wantsNewMatch_ = std::exchange(session_.preselected, false);
  bool wasFocused_ = session_.windowFocused;
  std::optional<MenuDemo> demo_;
  Variant demoVariant_ = Variant::Classic;
};

}  // namespace

std::unique_ptr<Screen> makeMenuScreen(Session& session) {
  return std::make_unique<MenuScreen>(session);
}

}  // namespace tictactoe::ui
