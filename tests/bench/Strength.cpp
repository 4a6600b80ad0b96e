// Plays the levels against each other and against simulated people, and Expert against a textbook
// UCT.
#include <cmath>
#include <functional>

#include "bench/Bench.h"
#include "tictactoe/game/Match.h"
#include "tictactoe/game/Names.h"

namespace bench {
namespace {

using namespace tictactoe;

/// UCB1 with a constant of sqrt(2), one new node a simulation, uniformly random playouts, and the
/// most visited move at the end. It runs on the game's own bitboards, and does not allocate in
/// play.
class TextbookUct {
 public:
  explicit TextbookUct(Seed seed) : random_(seed) { nodes_.reserve(1'000'000); }

  Square choose(const Ultimate& root, double milliseconds) {
    while (milliseconds > 0) {
      milliseconds -= processorMilliseconds([&] {
        for (int i = 0; i < 64; ++i) {
          Ultimate position = root;
          simulate(0, position);
        }
      });
    }
    const auto first = nodes_.begin() + nodes_[0].first;
    return std::ranges::max_element(first, first + nodes_[0].count, {}, &Node::visits)->square;
  }

 private:
  struct Node {
    Square square = 0;
    unsigned first = 0;
    unsigned count = 0;
    float visits = 0;
    float points = 0;  // for the side that played `square`
  };

  Outcome simulate(unsigned node, Ultimate& position) {
    const Side mover = other(position.toMove());
    Outcome outcome = Outcome::Ongoing;
    if (position.outcome() != Outcome::Ongoing || (node != 0 && nodes_[node].visits == 0)) {
      outcome = playOut(position);
    } else {
      if (nodes_[node].count == 0) expand(node, position);
      const unsigned child = select(nodes_[node]);
      position.play(nodes_[child].square);
      outcome = simulate(child, position);
    }
    nodes_[node].visits += 1;
    nodes_[node].points +=
        outcome == Outcome::Tie ? 0.5F : static_cast<float>(outcome == winFor(mover));
    return outcome;
  }

  void expand(unsigned node, const Ultimate& position) {
    const auto first = static_cast<unsigned>(nodes_.size());
    position.forEachMove([&](Square square) { nodes_.push_back({square}); });
    nodes_[node].first = first;
    nodes_[node].count = static_cast<unsigned>(nodes_.size()) - first;
  }

  unsigned select(const Node& parent) const {
    const float logVisits = std::log(parent.visits);
    unsigned best = parent.first;
    float bestScore = -1;
    for (unsigned child = parent.first; child < parent.first + parent.count; ++child) {
      const Node& node = nodes_[child];
      if (node.visits == 0) return child;
      const float score = node.points / node.visits + std::sqrt(2 * logVisits / node.visits);
      if (score > bestScore) std::tie(best, bestScore) = std::pair(child, score);
    }
    return best;
  }

  Outcome playOut(Ultimate& position) {
    std::array<Square, Ultimate::shape.squares()> moves{};
    while (position.outcome() == Outcome::Ongoing) {
      std::size_t count = 0;
      position.forEachMove([&](Square square) { moves[count++] = square; });
      position.play(moves[random_.below(count)]);
    }
    return position.outcome();
  }

  Random random_;
  std::vector<Node> nodes_{1};
};

using Mover = std::function<Square(const History&, Seed)>;

Mover playing(Level level, std::uint32_t budget = defaultSimulations, Strength strength = 0) {
  return [=](const History& game, Seed seed) {
    return choose(game, level, {seed, budget, {}, strength}).square;
  };
}

/// Makes a line if it can, of squares or of boards; else blocks one; else plays at random.
Square takeOrBlock(const History& game, Seed seed) {
  const Position& now = game.now();
  Random random(seed);
  std::pair<std::tuple<std::size_t, bool, std::uint32_t>, Square> best{};
  for (const Square move : now.moves()) {
    const bool blocks = !now.linesMadeBy(other(now.toMove()), move).empty();
    best =
        std::max(best, {{now.linesMadeBy(now.toMove(), move).size(), blocks, random.dice()}, move});
  }
  return best.second;
}

/// Sides take turns to start.
Outcome playGame(Variant variant, const PerSide<Mover>& movers, std::uint32_t number) {
  Random random(number);
  History game{Position(variant, sides.at(number % 2))};
  while (!game.now().isOver()) game.play(movers[game.now().toMove()](game, random.next()));
  return game.now().outcome();
}

void reportForX(Variant variant, const std::string& what, const Score& score) {
  const auto [wins, ties] = score;
  report(labelOf(variant) + ": " + what,
         50.0 * static_cast<double>(2 * wins[Side::X] + ties) / static_cast<double>(score.games()),
         "% (won " + std::to_string(wins[Side::X]) + ", tied " + std::to_string(ties) + ", lost " +
             std::to_string(wins[Side::O]) + ')');
}

void playMatch(Variant variant, const std::string& what, const PerSide<Mover>& movers,
               std::uint32_t games) {
  Score score;
  for (std::uint32_t number = 0; number < games; ++number) {
    score.add(playGame(variant, movers, number));
  }
  reportForX(variant, what, score);
}

/// A tenth of the default, for matches that would otherwise take long.
constexpr std::uint32_t quickBudget = defaultSimulations / 10;

}  // namespace

void measureLevels() {
  using enum Level;
  for (const Variant variant : valuesOf<Variant>()) {
    for (const auto& [upper, lower] : {std::pair{Medium, Easy}, {Hard, Medium}, {Expert, Hard}}) {
      const bool slow = variant >= Variant::Big && upper == Expert;
      playMatch(variant, labelOf(upper) + " against " + labelOf(lower),
                {{playing(upper, quickBudget), playing(lower)}}, slow ? 100 : 1000);
    }
    playMatch(variant, "Medium against taking and blocking", {{playing(Medium), takeOrBlock}},
              1000);
  }
}

void measureAdaptive() {
  const auto atStrength = [](Strength strength) {
    return playing(Level::Adaptive, quickBudget, strength);
  };
  const std::vector<std::pair<std::string, Mover>> people{{"random moves", atStrength(0)},
                                                          {"taking and blocking", takeOrBlock},
                                                          {"strength 45", atStrength(45)},
                                                          {"strength 65", atStrength(65)},
                                                          {"strength 85", atStrength(85)}};
  for (const Variant variant : valuesOf<Variant>()) {
    for (const auto& [name, person] : people) {
      Score score;
      Strength strength = startingStrength;
      for (std::uint32_t number = 1; number <= 50; ++number) {
        const Outcome outcome = playGame(variant, {{person, atStrength(strength)}}, number);
        strength = adapted(strength, outcome, Side::X);
        if (number > 10) score.add(outcome);
      }
      reportForX(variant, name + ", games 11 to 50; dial at " + std::to_string(strength), score);
    }
  }
}

// For each move, UCT gets the processor time that Expert takes over a whole budget.
void measureAgainstUct() {
  const Mover expert = playing(Level::Expert, quickBudget);
  const History start{Position(Variant::Ultimate)};
  std::vector<double> times(9);
  for (double& time : times) time = processorMilliseconds([&] { expert(start, 0); });
  const Mover uct = [allowed = median(times)](const History& game, Seed seed) {
    return TextbookUct(seed).choose(game.now().as<Ultimate>(), allowed);
  };
  playMatch(Variant::Ultimate, "Expert against UCT at equal time", {{expert, uct}}, 100);
}

}  // namespace bench
