// The game among window managers, monitors and sound devices.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <SFML/Config.hpp>

#include "support/RealWindow.h"

using namespace support;

namespace {

const std::vector<std::string> openbox{"openbox", "--sm-disable", "--startup", "echo ready"};

void askManager(const char* change) {
  REQUIRE(run({"wmctrl", "-r", "Tic-Tac-Toe", "-b", change}).status == 0);
}

}  // namespace

TEST_CASE("The window manager's word on full screen and maximising is the truth, and is kept") {
  const Scratch scratch;
  Xvfb x;
  const Process manager(openbox);
  manager.readUntil("ready");
  const auto comesToBe = [&](int width, StyleChanged style) {
    return eventually(x, [&] {
      const auto saved = preferencesIn(scratch);
      return x.size().x == width && saved.window.width == 1000 &&
             StyleChanged{saved.fullScreen, saved.maximised} == style;
    });
  };
  const auto restart = [&](std::optional<RealWindow>& window) {
    x.press("Control_L+q");
    REQUIRE(window->process.finish().status == 0);
    window.emplace(x, std::vector<std::string>{TICTACTOE, "--mute"});
  };
  std::optional<RealWindow> window(std::in_place, x, std::vector<std::string>{TICTACTOE, "--mute"});
  window->resize({1000, 700});
  REQUIRE(comesToBe(1000, {}));
  askManager("add,fullscreen");
  REQUIRE(comesToBe(1920, {true, false}));
  x.press("F11");
  REQUIRE(comesToBe(1000, {}));
  x.press("F11");
  REQUIRE(comesToBe(1920, {true, false}));
  restart(window);
  REQUIRE(comesToBe(1920, {true, false}));
  askManager("remove,fullscreen");
  REQUIRE(comesToBe(1000, {}));

  askManager("add,maximized_vert,maximized_horz");
  REQUIRE(comesToBe(1920, {false, true}));
  restart(window);
  REQUIRE(comesToBe(1920, {false, true}));
  askManager("remove,maximized_vert,maximized_horz");
  CHECK(comesToBe(1000, {}));
}

TEST_CASE("With two monitors and no window manager, the window is on one of them") {
  const Scratch scratch;
  Xvfb x;
  REQUIRE(run({"xrandr", "--setmonitor", "left", "960/250x1080/280+0+0", "screen"}).status == 0);
  REQUIRE(run({"xrandr", "--setmonitor", "*right", "960/250x1080/280+960+0", "none"}).status == 0);
  const RealWindow window(x, {TICTACTOE});
  CHECK((x.place().x >= 960 && x.place().x + x.size().x <= 1920));
}

#if SFML_VERSION_MAJOR < 3
TEST_CASE("While the sound device hangs, play goes on and errors can still be shown") {
  const Scratch scratch;
  // OpenAL reads this file as it opens, and a pipe in its place holds it up.
  const std::string settings = scratch.folder() / "alsoft.conf";
  REQUIRE(mkfifo(settings.c_str(), S_IRUSR | S_IWUSR) == 0);
  Xvfb x;
  RealWindow window(x, {"env", "ALSOFT_CONF=" + settings, TICTACTOE, "2", "1"});
  const auto errors = "/proc/" + std::to_string(window.process.id()) + "/fd/2";
  const auto before = std::filesystem::read_symlink(errors);
  x.press("5");
  int hold = -1;
  REQUIRE(
      eventually(x, [&] { return (hold = open(settings.c_str(), O_WRONLY | O_NONBLOCK)) >= 0; }));
  CHECK(std::filesystem::read_symlink(errors) == before);
  REQUIRE(window.comesToSay("O to move"));
  x.press("1");
  CHECK(window.comesToSay("X to move"));
  x.press("Control_L+q");
  CHECK(window.process.finish().status == 0);
  close(hold);
}
#endif
