#include "support/Catch.h"
#include "support/Games.h"

using namespace support;

TEST_CASE("Any game reads back from its text, whatever the defaults") {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    History game(Position(static_cast<Variant>(random.below(4)), sides.at(random.below(2))));
    for (unsigned left = random.below(70); left > 0 && !game.now().isOver(); --left) {
      game.play(anyMove(game.now(), random));
    }
    const History read = parseGame(toText(game), Variant::Big, Side::O).game.value();
    REQUIRE(picture(read.at(0)) == picture(game.at(0)));
    REQUIRE(read.now().variant() == game.now().variant());
    REQUIRE(std::ranges::equal(read.moves(), game.moves()));
  }
}

TEST_CASE("A game is read as people type one") {
  for (const char* text :
       {"55 51 15", "Ultimate:55,51,15", "  ULTIMATE 55; 51; 15.\r\n", "5-5 5-1 1-5", "5 5 5 1 1 5",
        "5,5 5,1 1,5", "55-51-15", "55 - 51 - 15", "[55, 51, 15]", "\uFEFF55\u00A051\n15",
        "\u201Cultimate: 5\u20135 51 15\u201D", "ultimate (X first): 55 51 15"}) {
    CAPTURE(text);
    CHECK(toText(parseGame(text, Variant::Ultimate).game.value()) == "ultimate: 55 51 15");
  }
  CHECK(toText(parseGame("5 1", Variant::Big, Side::O).game.value()) == "big, o first: 5 1");
}

TEST_CASE("A bad game gets a short, plain sentence that names the move") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1 5 5", "Move 3 ('5') is illegal. That square is taken."},
      {"1 -5", "Move 2 ('-5') is illegal. That is off the board."},
      {"1. 5 2. 9", "Move 1 ('1.') is illegal. That is not a number."},
      {"1 4 2 5 3 6", "Move 6 ('6') is illegal. The game is already over."},
      {"ultimate: 55 5", "Move 2 ('5') is illegal."},
      {"ultimate: 55 1 1", "Move 2 ('1-1') is illegal."},
      {"\033\xFF" + std::string(999, 'z'), "Move 1 ('??zzzzzzzzzz...') is illegal."},
      {std::string(maxGameTextBytes + 1, ' '), "That is too long"}};
  for (const auto& [text, problem] : cases) {
    const ParsedGame parsed = parseGame(text);
    CAPTURE(parsed.problem);
    CHECK((!parsed.game && parsed.problem.starts_with(problem)));
  }
}
