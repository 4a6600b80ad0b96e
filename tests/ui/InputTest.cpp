// The pointer and the keyboard.
#include "support/Catch.h"
#include "support/Tester.h"

using namespace support;

namespace {

bool hasSpriteOn(const Tester& t, Square square) {
  const Rect area = t.app.page().find(squareId(square))->area;
  return std::ranges::any_of(
      t.drawn<Sprite>(), [&](const Sprite& sprite) { return area.contains(sprite.area.centre()); });
}

}  // namespace

TEST_CASE("A click after the winning move leaves no mark") {
  Tester t(inMatch(human, human));
  const Point six = t.centreOf(squareId(5));
  t.play({1, 4, 2, 5});
  const Point three = t.centreOf(squareId(2));
  t.app.handle(PointerPressed{three}, t.now);
  t.app.handle(PointerReleased{three}, t.now);
  t.clickAt(six);
  CHECK(t.moves() == 5);
  CHECK(t.status() == "X wins - 1:0");
}

TEST_CASE("A taken square is refused, with a word and a sound") {
  Tester t(inMatch(human, human));
  t.play({5, 5});
  CHECK(t.shows("That square is taken"));
  CHECK(t.heard.back() == Sound::Refused);
  t.play({1});
  CHECK(picture(t.game().position()) == "O...X....X");
}

TEST_CASE("A click while the computer thinks is dropped") {
  Tester t(inMatch(human, Level::Expert));
  t.play({1});
  t.clickAt(t.centreOf(squareId(8)));
  t.wait(5000);
  CHECK(picture(t.game().position()) == "X...O....X");
}

TEST_CASE("Neither a double-click nor a held button reaches the next screen's board") {
  Tester t;
  const Point play = t.centreOf({"play"}) - Point{0, 22};
  t.send(PointerPressed{play});
  t.wait(2000);
  CHECK(t.state() == State::Menu);
  t.send(PointerReleased{play});
  REQUIRE(t.app.page().controlAt(play)->kind == Control::Kind::Square);
  t.wait(150);
  t.clickAt(play + Point{2, -1});
  CHECK(t.moves() == 0);
  t.clickAt(t.centreOf(squareId(0)));
  CHECK(t.moves() == 1);
}

TEST_CASE("A button that has just come under a resting pointer is not pressed by mistake") {
  Tester t(inMatch(human, Level::Expert));
  t.play({1});
  t.wait(1000);
  t.play({2});
  t.wait(1000);
  t.play({4});
  const Point place = t.centreOf({"good moves"});
  t.send(PointerMoved{place});
  t.wait(600);
  REQUIRE(t.state() == State::GameOver);
  t.clickAt(place);
  CHECK(t.state() == State::GameOver);
  t.wait(600);
  t.clickAt(place);
  CHECK(t.state() == State::NextGame);
}

TEST_CASE("Sliding off a square plays nothing, and nor does a click outside the board") {
  Tester t(inMatch(human, human));
  t.clickAt({240, 120});
  t.clickAt({-5, 9000});
  const Scene idle = t.frame.scene;
  t.send(PointerPressed{t.centreOf(squareId(0))});
  CHECK(t.frame.scene != idle);
  t.send(PointerMoved{t.centreOf(squareId(1))});
  t.send(PointerReleased{t.centreOf(squareId(2))});
  CHECK(t.moves() == 0);
}

TEST_CASE("A button looks different hovered and pressed, and sliding off cancels it") {
  Tester t(inMatch(human, human));
  const Point menu = t.centreOf({"menu"});
  const Scene idle = t.frame.scene;
  t.send(PointerMoved{t.centreOf({"undo"})});
  CHECK((t.frame.cursor == Cursor::Arrow && t.frame.scene == idle));
  t.send(PointerMoved{menu});
  const Scene hovered = t.frame.scene;
  CHECK((t.frame.cursor == Cursor::Hand && hovered != idle));
  t.send(PointerPressed{menu});
  CHECK((t.frame.scene != hovered && t.frame.scene != idle));
  t.send(PointerReleased{{1, 1}});
  CHECK(t.state() == State::Playing);
}

TEST_CASE("A ghost mark follows the pointer, even after a key press") {
  Tester t(inMatch(human, human));
  t.press('U');
  t.send(PointerMoved{t.centreOf(squareId(3))});
  CHECK(hasSpriteOn(t, 3));
  t.send(PointerLeft{});
  CHECK_FALSE(hasSpriteOn(t, 3));
}

TEST_CASE("At any size nothing stretches or spills, and what is drawn is what is hit") {
  const Variant variant = GENERATE(Variant::Classic, Variant::Big, Variant::Ultimate);
  for (const Resized size : {Resized{1400, 500}, {400, 900}, {360, 400}, {3840, 2160}}) {
    Tester t(inMatch(human, human, 1, variant));
    t.send(size);
    for (const Control& control : t.app.page().controls()) {
      const Rect area = control.area;
      REQUIRE((area.x >= 0 && area.y >= 0 && area.right() <= static_cast<float>(size.width) &&
               area.bottom() <= static_cast<float>(size.height)));
      REQUIRE(t.app.page().controlAt(area.centre()) == &control);
      REQUIRE(std::ranges::count(t.drawn<Box>(), area, &Box::area) > 0);
      if (control.kind == Control::Kind::Square) REQUIRE(area.width == area.height);
    }
    t.click("square", 7);
    t.send(PointerLeft{});
    CHECK(hasSpriteOn(t, 7));
  }
}

TEST_CASE("The cursor follows a typed move") {
  Tester t(inMatch(human, human));
  t.type(U"1");
  t.press(Key::Right);
  t.press(Key::Space);
  CHECK(picture(t.game().position()) == "XO.......X");
}

TEST_CASE("A match can be set up and played with keys alone") {
  Tester t;
  t.send(GENERATE(wideWindow, tallWindow));
  for (int row = 0; row < 5; ++row) t.press(Key::Up);
  t.press(Key::Right);
  CHECK(t.preferences().mode == Mode::TwoPlayers);
  t.press(Key::Tab);
  t.press(Key::Tab);
  t.press('M');
  t.type(U"Moë中");
  t.press(Key::Backspace);
  CHECK_FALSE(t.preferences().muted);
  for (int stop = 0; stop < 3; ++stop) t.press(Key::Enter);
  CHECK(t.shows("Moë to move"));
  t.press(Key::Space);
  t.press(Key::Left);
  t.press(Key::Enter);
  t.type(U"9");
  t.send(KeyPressed{Key::KeypadDigit, '8'});
  CHECK(picture(t.game().position()) == ".O.OX...XX");
  t.pressControl('Z');
  CHECK(t.moves() == 3);
  t.send(KeyPressed{Key::Letter, 'Z', true, true});
  CHECK(t.moves() == 4);
  t.press('U');
  t.press('Y');
  t.type(U"1");
  t.send(KeyPressed{Key::Enter, 0, false, false, true});
  CHECK(t.shows("Moë wins"));
  t.press(Key::Enter);
  CHECK(t.state() == State::NextGame);
  t.pressControl('Q');
  CHECK(t.frame.quit);
}

TEST_CASE("The cursor and the squares' numbers appear at the first key") {
  Tester t(inMatch(human, human));
  CHECK_FALSE(t.shows("7"));
  t.press(Key::Enter);
  CHECK(t.shows("7"));
  CHECK(t.moves() == 0);
}

TEST_CASE("Larger boards take two digits, and the cursor follows the board in play") {
  Tester big(inMatch(human, human, 1, Variant::Big));
  big.type(U"2507091");
  big.press(Key::Space);
  CHECK(picture(big.game().position()) == "O.....O.X...............XX");
  Tester ultimate(inMatch(human, human, 1, Variant::Ultimate));
  ultimate.type(U"51");
  ultimate.press(Key::Space);
  CHECK(picture(ultimate.game().position()) ==
        picture(gameAfter("51 15", Variant::Ultimate).position()));
}

TEST_CASE("A held digit is one digit") {
  const auto [variant, digit] =
      GENERATE(std::pair{Variant::Big, '1'}, std::pair{Variant::Ultimate, '5'});
  Tester t(inMatch(human, human, 1, variant));
  t.send(KeyPressed{Key::Digit, digit});
  t.send(KeyPressed{Key::Digit, digit, false, false, true});
  CHECK((t.moves() == 0 && t.shows("type the second digit")));
}

TEST_CASE("On Ultimate, a first digit that cannot lead to a move is refused at once") {
  Tester t(inMatch(human, human, 1, Variant::Ultimate));
  t.type(U"0");
  CHECK(t.shows("off the board"));
  t.type(U"5115522553");
  t.type(U"9");
  CHECK(t.shows("not the one in play"));
  t.type(U"355");
  CHECK(t.shows("closed"));
  CHECK((t.moves() == 6 && t.heard.back() == Sound::Refused));
}
