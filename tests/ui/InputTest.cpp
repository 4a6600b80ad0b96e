// The pointer and the keyboard.
#include "support/Catch.h"
#include "support/Tester.h"
#include "ui/toolkit/Widgets.h"

using namespace support;

namespace {

bool hasSpriteOn(const Tester& t, Square square) {
  const Rect area = t.app.page().find({Action::Square, square})->area;
  return std::ranges::any_of(
      t.drawn<Sprite>(), [&](const Sprite& sprite) { return area.contains(sprite.area.centre()); });
}

}  // namespace

TEST_CASE("A click after the winning move leaves no mark") {
  Tester t(inMatch(human, human));
  const Point six = t.centreOf({Action::Square, 5});
  t.play({1, 4, 2, 5});
  const Point three = t.centreOf({Action::Square, 2});
  t.app.handle(PointerPressed{three}, t.now);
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
  t.clickAt(t.centreOf({Action::Square, 8}));
  t.wait(5000);
  CHECK(picture(t.game().position()) == "X...O....X");
}

TEST_CASE("Neither a double-click nor a held button reaches the next screen's board") {
  Tester t;
  const Point play = t.centreOf({Action::Play}) - Point{0, 22};
  t.send(PointerPressed{play});
  t.wait(2000);
  CHECK(t.app.state() == State::Menu);
  t.send(PointerReleased{play});
  REQUIRE(t.app.page().controlAt(play)->kind == Control::Kind::Square);
  t.wait(150);
  t.clickAt(play + Point{2, -1});
  CHECK(t.moves() == 0);
  t.clickAt(t.centreOf({Action::Square, 0}));
  CHECK(t.moves() == 1);
}

TEST_CASE("A drag makes one move, and a click outside the board none") {
  Tester t(inMatch(human, human));
  t.clickAt({240, 120});
  t.clickAt({-5, 9000});
  CHECK(t.moves() == 0);
  t.send(PointerPressed{t.centreOf({Action::Square, 0})});
  t.send(PointerMoved{t.centreOf({Action::Square, 1})});
  t.send(PointerReleased{t.centreOf({Action::Square, 2})});
  CHECK(picture(t.game().position()) == "X........O");
}

TEST_CASE("A button looks different hovered and pressed, and sliding off cancels it") {
  Tester t(inMatch(human, human));
  const Point menu = t.centreOf({Action::Menu});
  const Scene idle = t.frame.scene;
  t.send(PointerMoved{t.centreOf({Action::Undo})});
  CHECK((t.frame.cursor == Cursor::Arrow && t.frame.scene == idle));
  t.send(PointerMoved{menu});
  const Scene hovered = t.frame.scene;
  CHECK((t.frame.cursor == Cursor::Hand && hovered != idle));
  t.send(PointerPressed{menu});
  CHECK((t.frame.scene != hovered && t.frame.scene != idle));
  t.send(PointerReleased{{1, 1}});
  CHECK(t.app.state() == State::Playing);
}

TEST_CASE("A ghost mark follows the pointer, even after a key press") {
  Tester t(inMatch(human, human));
  t.press('U');
  t.send(PointerMoved{t.centreOf({Action::Square, 3})});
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
    t.click(Action::Square, 7);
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

TEST_CASE(
    "A long name takes two lines of about equal length, and a short one or one word does not") {
  const auto linesOf = [](const std::string& name) {
    Page page({960, 680}, {}, false, {});
    wrappedText(page, name, {}, {20}, 150);
    std::string lines;
    for (const auto& shape : page.scene) lines += std::get<Text>(shape).utf8 + '|';
    return lines;
  };
  CHECK(linesOf("Ann Lee") == "Ann Lee|");
  CHECK(linesOf("Jo de la Peña y Castillo") == "Jo de la Peña|y Castillo|");
  CHECK(linesOf("Marguerite-Éléonore") == "Marguerite-|Éléonore|");
  CHECK(linesOf("Wolfeschlegelsteinhausen") == "Wolfeschlegelsteinhausen|");
}

TEST_CASE("A match can be set up and played with keys alone") {
  Tester t;
  for (int row = 0; row < 5; ++row) t.press(Key::Up);
  t.press(Key::Right);
  CHECK(t.saved().preferences.mode == Mode::TwoPlayers);
  t.press(Key::Tab);
  t.press(Key::Tab);
  t.press('M');
  t.type(U"Moë中");
  t.press(Key::Backspace);
  CHECK_FALSE(t.saved().preferences.muted);
  for (int stop = 0; stop < 3; ++stop) t.press(Key::Enter);
  CHECK(t.shows("Moë to move"));
  t.press(Key::Space);
  t.press(Key::Left);
  t.press(Key::Enter);
  t.type(U"9");
  t.send(KeyPressed{Key::KeypadDigit, '8'});
  CHECK(picture(t.game().position()) == ".O.OX...XX");
  t.send(KeyPressed{Key::Letter, 'Z', true});
  CHECK(t.moves() == 3);
  t.press('Y');
  t.type(U"1");
  t.send(KeyPressed{Key::Enter, 0, false, false, true});
  CHECK(t.shows("Moë wins"));
  t.press(Key::Enter);
  CHECK(t.app.state() == State::NextGame);
  t.send(KeyPressed{Key::Letter, 'Q', true});
  CHECK(t.frame.quit);
}

TEST_CASE("The cursor and the squares' numbers appear at the first key") {
  Tester t(inMatch(human, human));
  CHECK_FALSE(t.shows("7"));
  t.press(Key::Enter);
  CHECK(t.shows("7"));
  CHECK(t.moves() == 0);
}

TEST_CASE("Tab reaches every kind of control") {
  Tester t(GENERATE(atMenu(), inMatch(human, human), inMatch(Level::Easy, Level::Easy)));
  std::set<Action> reached;
  for (int presses = 0; presses < 12; ++presses) {
    t.press(Key::Tab);
    reached.insert(t.app.page().attention().focus->action);
  }
  for (const Control& control : t.app.page().controls()) {
    CHECK(reached.contains(control.command.action) == control.enabled);
  }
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

TEST_CASE("A name stops at its limit, and takes no control character") {
  Tester t;
  t.click(Action::SetMode, Mode::TwoPlayers);
  t.click(Action::EditNameO);
  t.type(U" \n\x7f\x85" + std::u32string(40, U'é'));
  CHECK(t.saved().preferences.names[Side::O].size() == 2 * maxNameCharacters);
  CHECK(t.saved().preferences.names[Side::O].starts_with("é"));
}
