#include <cmath>
#include <map>

#include "ai/Dial.h"
#include "ai/SolvedPlayer.h"
#include "support/Catch.h"
#include "support/Games.h"
#include "tictactoe/game/Match.h"

using namespace support;

namespace {

/// How likely a level is to play each square of a Classic position.
std::array<double, 9> chances(const History& game, Level level) {
  std::array<double, 9> result{};
  const double slip = hardSlipPercent / 100.0;
  for (const auto& [alertness, weight] :
       {std::pair{Alertness::Full, 1 - slip}, {Alertness::Slipping, slip}}) {
    const Mask squares = candidates(game.now().as<Classic>(), game, level, alertness).squares;
    for (Square square = 0; square < 9; ++square) {
      result[square] += has(squares, square) ? weight / std::popcount(squares) : 0;
    }
  }
  return result;
}

/// The exact odds of an outcome, in percent. A human plays to make it as likely as can be.
double odds(PerSide<Player> players, Outcome wanted) {
  std::map<std::string, double> known;
  const auto from = [&](const auto& self, History& game) -> double {
    if (game.now().isOver()) return game.now().outcome() == wanted ? 100 : 0;
    const std::string key = picture(game.now());
    if (known.contains(key)) return known[key];
    const Player player = players[game.now().toMove()];
    double total = 0;
    for (const Square square : game.now().moves()) {
      const double chance = player ? chances(game, *player)[square] : 0;
      game.play(square);
      total = player ? total + chance * self(self, game) : std::max(total, self(self, game));
      game.takeBack();
    }
    return known[key] = total;
  };
  History empty;
  return from(from, empty);
}

/// A level's share of the points against another, starting half of the games.
double points(Level level, Level rival) {
  const PerSide<Player> starting{{level, rival}};
  const PerSide<Player> second{{rival, level}};
  return (odds(starting, Outcome::XWins) + odds(second, Outcome::OWins)) / 2 +
         (odds(starting, Outcome::Tie) + odds(second, Outcome::Tie)) / 4;
}

Score scoreOf(Variant variant, Level x, Level o, std::uint32_t games) {
  Match match({{variant, {{x, o}}, 20'000}, First::Alternate, games, 5});
  for (;; match.nextGame()) {
    while (!match.game().isOver()) match.game().play(match.game().think().square);
    if (match.isOver()) return match.score();
  }
}

}  // namespace

TEST_CASE("Easy and Medium have the known odds") {
  struct Row {
    Level x, o;
    double xWins, oWins, ties;
  };
  for (const Row row : {Row{Level::Easy, Level::Easy, 58.492, 28.810, 12.698},
                        Row{Level::Easy, Level::Medium, 6.093, 69.974, 23.933},
                        Row{Level::Medium, Level::Easy, 89.555, 1.310, 9.136},
                        Row{Level::Medium, Level::Medium, 31.138, 17.381, 51.481}}) {
    CHECK(std::abs(odds({{row.x, row.o}}, Outcome::XWins) - row.xWins) < 0.001);
    CHECK(std::abs(odds({{row.x, row.o}}, Outcome::OWins) - row.oWins) < 0.001);
    CHECK(std::abs(odds({{row.x, row.o}}, Outcome::Tie) - row.ties) < 0.001);
  }
}

TEST_CASE("Expert loses to no line of play, from either seat") {
  CHECK(odds({{Level::Expert, human}}, Outcome::OWins) == 0);
  CHECK(odds({{human, Level::Expert}}, Outcome::XWins) == 0);
}

TEST_CASE("Expert's traps win the known share of games") {
  CHECK(std::abs(odds({{Level::Expert, Level::Easy}}, Outcome::XWins) - 98.7) < 0.05);
  CHECK(std::abs(odds({{Level::Easy, Level::Expert}}, Outcome::OWins) - 88.7) < 0.05);
  CHECK(std::abs(odds({{Level::Expert, Level::Medium}}, Outcome::XWins) - 92.7) < 0.05);
  CHECK(std::abs(odds({{Level::Medium, Level::Expert}}, Outcome::OWins) - 21.0) < 0.05);
}

TEST_CASE("A careful player can beat Hard from either seat, and it scores between its neighbours") {
  CHECK(odds({{human, Level::Hard}}, Outcome::XWins) > 25);
  CHECK(odds({{Level::Hard, human}}, Outcome::OWins) > 5);
  for (const Level rival : valuesOf<Level>()) {
    CHECK(points(Level::Hard, rival) > points(Level::Medium, rival));
    CHECK(points(Level::Hard, rival) < points(Level::Expert, rival));
  }
}

TEST_CASE("From Medium up, no level misses a win or a block in one on Classic") {
  for (const History& game : allClassicPositions()) {
    const Position& now = game.now();
    for (const Square square : now.moves()) {
      for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
        if (chances(game, level)[square] == 0) continue;
        if (now.canWinNow()) {
          REQUIRE(isWin(now.after(square).outcome()));
        } else if (std::ranges::any_of(now.moves(),
                                       [&](Square move) { return !now.after(move).canWinNow(); })) {
          REQUIRE_FALSE(now.after(square).canWinNow());
        }
      }
    }
  }
}

TEST_CASE("A level picks each square as often as its chances say") {
  const History game = gameAfter(GENERATE("", "1", "1 5 9", "9 5 8 7 2")).history();
  constexpr unsigned draws = 20'000;
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Expert}) {
    std::array<double, 9> seen{};
    for (Seed seed = 0; seed < draws; ++seed) {
      seen[choose(game, level, {seed, 1, {}}).square] += 1.0 / draws;
    }
    for (Square square = 0; square < 9; ++square) {
      CHECK(std::abs(seen[square] - chances(game, level)[square]) < 0.02);
    }
  }
}

TEST_CASE("Expert answers opposite corners with an edge, and takes the quickest win") {
  const auto liked = [](const char* moves) {
    const History game = gameAfter(moves).history();
    return Mask{candidates(game.now().as<Classic>(), game, Level::Expert, Alertness::Full).squares};
  };
  CHECK(liked("1 5 9") == (bit(1) | bit(3) | bit(5) | bit(7)));
  CHECK(liked("9 5 8 7 2") == bit(2));
}

TEST_CASE("On the other boards each level beats the one below") {
  const Variant variant = GENERATE(Variant::Vanishing, Variant::Big, Variant::Ultimate);
  for (const auto& [upper, lower] :
       {std::pair{Level::Medium, Level::Easy}, {Level::Hard, Level::Medium}}) {
    const Score score = scoreOf(variant, upper, lower, 40);
    CHECK(score.wins[Side::X] >= 3 * score.wins[Side::O]);
  }
  const Score score = scoreOf(variant, Level::Expert, Level::Hard, 20);
  CHECK(score.wins[Side::X] > 0);
  CHECK(score.wins[Side::X] >= 3 * score.wins[Side::O]);
}

TEST_CASE("Seeded Classic and Vanishing games are those of version 1.0") {
  using enum Level;
  using enum Variant;
  struct Row {
    Variant variant;
    Level x, o;
    Seed seed;
    std::string moves;
  };
  for (const Row& row : std::vector<Row>{
           {Classic, Easy, Medium, 1, "583719"},
           {Classic, Medium, Hard, 2, "153287964"},
           {Classic, Hard, Expert, 3, "691785324"},
           {Classic, Expert, Easy, 4, "17342"},
           {Classic, Hard, Hard, 5, "516473289"},
           {Classic, Expert, Expert, 6, "158463792"},
           {Vanishing, Easy, Medium, 7, "5682143576"},
           {Vanishing, Medium, Hard, 8, "4725319678243157"},
           {Vanishing, Hard, Expert, 9, "2713596478352197435619"},
           {Vanishing, Expert, Easy, 10, "41576"},
           {Vanishing, Hard, Hard, 11, "231695473829"},
           {Vanishing, Expert, Expert, 12, "4356917835291"},
       }) {
    TicTacToe game({row.variant, {{row.x, row.o}}}, Side::X, row.seed);
    while (!game.isOver()) game.play(game.think().square);
    std::string moves;
    for (const Square square : game.history().moves()) moves += std::to_string(square + 1);
    CHECK(moves == row.moves);
  }
}

TEST_CASE("At a fixed level's strength, Adaptive plays as that level") {
  const Variant variant = GENERATE(from_range(valuesOf<Variant>()));
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Expert}) {
    const auto strength =
        static_cast<Strength>(strengthOfLevels.at(static_cast<std::size_t>(level)));
    for (History game{Position(variant)}; !game.now().isOver() && game.length() < 20;) {
      const Effort effort{game.length(), 500, {}, strength};
      const Square square = choose(game, level, effort).square;
      REQUIRE(choose(game, Level::Adaptive, effort).square == square);
      game.play(square);
    }
  }
}

TEST_CASE("Adaptive's dial rises with a person's win, falls with a loss, and stays in range") {
  CHECK(adapted(50, Outcome::OWins, Side::O) > 50);
  CHECK(adapted(50, Outcome::XWins, Side::O) < 50);
  CHECK(adapted(50, Outcome::Tie, Side::X) == 50);
  CHECK(adapted(1, Outcome::OWins, Side::X) == 0);
  CHECK(adapted(99, Outcome::XWins, Side::X) == fullStrength);
}

TEST_CASE("Adaptive settles where a steady player scores about half") {
  const Variant variant = GENERATE(from_range(valuesOf<Variant>()));
  const Strength skill = GENERATE(Strength{15}, Strength{45});
  Strength strength = startingStrength;
  Score score;
  Random random(skill);
  for (int number = 1; number <= 50; ++number) {
    History game{Position(variant, number % 2 == 0 ? Side::X : Side::O)};
    while (!game.now().isOver()) {
      const Strength dial = game.now().toMove() == Side::X ? skill : strength;
      game.play(choose(game, Level::Adaptive, {random.next(), 1'000, {}, dial}).square);
    }
    strength = adapted(strength, game.now().outcome(), Side::X);
    if (number > 10) score.add(game.now().outcome());
  }
  const std::uint64_t halfPoints = 2 * score.wins[Side::X] + score.ties;
  CHECK(halfPoints >= 32);
  CHECK(halfPoints <= 48);
}
