// The real program in a real window, under Xvfb.
#include <csignal>

#include "support/Pixels.h"
#include "support/RealWindow.h"

using namespace support;

TEST_CASE("Real clicks play a two-game match from the menu to its end") {
  const Scratch scratch;
  const auto link = scratch.folder() / "link";
  std::filesystem::create_symlink(TICTACTOE, link);
  Xvfb x;
  RealWindow window(x, {"env", "--chdir=/", "ALSOFT_DRIVERS=null", link});
  CHECK(eventually(x, [&] { return countOf(x.picture(), darkPalette.text) > 1000; }));
  CHECK(x.hasIcon());
  window.click("mode", Mode::TwoPlayers);
  window.click("games", 1);  // three
  window.click("play");
  window.play({1, 4, 2, 5, 3});
  CHECK(x.title() == "X wins - 1:0 - Tic-Tac-Toe");
  CHECK(eventually(x, [&] { return countOf(x.picture(), darkPalette.marks[Side::X]) > 8000; }));
  window.click("continue");
  window.click("continue");
  window.resize({400, 900});
  window.play({9, 1, 4, 2, 5, 3});
  window.click("continue");
  CHECK(x.title() == "Match over - 2:0 - Tic-Tac-Toe");
  x.press("Control_L+q");
  const auto result = window.process.finish();
  CHECK(result.status == 0);
  CHECK(result.err.empty());
  CHECK(preferencesIn(scratch).window == WindowSize{400, 900});
}

TEST_CASE("Real keys play, and the match survives kill -9") {
  const Scratch scratch;
  Xvfb x;
  {
    const RealWindow window(x, {TICTACTOE, "--mute", "2", "1"});
    for (const char* key : {"1", "5", "KP_8", "4"}) x.press(key);
    REQUIRE(eventually(x, [&] {
      const auto match = library::Library(scratch.folder()).latestWaiting();
      return match && picture(match->match.game().position()) == "XX.OO....X";
    }));
    window.process.signal(SIGKILL);
  }
  const RealWindow window(x, {TICTACTOE, "--mute"});
  x.press("Return");
  x.press("3");
  CHECK(eventually(x, [&] { return x.title() == "X wins - 1:0 - Tic-Tac-Toe"; }));
}

TEST_CASE("The window repaints when it is shown again, and survives being one pixel") {
  const Scratch scratch;
  Xvfb x;
  RealWindow window(x, {TICTACTOE, "--mute", "2", "1"});
  const Pixel size = x.size();
  const auto isPainted = [&] { return countOf(x.picture(), darkPalette.tile) > 100'000; };
  x.hideAndShow();
  CHECK(eventually(x, isPainted));
  window.resize({1, 1});
  REQUIRE(eventually(x, [&] { return preferencesIn(scratch).window.width == 1; }));
  window.resize(size);
  CHECK(eventually(x, isPainted));
}

TEST_CASE("A display that does not tell its size gets a window that suits a small one") {
  const Scratch scratch;
  Xvfb x({"-extension", "RANDR"});
  const RealWindow window(x, {TICTACTOE});
  CHECK((x.size().y > 600 && x.size().y < 768));
}

TEST_CASE("The close button ends the program") {
  const Scratch scratch;
  Xvfb x;
  RealWindow window(x, {TICTACTOE});
  x.askToClose();
  const auto result = window.process.finish();
  CHECK((result.status == 0 && result.err.empty()));
}

TEST_CASE("With no display, a dead one or no OpenGL, it explains and plays in the terminal") {
  const Scratch scratch;
  const auto playsInTerminal = [](const std::string& environment, const char* why) {
    const auto result = run({"env", environment, TICTACTOE, "2", "1"}, "1\n4\n2\n5\n3\n");
    CHECK(result.status == 0);
    CHECK(result.out.ends_with("X wins the match.\n"));
    CHECK((contains(result.err, TICTACTOE_X11 ? why : "no display") &&
           std::ranges::count(result.err, '\n') == 1));
  };
  playsInTerminal("--unset=DISPLAY", "no display");
  {
    const Xvfb x;
    playsInTerminal("LIBGL_ALWAYS_INDIRECT=1", "OpenGL");
  }
  std::string display = "DISPLAY=";
  {
    const Xvfb x({"-extension", "GLX"});
    display += std::getenv("DISPLAY");
    playsInTerminal(display, "GLX");
  }
  playsInTerminal(display, "does not answer");
}
