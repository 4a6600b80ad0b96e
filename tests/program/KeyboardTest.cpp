// One press is one command, and text is as typed, on any layout. "#30" is a key by its place.
#include "support/RealWindow.h"
#include "tictactoe/game/Notation.h"

using namespace support;

namespace {

void setLayout(const char* layout) { REQUIRE(run({"setxkbmap", layout}).status == 0); }

/// Waits for the stored match to have exactly these moves.
bool comesToHave(Xvfb& x, const Scratch& scratch, const std::string& game) {
  return eventually(x, [&] {
    const auto waiting = library::Library(scratch.folder()).latestWaiting();
    return waiting && toText(waiting->match.game().history()) == game;
  });
}

bool clipboardComesToHold(Xvfb& x, const std::string& text) {
  return eventually(x, [&] {
    return run({"xclip", "-out", "-selection", "clipboard"}).out == text;
  });
}

}  // namespace

TEST_CASE("Letters and digits are commands on every layout, even one chosen during play") {
  struct Layout {
    const char* name;
    std::string u, z, q;
  };
  const Layout layout =
      GENERATE(Layout{"ru", "#30", "#52", "#24"}, Layout{"gr", "#30", "#52", "#24"},
               Layout{"ir", "#30", "#52", "#24"}, Layout{"fr", "#30", "#25", "#38"},
               Layout{"cz", "#30", "#29", "#24"}, Layout{"us(dvorak)", "#41", "#61", "#53"});
  CAPTURE(layout.name);
  const Scratch scratch;
  Xvfb x;
  RealWindow window(x, {TICTACTOE, "--mute", "2", "1"});
  x.press("#14");
  REQUIRE(window.comesToSay("O to move"));
  setLayout(layout.name);
  for (const char* key : {"#10", "#18", "#12"}) x.press(key);
  REQUIRE(comesToHave(x, scratch, "classic: 5 1 9 3"));
  x.press(layout.u);
  REQUIRE(comesToHave(x, scratch, "classic: 5 1 9"));
  x.press("Control_L+" + layout.z);
  REQUIRE(comesToHave(x, scratch, "classic: 5 1"));
  x.press("Control_L+" + layout.q);
  CHECK(window.process.finish().status == 0);
}

TEST_CASE("A held digit is one digit, the keypad plays once, and Alt and Super do nothing") {
  const Scratch scratch;
  Xvfb x;
  const RealWindow window(x, {TICTACTOE, "--mute", "--variant", "ultimate", "2", "1"});
  x.hold("5", 3);
  x.press("1");
  REQUIRE(comesToHave(x, scratch, "ultimate: 51"));
  for (const char* key : {"Control_L+Alt_L+u", "Alt_L+u", "Super_L+u", "Super_L+2", "KP_7", "KP_1",
                          "Num_Lock", "KP_1", "KP_9"}) {
    x.press(key);
  }
  CHECK(comesToHave(x, scratch, "ultimate: 51 17 73"));
}

TEST_CASE("A name is as typed, with accents, the keypad and shortcuts on any layout") {
  const Scratch scratch;
  Xvfb x;
  setLayout("cz");
  RealWindow window(x, {TICTACTOE, "--mute"});
  window.click("mode", Mode::TwoPlayers);
  window.click("name x");
  const auto types = [&](std::initializer_list<const char*> keys, const std::string& name) {
    for (const char* key : keys) x.press(key);
    const auto stored = [&] { return preferencesIn(scratch).names[Side::X]; };
    eventually(x, [&] { return stored() == name; });
    REQUIRE(stored() == name);
  };
  constexpr const char* caron = "Shift_L+#21";
  types({"a", caron, "c"}, "ač");
  types({caron, "r"}, "ačř");
  types({"#21", "a"}, "ačřá");
  types({"Num_Lock", "KP_7", "KP_8"}, "ačřá78");
  types({"Home", "Delete", "Right", "o", "End", "BackSpace"}, "čořá7");
  setLayout("ru");
  types({"Control_L+#38", "Control_L+#54", "End", "#38"}, "čořá7ф");
  REQUIRE(clipboardComesToHold(x, "čořá7"));
  types({"Control_L+#55", "#39"}, "čořá7фčořá7ы");
}

TEST_CASE("The clipboard carries a game to another program, and another back") {
  const Scratch scratch;
  Xvfb x;
  RealWindow window(x, {TICTACTOE, "--mute", "2", "1"});
  for (const char* key : {"5", "1", "Control_L+c"}) x.press(key);
  REQUIRE(clipboardComesToHold(x, "classic: 5 1"));
  const std::string file = scratch.folder() / "game";
  std::ofstream{file} << "big: 13 7 8\n";
  const Process other({"xclip", "-quiet", "-selection", "clipboard", file});
  REQUIRE(clipboardComesToHold(x, "big: 13 7 8\n"));
  x.press("Control_L+v");
  CHECK(window.comesToSay("Review"));
}
