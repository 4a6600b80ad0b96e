// The real program in a real window, under Xvfb.
#include <csignal>

#include "support/Catch.h"
#include "support/Scratch.h"
#include "support/Tester.h"
#include "support/Xvfb.h"
#include "tictactoe/game/StateFile.h"
#include "tictactoe/window/Tones.h"

using namespace support;

namespace {

/// Waits for a condition, and gives up only after a time that means it will never hold.
template <class Condition>
bool eventually(Xvfb& x, Condition holds) {
  const auto deadline = support::Clock::now() + std::chrono::seconds(60);
  while (!holds() && support::Clock::now() < deadline) x.awaitPaint(Millis{10});
  return holds();
}

std::ptrdiff_t pixelsOf(const Xvfb& x, Colour colour) {
  return std::ranges::count(
      x.picture(), static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue));
}

/// The program, with a twin of its screens that says where things are and what the title will be.
class Window {
 public:
  Window(Xvfb& x, std::vector<std::string> command, const Launch& launch = atMenu())
      : process(std::move(command)), x_(x), twin_(launch) {
    x.awaitFirstFrame();
    resize(x.size());
  }

  void resize(Pixel size) {
    x_.resize(size);
    twin_.send(Resized{static_cast<unsigned>(size.x), static_cast<unsigned>(size.y)});
  }

  template <class Value = unsigned>
  void click(Action action, Value value = {}) {
    const Point at = twin_.centreOf({action, static_cast<unsigned>(value)});
    // Each click lands a little apart from the last, so that no two make a double-click.
    nudge_ = -nudge_;
    x_.moveTo({static_cast<int>(at.x) + nudge_, static_cast<int>(at.y)});
    x_.click();
    twin_.click(action, value);
    REQUIRE(eventually(x_, [&] { return x_.title() == twin_.frame.title; }));
  }

  void play(std::initializer_list<Square> numbers) {
    for (const Square number : numbers) click(Action::Square, number - 1);
  }

  Process process;

 private:
  Xvfb& x_;
  Tester twin_;
  int nudge_ = 6;
};

}  // namespace

TEST_CASE("Real clicks play a two-game match from the menu to its end") {
  const Scratch scratch;
  const auto link = scratch.folder() / "link";
  std::filesystem::create_symlink(TICTACTOE, link);
  Xvfb x;
  Window window(x, {"env", "--chdir=/", "ALSOFT_DRIVERS=null", link});
  CHECK(pixelsOf(x, theme::text) > 1000);
  window.click(Action::SetMode, Mode::TwoPlayers);
  window.click(Action::SetGames, 1);
  window.click(Action::Play);
  window.play({1, 4, 2, 5, 3});
  CHECK(x.title() == "X wins - 1:0 - Tic-Tac-Toe");
  CHECK(eventually(x, [&] { return pixelsOf(x, theme::cross) > 8000; }));
  window.click(Action::Continue);
  window.click(Action::Continue);
  window.resize({400, 900});
  window.play({9, 1, 4, 2, 5, 3});
  window.click(Action::Continue);
  CHECK(x.title() == "Match over - 2:0 - Tic-Tac-Toe");
  x.press("q", true);
  const auto result = window.process.finish();
  CHECK(result.status == 0);
  CHECK(result.err.empty());
  CHECK(StateFile(scratch.folder()).read().state.preferences.window == WindowSize{400, 900});
}

TEST_CASE("Real keys play, and the match survives kill -9") {
  const Scratch scratch;
  Xvfb x;
  {
    const Window window(x, {TICTACTOE, "--mute", "2", "1"});
    for (const char* key : {"1", "5", "KP_8", "4"}) x.press(key);
    REQUIRE(eventually(x, [&] {
      const auto match = StateFile(scratch.folder()).read().state.match;
      return match && match->games.back() == std::vector<Square>{0, 4, 1, 3};
    }));
    window.process.signal(SIGKILL);
  }
  const Window window(x, {TICTACTOE, "--mute"});
  x.press("Return");
  x.press("3");
  CHECK(eventually(x, [&] { return x.title() == "X wins - 1:0 - Tic-Tac-Toe"; }));
}

TEST_CASE("The window repaints when it is shown again, and survives being one pixel") {
  const Scratch scratch;
  Xvfb x;
  Window window(x, {TICTACTOE, "--mute", "2", "1"});
  const Pixel size = x.size();
  const auto isPainted = [&] { return pixelsOf(x, theme::tile) > 100'000; };
  x.hideAndShow();
  CHECK(eventually(x, isPainted));
  window.resize({1, 1});
  REQUIRE(eventually(
      x, [&] { return StateFile(scratch.folder()).read().state.preferences.window.width == 1; }));
  window.resize(size);
  CHECK(eventually(x, isPainted));
}

#if TICTACTOE_X11
TEST_CASE("With no display, a dead one or no GLX, it explains and plays in the terminal") {
  const Scratch scratch;
  const auto playsInTerminal = [](const std::string& environment, const char* why) {
    const auto result = run({"env", environment, TICTACTOE, "2", "1"}, "1\n4\n2\n5\n3\n");
    CHECK(result.status == 0);
    CHECK(result.out.ends_with("X wins the match.\n"));
    CHECK((contains(result.err, why) && std::ranges::count(result.err, '\n') == 1));
  };
  playsInTerminal("--unset=DISPLAY", "no display");
  std::string display = "DISPLAY=";
  {
    const Xvfb x({"-extension", "GLX"});
    display += std::getenv("DISPLAY");
    playsInTerminal(display, "GLX");
  }
  playsInTerminal(display, "does not answer");
}
#endif

TEST_CASE("The sounds are distinct, short and soft, and start and end in silence") {
  std::set<std::vector<std::int16_t>> distinct;
  for (const Sound sound :
       {Sound::Cross, Sound::Ring, Sound::Win, Sound::Loss, Sound::Tie, Sound::Refused}) {
    const auto samples = window::samplesOf(sound);
    CHECK(samples.size() < window::sampleRate);
    CHECK((std::ranges::max(samples) > 2'000 && std::ranges::max(samples) < 10'000));
    CHECK((samples.front() == 0 && samples.back() == 0));
    distinct.insert(samples);
  }
  CHECK(distinct.size() == 6);
}
