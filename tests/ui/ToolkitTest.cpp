// Wrapping, the text field, the list and the palettes.
#include "support/Catch.h"
#include "support/Flaws.h"
#include "ui/toolkit/Interaction.h"
#include "ui/toolkit/List.h"
#include "ui/toolkit/Widgets.h"

using namespace support;

namespace {

Page blankPage(Time now = {}, const Pointing& pointing = {}) {
  return {{{wideWindow.width, wideWindow.height}, realMeasure()}, now, pointing};
}

std::string linesOn(const Page& page) {
  std::string lines;
  for (const auto& shape : page.scene) lines += std::get<Text>(shape).utf8 + '|';
  return lines;
}

struct NameTester : Tester {
  NameTester() {
    click("mode", Mode::TwoPlayers);
    click("name o");
  }
  const std::string& name() const { return preferences().names[Side::O]; }
  void select(Key key) { send(KeyPressed{key, 0, false, true}); }
};

/// A list of numbered buttons, by itself on a page.
struct ListTester {
  static constexpr std::size_t rows = 100'000;
  static constexpr Rect area{100, 100, 400, 300};

  ListTester() { layOut(); }

  void send(const Event& event) {
    interaction.handle(event, page, now);
    for (int frame = 0; frame < 3; ++frame) layOut();
  }

  void layOut() {
    page = blankPage(now += Time{200}, interaction.pointing());
    page.firstFocus = {"row", 0};
    list.layOut(page, area,
                {rows, 100, 10, [this](std::size_t index, Rect row) {
                   button(page, row, {{"row", index}, "Row", [this, index] { pressed = index; }});
                 }});
    interaction.follow(page);
  }

  std::size_t firstInSight() const { return page.controlAt({200, 120})->id.index; }

  Time now{};
  Interaction interaction;
  List list;
  Page page = blankPage();
  std::optional<std::size_t> pressed;
};

}  // namespace

TEST_CASE("Text wraps at spaces, hyphens and line ends, and a short name or one word does not") {
  const auto linesOf = [](const std::string& name) {
    Page page = blankPage();
    paragraph(page, name, {0, 0, 150, 100}, {20});
    return linesOn(page);
  };
  CHECK(linesOf("Ann Lee") == "Ann Lee|");
  CHECK(linesOf("Ann\nLee") == "Ann|Lee|");
  CHECK(linesOf("Jo de la Peña Castillo") == "Jo de la Peña|Castillo|");
  CHECK(linesOf("Marguerite-Éléonore") == "Marguerite-|Éléonore|");
  CHECK(linesOf("Wolfeschlegelstein") == "Wolfeschlegelstein|");
}

TEST_CASE("A line of any length stays within its width, and shrinks before it is cut short") {
  std::string name;
  for (std::size_t length = 1; length <= 60; ++length) {
    Page page = blankPage();
    label(page, name += "É", {100, 50}, {20}, 160);
    const Text& text = std::get<Text>(page.scene.front());
    CHECK(boundsOf(text).width <= 160);
    CHECK((text.utf8 == name || (text.utf8.ends_with("É…") && text.style.size < 20)));
  }
}

TEST_CASE("A name is edited at its caret") {
  NameTester t;
  t.type(U"Jhn");
  t.press(Key::Left);
  t.press(Key::Left);
  t.type(U"o");
  CHECK(t.name() == "John");
  t.press(Key::Home);
  t.press(Key::Delete);
  t.type(U"Žé");
  t.press(Key::Backspace);
  t.press(Key::End);
  t.type(U"7");
  CHECK(t.name() == "Žohn7");
}

TEST_CASE("A name can be selected, copied, cut and pasted over") {
  NameTester t;
  t.type(U"Zoë Lee");
  for (int step = 0; step < 5; ++step) t.select(Key::Left);
  t.pressControl('X');
  CHECK((t.name() == "Zo" && t.clipboard == "ë Lee"));
  t.pressControl('A');
  t.pressControl('C');
  CHECK(t.clipboard == "Zo");
  t.send(Pasted{" classic: 1\t5\r\n"});
  CHECK((t.name() == "classic: 15" && t.state() == State::Menu));

  const Rect field = t.app.page().find({"name o"})->area;
  t.send(PointerPressed{{field.right() - 2, field.centre().y}});
  t.send(PointerMoved{{0, 0}});
  t.send(PointerReleased{{0, 0}});
  t.type(U"A");
  CHECK(t.name() == "A");
}

TEST_CASE("A name stops at its limit, and takes no control character") {
  NameTester t;
  t.type(U" \n\x7f\x85" + std::u32string(40, U'é'));
  t.send(Pasted{"more"});
  CHECK(t.name().size() == 2 * library::maxNameCharacters);
  CHECK(t.name().starts_with("é"));
}

TEST_CASE("A long list lays out only the rows in sight, wherever it is scrolled to") {
  ListTester t;
  t.send(Scrolled{7});
  CHECK(t.firstInSight() == 7);
  CHECK(t.page.controlAt({200, 50}) == nullptr);
  t.send(KeyPressed{Key::PageDown});
  CHECK(t.firstInSight() == 10);
  t.send(KeyPressed{Key::End});
  CHECK(t.page.controlAt({200, 390})->id.index == ListTester::rows - 1);
  CHECK(t.page.controls().size() <= 7);
  t.send(PointerPressed{t.page.find({"scroll"})->area.centre()});
  CHECK(t.firstInSight() / 100 == (ListTester::rows / 2 - 2) / 100);
  t.send(PointerMoved{{0, 0}});
  CHECK(t.firstInSight() == 0);
}

TEST_CASE("A list follows the arrow keys") {
  ListTester t;
  for (int step = 0; step < 20; ++step) t.send(KeyPressed{Key::Down});
  t.send(KeyPressed{Key::Enter});
  CHECK((t.pressed == 20U && t.firstInSight() == 18));
  for (int step = 0; step < 5; ++step) t.send(KeyPressed{Key::Up});
  CHECK(t.firstInSight() == 15);
}

TEST_CASE("In both palettes text has a contrast of 4.5, and marks and markers of 3") {
  for (const Palette& colours : {darkPalette, lightPalette}) {
    for (const Colour behind : {colours.ground, colours.tile, colours.litTile}) {
      for (const Colour text : {colours.text, colours.quiet}) CHECK(contrast(text, behind) >= 4.5);
      for (const Colour marker : {colours.marks[Side::X], colours.marks[Side::O], colours.advice,
                                  colours.good, colours.bad}) {
        CHECK(contrast(marker, behind) >= 3);
        CHECK(contrast(marker, colours.ground) >= 4.5);
      }
    }
    CHECK(contrast(colours.onAction, colours.action) >= 4.5);
  }
}

TEST_CASE("A first window suits the desktop, whatever size was saved") {
  for (const WindowSize desktop :
       {WindowSize{1366, 768}, {1920, 1080}, {3840, 2160}, {1080, 1920}}) {
    for (const WindowSize saved : {WindowSize{0, 0}, {1, 1}, {90'000, 700}}) {
      const WindowSize size = firstWindowSize(saved, desktop);
      CHECK((size.width <= desktop.width * 9 / 10 && size.height <= desktop.height * 9 / 10));
      CHECK((size.width >= desktop.width / 2 || size.height >= desktop.height / 2));
    }
    CHECK(firstWindowSize({800, 600}, desktop) == WindowSize{800, 600});
  }
}
