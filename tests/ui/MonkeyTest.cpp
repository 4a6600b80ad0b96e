// Random clicks, keys, resizes and clock jumps. MONKEY_EVENTS and MONKEY_SEED change the run.
#include <map>

#include "support/Catch.h"
#include "support/Flaws.h"

using namespace support;

namespace {

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoull(value) : usual;
}

void makeAMove(Tester& t, Random& random) {
  if (t.state() == State::Demo) return t.press('S');
  if (!t.has("square") || t.game().isOver()) return clickAControl(t, random);
  const Square square = anyMove(t.game().position(), random);
  for (const char digit : std::to_string(numberOf(square, t.game().position().shape()))) {
    t.send(KeyPressed{Key::Digit, digit});
  }
}

void pokeAnywhere(Tester& t, Random& random) {
  const Point at{static_cast<float>(random.below(1100)) - 50,
                 static_cast<float>(random.below(900)) - 50};
  const std::array<Event, 9> events{PointerMoved{at},
                                    PointerPressed{at},
                                    PointerReleased{at},
                                    PointerLeft{},
                                    Scrolled{static_cast<float>(random.below(13)) / 2 - 3},
                                    FocusChanged{random.below(4) != 0},
                                    StyleChanged{random.below(2) == 0, random.below(2) == 0},
                                    Typed{random.below(0x120000)},
                                    KeyPressed{random.below(2) == 0 ? Key::Digit : Key::KeypadDigit,
                                               static_cast<char>('0' + random.below(10))}};
  t.send(events.at(random.below(events.size())));
}

void pressAKey(Tester& t, Random& random) {
  constexpr std::string_view letters = "UYHVRMSZLGPACX";
  auto key = static_cast<Key>(random.below(static_cast<std::size_t>(Key::F11) + 1));
  if (key == Key::Digit || key == Key::KeypadDigit) key = Key::Letter;
  if (key == Key::Escape && !feelsLikeLeaving(random)) return;
  t.send(KeyPressed{key, key == Key::Letter ? letters[random.below(letters.size())] : '\0',
                    random.below(9) == 0, random.below(5) == 0, random.below(9) == 0});
  if (random.below(100) == 0) t.send(Pasted{t.clipboard.substr(0, random.below(60))});
}

void resize(Tester& t, Random& random) {
  const std::array<Resized, 4> sizes{{{random.below(4000), random.below(2200)},
                                      {random.below(3), random.below(3)},
                                      wideWindow,
                                      tallWindow}};
  t.send(sizes.at(random.below(sizes.size())));
}

void jumpTheClock(Tester& t, Random& random) {
  t.now += Time{random.below(50) == 0 ? 1e8 : random.below(1500)};
  t.update();
}

/// Each is listed as often as it should happen.
constexpr std::array antics{clickAControl, clickAControl, clickAControl, makeAMove,    makeAMove,
                            makeAMove,     makeAMove,     pokeAnywhere,  pokeAnywhere, pressAKey,
                            pressAKey,     jumpTheClock,  jumpTheClock,  resize};

bool isLegal(const TicTacToe& game) {
  History replayed(game.history().at(0));
  for (const Square square : game.history().moves()) {
    if (!replayed.now().allows(square)) return false;
    replayed.play(square);
  }
  return picture(replayed.now()) == picture(game.position()) &&
         replayed.now().outcome() == game.position().outcome();
}

/// Keeps its own score from the boards that it sees.
class Scorer {
 public:
  Score expected(const Match& match) {
    auto& outcomes = matches_[match.plan().seed];
    outcomes.resize(match.gameNumber(), Outcome::Ongoing);
    outcomes.back() = match.game().position().outcome();
    Score score;
    for (const Outcome outcome : outcomes) score.add(outcome);
    return score;
  }

 private:
  std::map<Seed, std::vector<Outcome>> matches_;
};

/// The names of the groups of controls that Tab leads to.
std::set<std::string_view> reachedByTab(Tester& t) {
  std::set<std::string_view> reached;
  for (int presses = 0; presses < 80; ++presses) {
    t.press(Key::Tab);
    reached.insert(t.app.page().pointing().focus->name);
  }
  return reached;
}

}  // namespace

TEST_CASE("A monkey cannot break the screens", "[monkey]") {
  const std::uint64_t events = setting("MONKEY_EVENTS", 40'000);
  Random random(setting("MONKEY_SEED", 1));
  Tester t;
  Scorer scorer;
  std::set<State> states;
  std::set<std::pair<Variant, State>> boards;
  for (std::uint64_t event = 1; event <= events; ++event) {
    CAPTURE(event);
    antics.at(random.below(antics.size()))(t, random);
    t.heard.clear();
    states.insert(t.state());
    boards.emplace(t.game().variant(), t.state());
    REQUIRE(isLegal(t.game()));
    REQUIRE(t.match().score() == scorer.expected(t.match()));
    REQUIRE(t.app.page().find(t.app.page().firstFocus) != nullptr);
    if (event % 500 != 0) continue;
    for (int presses = 0; presses < 3; ++presses) t.press(Key::Escape);
    REQUIRE((t.state() == State::Menu && t.shows("Tic-Tac-Toe")));
  }
  for (const Transition& row : transitions) CHECK(states.contains(row.to));
  for (const Variant variant : valuesOf<Variant>()) {
    for (const State state :
         {State::Playing, State::GameOver, State::NextGame, State::Demo, State::Review}) {
      CHECK(boards.contains({variant, state}));
    }
  }
}

TEST_CASE("Wherever a monkey goes, every word can be read and Tab reaches every control") {
  constexpr std::array<Resized, 6> sizes{
      {wideWindow, tallWindow, {360, 480}, {680, 480}, {1366, 700}, {2560, 1440}}};
  Random random(setting("MONKEY_SEED", 2));
  Tester t;
  std::set<State> states;
  for (int step = 0; step < 5000; ++step) {
    // Among a board's many squares, the way back to the menu's pages would hardly ever be hit.
    if (step % 60 == 0) {
      while (t.state() != State::Menu) t.press(Key::Escape);
      t.click("tab", random.below(4));
    }
    (random.below(3) == 0 ? makeAMove : clickAControl)(t, random);
    t.send(sizes.at(random.below(sizes.size())));
    t.wait(700);
    CAPTURE(step, t.frame.title, t.app.windowSize().width, t.words());
    REQUIRE(flawsIn(t) == noFlaws);
    if (!states.insert(t.state()).second && step % 50 != 0) continue;
    const auto reached = reachedByTab(t);
    for (const Control& control : t.app.page().controls()) {
      CAPTURE(control.id.name);
      if (control.enabled && control.covers(control.area.centre())) {
        REQUIRE(reached.contains(control.id.name));
      }
    }
  }
  for (const Transition& row : transitions) CHECK(states.contains(row.to));
}
