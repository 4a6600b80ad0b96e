// Plays the levels against each other, and Expert against a textbook UCT at equal time.
#include <cmath>

#include "bench/Bench.h"
#include "tictactoe/game/Match.h"
#include "tictactoe/game/Names.h"

namespace bench {
namespace {

using namespace tictactoe;

/// UCB1 with a constant of sqrt(2), one new node a simulation, uniformly random playouts, and the
/// most visited move at the end. It runs on the game's own bitboards, and does not allocate in
/// play.
template <Rules R>
class TextbookUct {
 public:
  explicit TextbookUct(Seed seed) : random_(seed) { nodes_.reserve(1'000'000); }

  Square choose(const R& root, Millis time) {
    for (const auto deadline = Clock::now() + time; Clock::now() < deadline;) {
      for (int i = 0; i < 16; ++i) {
        R position = root;
        simulate(0, position);
      }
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

  Outcome simulate(unsigned node, R& position) {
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

  void expand(unsigned node, const R& position) {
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

  Outcome playOut(R& position) {
    std::array<Square, R::shape.squares()> moves{};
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

/// Plays a match in which sides alternate, and reports it from X's point of view.
template <class Mover>
void playMatch(const std::string& what, const Setup& setup, std::uint32_t games, Mover mover) {
  Match match({setup, First::Alternate, games, freshSeed()});
  for (;; match.nextGame()) {
    while (!match.game().isOver()) match.game().play(mover(match.game()));
    if (match.isOver()) break;
  }
  const auto [wins, ties] = match.score();
  report(labelOf(setup.variant) + ": " + what,
         50.0 * static_cast<double>(2 * wins[Side::X] + ties) / games,
         "% (won " + std::to_string(wins[Side::X]) + ", tied " + std::to_string(ties) + ", lost " +
             std::to_string(wins[Side::O]) + ')');
}

/// For each move, UCT gets the time that Expert took over its latest whole budget.
template <Rules R>
void playAgainstUct(Variant variant, std::uint32_t simulations) {
  const Setup setup{variant, {{Level::Expert, Level::Expert}}, simulations};
  Millis allowed(millisecondsFor([&] { TicTacToe(setup, Side::X, 1).think(); }));
  Random seeds(freshSeed());
  playMatch("Expert at " + std::to_string(simulations) + " simulations against UCT", setup, 200,
            [&](const TicTacToe& game) {
              if (game.position().toMove() == Side::O) {
                return TextbookUct<R>(seeds.next()).choose(game.position().as<R>(), allowed);
              }
              Choice choice;
              const Millis took(millisecondsFor([&] { choice = game.think(); }));
              if (!choice.verdict.isProven() && game.position().moves().size() > 1) allowed = took;
              return choice.square;
            });
}

}  // namespace

void measureLevels() {
  for (const Variant variant : valuesOf<Variant>()) {
    for (const auto& [upper, lower] : {std::pair{Level::Medium, Level::Easy},
                                       {Level::Hard, Level::Medium},
                                       {Level::Expert, Level::Hard}}) {
      const bool slow = !isSolved(variant) && upper == Level::Expert;
      playMatch(labelOf(upper) + " against " + labelOf(lower), {variant, {{upper, lower}}},
                slow ? 40 : 1000, [](const TicTacToe& game) { return game.think().square; });
    }
  }
}

void measureAgainstUct() {
  playAgainstUct<Ultimate>(Variant::Ultimate, defaultSimulations / 10);
  playAgainstUct<Big>(Variant::Big, defaultSimulations);
}

}  // namespace bench
