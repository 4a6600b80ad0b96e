// Random clicks, keys, resizes and clock jumps. MONKEY_EVENTS and MONKEY_SEED change the run.
#include <map>

#include "support/Catch.h"
#include "support/Tester.h"

using namespace support;

namespace {

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoull(value) : usual;
}

void makeAMove(Tester& t, Random& random) {
  if (t.app.state() != State::Playing || !t.game().awaitsHuman()) return t.press('S');
  const Square square = anyMove(t.game().position(), random);
  for (const char digit : std::to_string(numberOf(square, t.game().position().shape()))) {
    t.send(KeyPressed{Key::Digit, digit});
  }
}

void pokeAnywhere(Tester& t, Random& random) {
  const Point at{static_cast<float>(random.below(1100)) - 50,
                 static_cast<float>(random.below(900)) - 50};
  const std::array<Event, 7> events{PointerMoved{at},
                                    PointerPressed{at},
                                    PointerReleased{at},
                                    PointerLeft{},
                                    FocusChanged{random.below(2) == 0},
                                    Typed{random.below(0x120000)},
                                    KeyPressed{random.below(2) == 0 ? Key::Digit : Key::KeypadDigit,
                                               static_cast<char>('0' + random.below(10))}};
  t.send(events.at(random.below(events.size())));
}

void pressAKey(Tester& t, Random& random) {
  const auto key = static_cast<Key>(random.below(12));
  if (key == Key::Escape && !feelsLikeLeaving(random)) return;
  t.send(KeyPressed{key, key == Key::Letter ? "UYHVRMSZ"[random.below(8)] : '\0',
                    random.below(9) == 0, random.below(5) == 0, random.below(9) == 0});
}

void resize(Tester& t, Random& random) {
  const std::array<Resized, 4> sizes{{{random.below(4000), random.below(2200)},
                                      {random.below(3), random.below(3)},
                                      {960, 680},
                                      {560, 870}}};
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

}  // namespace

TEST_CASE("A monkey cannot break the screens", "[monkey]") {
  const std::uint64_t events = setting("MONKEY_EVENTS", 100'000);
  Random random(setting("MONKEY_SEED", 1));
  Launch launch = atMenu();
  launch.plan.setup.simulations = 100;

  Tester t(launch);
  Scorer scorer;
  std::set<std::pair<Variant, State>> visited;
  for (std::uint64_t event = 1; event <= events; ++event) {
    CAPTURE(event);
    antics.at(random.below(antics.size()))(t, random);
    t.heard.clear();
    const Match& match = t.app.session().match();
    visited.emplace(match.plan().setup.variant, t.app.state());
    REQUIRE(isLegal(t.game()));
    if (t.app.state() != State::Menu) REQUIRE(match.score() == scorer.expected(match));
    if (event % 1000 != 0) continue;
    REQUIRE(toJson(fromJson(toJson(t.saved()))) == toJson(t.saved()));
    t.press(Key::Escape);
    t.press(Key::Escape);
    REQUIRE((t.app.state() == State::Menu && t.shows("Tic-Tac-Toe")));
  }
  CHECK(visited.size() == 20);
}
