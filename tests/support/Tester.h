// Uses the screens as the window does, with a clock of its own, and reads what would be drawn.
#pragma once

#include "support/Games.h"
#include "tictactoe/ui/App.h"

namespace support {

using namespace tictactoe::ui;

inline Launch atMenu() {
  return {{{}, First::Alternate, 1, 7}, false, false, std::launch::deferred};
}

inline Launch inMatch(Player x, Player o, MatchLength games = 1,
                      Variant variant = Variant::Classic) {
  return {
      {{variant, {{x, o}}, 200}, First::Alternate, games, 7}, true, false, std::launch::deferred};
}

class Tester {
 public:
  explicit Tester(const Launch& launch = atMenu(), const SavedState& saved = {})
      : app(saved, launch, {960, 680}) {
    update();
  }

  void send(const Event& event) {
    app.handle(event, now);
    update();
  }

  /// Lets time pass, running the screens only when they have asked to be run.
  void wait(double milliseconds) {
    const Time end = now + Time{milliseconds};
    while (frame.wakeAt && *frame.wakeAt <= end) {
      now = *frame.wakeAt;
      update();
    }
    now = end;
    if (frame.animating) update();
  }

  Point centreOf(Command command) const {
    const Control* control = app.page().find(command);
    if (control == nullptr) throw std::logic_error("no such control on: " + frame.title);
    return control->area.centre();
  }

  void clickAt(Point at) {
    app.handle(PointerMoved{at}, now);
    app.handle(PointerPressed{at}, now);
    send(PointerReleased{at});
  }

  /// A deliberate click, too long after the last to be half of a double-click.
  template <class Value = unsigned>
  void click(Action action, Value value = {}) {
    now += Time{600};
    clickAt(centreOf({action, static_cast<unsigned>(value)}));
  }

  /// Clicks squares by their numbers.
  void play(std::initializer_list<unsigned> numbers) {
    for (const unsigned number : numbers) {
      click(Action::Square, squareNumbered(number, game().position().shape()).value());
    }
  }

  void press(Key key) { send(KeyPressed{key}); }
  void press(char letter) { send(KeyPressed{Key::Letter, letter}); }
  void type(std::u32string_view text) {
    for (const char32_t character : text) {
      if (character >= '0' && character <= '9')
        send(KeyPressed{Key::Digit, static_cast<char>(character)});
      send(Typed{character});
    }
  }

  template <class Shape>
  std::vector<Shape> drawn() const {
    std::vector<Shape> found;
    for (const auto& shape : frame.scene) {
      if (const auto* wanted = std::get_if<Shape>(&shape)) found.push_back(*wanted);
    }
    return found;
  }

  bool shows(const std::string& words) const {
    return std::ranges::any_of(drawn<Text>(),
                               [&](const Text& text) { return contains(text.utf8, words); });
  }

  const TicTacToe& game() const { return app.session().game(); }
  std::size_t moves() const { return game().history().length(); }
  const SavedState& saved() const { return app.session().saved(); }
  /// The title without the program's name.
  std::string status() const { return frame.title.substr(0, frame.title.find(" - Tic-Tac-Toe")); }

  void update() {
    frame = app.update(now);
    heard.insert(heard.end(), frame.sounds.begin(), frame.sounds.end());
  }

  App app;
  Time now{};
  Frame frame;
  std::vector<Sound> heard;
};

/// Leaving at every chance would end nearly all games early.
inline bool feelsLikeLeaving(Random& random) { return random.below(8) == 0; }

inline void clickAControl(Tester& t, Random& random) {
  const auto& controls = t.app.page().controls();
  const Control control = controls.at(random.below(controls.size()));
  if (control.command.action != Action::Menu || feelsLikeLeaving(random)) {
    t.clickAt(control.area.centre());
  }
}

}  // namespace support
