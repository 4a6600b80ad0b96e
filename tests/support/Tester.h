// Uses the screens as the window does, with a clock of its own, and reads what would be drawn.
#pragma once

#include "support/Font.h"
#include "support/Games.h"
#include "tictactoe/ui/App.h"
#include "ui/ScreenStack.h"
#include "ui/views/BoardView.h"

namespace support {

using namespace tictactoe::ui;
using library::Mode;
using library::Tally;
using library::WindowSize;

inline constexpr Resized wideWindow{960, 680};
inline constexpr Resized tallWindow{560, 870};

inline Launch atMenu() {
  return {{{Variant::Classic, {}, 200}, First::Alternate, 1, 7},
          Launch::Start::Menu,
          false,
          std::launch::deferred};
}

inline Launch inMatch(Player x, Player o, MatchLength games = 1,
                      Variant variant = Variant::Classic) {
  return {{{variant, {{x, o}}, 200}, First::Alternate, games, 7},
          Launch::Start::Match,
          false,
          std::launch::deferred};
}

class Tester {
 public:
  /// With no folder, the library is in memory.
  explicit Tester(const Launch& launch = atMenu(),
                  const std::optional<std::filesystem::path>& folder = {})
      : library(folder ? library::Library(folder) : library::Library::inMemory()),
        app(library, launch, {wideWindow.width, wideWindow.height}, realMeasure(), [this] {
          ++wakes_;
          wakes_.notify_all();
        }) {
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

  /// Runs the screens each time that a thread wakes them, until `done` holds.
  template <class Condition>
  void awaitThreads(Condition done) {
    for (unsigned seen = wakes_; update(), !done(); seen = wakes_) wakes_.wait(seen);
  }

  bool has(std::string_view name, std::size_t index = 0) const {
    return app.page().find({name, index}) != nullptr;
  }

  Point centreOf(ControlId id) const {
    const Control* control = app.page().find(id);
    if (control == nullptr) {
      throw std::logic_error("no control '" + std::string(id.name) + "' on: " + frame.title);
    }
    return control->area.centre();
  }

  void clickAt(Point at) {
    app.handle(PointerMoved{at}, now);
    app.handle(PointerPressed{at}, now);
    send(PointerReleased{at});
  }

  /// A deliberate click, too long after the last to be half of a double-click.
  template <class Index = std::size_t>
  void click(std::string_view name, Index index = {}) {
    now += Time{600};
    clickAt(centreOf({name, static_cast<std::size_t>(index)}));
  }

  /// Clicks squares by their numbers.
  void play(std::initializer_list<unsigned> numbers) {
    for (const unsigned number : numbers) {
      click("square", squareNumbered(number, game().position().shape()).value());
    }
  }

  void press(Key key) { send(KeyPressed{key}); }
  void press(char letter) { send(KeyPressed{Key::Letter, letter}); }
  void pressControl(char letter) { send(KeyPressed{Key::Letter, letter, true}); }
  /// As a keyboard does: a digit's key, and then its text.
  void type(std::u32string_view text) {
    for (const char32_t character : text) {
      if (character >= '0' && character <= '9') {
        send(KeyPressed{Key::Digit, static_cast<char>(character)});
      }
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

  /// Every line on the screen, with a space after each, so that a wrapped sentence reads whole.
  std::string words() const {
    std::string all;
    for (const Text& text : drawn<Text>()) {
      all += text.utf8 + (text.utf8.size() > 1 && text.utf8.ends_with('-') ? "" : " ");
    }
    return all;
  }
  bool shows(const std::string& part) const { return contains(words(), part); }

  State state() const { return app.screens().state(); }
  const Match& match() const { return app.session().current.match(); }
  const TicTacToe& game() const {
    const TicTacToe* shown = app.screens().gameOnShow();
    return shown != nullptr ? *shown : match().game();
  }
  std::size_t moves() const { return game().length(); }
  const library::Preferences& preferences() const { return library.preferences(); }
  /// The title without the program's name.
  std::string status() const { return frame.title.substr(0, frame.title.find(" - Tic-Tac-Toe")); }
  bool isIdle() const { return !frame.animating && !frame.wakeAt; }

  void update() {
    frame = app.update(now);
    heard.insert(heard.end(), frame.sounds.begin(), frame.sounds.end());
    if (frame.copied) clipboard = *frame.copied;
  }

 private:
  std::atomic<unsigned> wakes_ = 0;

 public:
  library::Library library;
  App app;
  Time now{};
  Frame frame;
  std::vector<Sound> heard;
  std::string clipboard;
};

/// Leaving at every chance would end nearly all games early.
inline bool feelsLikeLeaving(Random& random) { return random.below(8) == 0; }

inline void clickAControl(Tester& t, Random& random) {
  const auto& controls = t.app.page().controls();
  const Control& control = controls.at(random.below(controls.size()));
  const bool leaves =
      control.id.name == "menu" || (control.id.name == "tab" && t.state() == State::Menu);
  if (!leaves || feelsLikeLeaving(random)) t.clickAt(control.area.centre());
}

}  // namespace support
