// Trains Ultimate's network from random weights by self-play, and writes it as source code.
#include <charconv>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>

#include "Learner.h"
#include "ai/Symmetry.h"
#include "ai/Tree.h"

namespace tictactoe {
namespace {

constexpr Seed seed = 1;
constexpr std::size_t usualRounds = 4'000;

// A round plays some games with the latest weights, and then studies the later half of all games.
constexpr int gamesPerRound = 50;
constexpr int stepsPerRound = 40;
constexpr int positionsPerStep = 1'024;
constexpr float firstRate = 0.0012F;

// Early games are soon forgotten, so they get less thought than late ones.
constexpr std::uint64_t firstBudget = 200;
constexpr std::uint64_t lastBudget = 1'200;

// The network must also learn the positions that good play avoids.
constexpr unsigned mostOpeningMoves = 7;
constexpr unsigned percentAtRandom = 6;

/// How much of a position's worth comes from the next position's, and not from its own search.
constexpr float hindsight = 0.7F;

/// A move of a game, and what the position before it was worth to the mover.
struct Turn {
  std::uint8_t square = 0;
  bool isCorrectable = false;  // by what follows: the move was the best, and nothing was proven
  float worth = 0;
};
using Game = std::vector<Turn>;

Game playGame(const Network& network, std::uint64_t budget, Random& random) {
  Game game;
  const unsigned openingMoves = random.below(mostOpeningMoves + 1);
  for (Ultimate position; position.outcome() == Outcome::Ongoing;
       position.play(game.back().square)) {
    Tree tree(network, position);
    tree.deepen(budget);
    const auto moves = tree.moves();
    const Tree::Node best = std::ranges::max(moves, {}, &Tree::Node::merit);
    const bool atRandom = game.size() < openingMoves || random.below(100) < percentAtRandom;
    game.push_back({atRandom ? moves[random.below(moves.size())].square : best.square,
                    !atRandom && !tree.isProven(), static_cast<float>(best.rating) / certain});
  }
  for (std::size_t ply = game.size() - 1; ply-- > 0;) {
    Turn& turn = game[ply];
    if (turn.isCorrectable) turn.worth += hindsight * (-game[ply + 1].worth - turn.worth);
  }
  return game;
}

/// Studies one position of a game, in any of its eight mirror images.
float studyAnyOf(const Game& game, Learner& learner, Random& random) {
  static constexpr auto images = [] {
    std::array<std::array<Square, Ultimate::shape.squares()>, symmetryCount> table{};
    for (unsigned symmetry = 0; symmetry < symmetryCount; ++symmetry) {
      for (Square square = 0; Square & image : table[symmetry]) {
        image = mirrored(square++, Ultimate::shape, symmetry);
      }
    }
    return table;
  }();
  const auto& image = images[random.below(symmetryCount)];
  const unsigned length = random.below(game.size());
  Ultimate position;
  for (unsigned ply = 0; ply < length; ++ply) position.play(image[game[ply].square]);
  return learner.study(position, game[length].worth);
}

std::unique_ptr<Network> train(std::size_t rounds) {
  Random random(seed);
  const auto learner = std::make_unique<Learner>(random);
  auto network = std::make_unique<Network>();
  std::vector<Game> games;
  learner->roundInto(*network);
  for (std::size_t round = 0; round < rounds; ++round) {
    const std::uint64_t budget = firstBudget + (lastBudget - firstBudget) * round / rounds;
    for (int i = 0; i < gamesPerRound; ++i) games.push_back(playGame(*network, budget, random));

    // The rate rises over the first rounds, while Adam finds its feet, and then falls to nothing.
    const float rise = std::min(1.F, static_cast<float>(round + 1) / 10);
    const float rate =
        firstRate * rise * static_cast<float>(rounds - round) / static_cast<float>(rounds);
    float error = 0;
    for (int step = 0; step < stepsPerRound; ++step) {
      for (int i = 0; i < positionsPerStep; ++i) {
        error +=
            studyAnyOf(games[games.size() - 1 - random.below(games.size() / 2)], *learner, random);
      }
      learner->step(rate);
    }
    learner->roundInto(*network);

    if (100 * (round + 1) / rounds == 100 * round / rounds) continue;
    std::cout << std::setw(3) << 100 * (round + 1) / rounds << "%  " << games.size()
              << " games, mean squared error " << std::fixed << std::setprecision(4)
              << error / (stepsPerRound * positionsPerStep) << '\n'
              << std::flush;
  }
  return network;
}

void writeSource(std::ostream& out, const Network& network) {
  // Compilers limit the length of a string, so the text comes in pieces.
  constexpr std::size_t perLine = 46;
  constexpr std::size_t perPiece = 600 * perLine;
  out << "// The weights of Ultimate's network. src/tools/train wrote this file: see "
         "docs/engine.md.\n"
         "#include \"Network.h\"\n\n"
         "std::span<const std::string_view> tictactoe::shippedWeights() {\n"
         "  // clang-format off\n"
         "  static const std::array<std::string_view, "
      << (layout::weightCount + perPiece - 1) / perPiece << "> pieces{\n    \"";
  for (std::size_t i = 0; i < layout::weightCount; ++i) {
    if (i > 0 && i % perLine == 0) out << (i % perPiece == 0 ? "\",\n    \"" : "\"\n    \"");
    const auto number = static_cast<unsigned>(network.weights[i] + layout::weightLimit);
    out << layout::digits[number / 64] << layout::digits[number % 64];
  }
  out << "\"};\n  // clang-format on\n  return pieces;\n}\n";
}

}  // namespace
}  // namespace tictactoe

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  std::size_t rounds = tictactoe::usualRounds;
  if (words.size() == 2) {
    const char* end = words[1].data() + words[1].size();
    const auto [stop, problem] = std::from_chars(words[1].data(), end, rounds);
    if (problem != std::errc() || stop != end) rounds = 0;
  }
  if (words.empty() || words.size() > 2 || words[0].starts_with('-') || rounds == 0) {
    throw std::invalid_argument("give the file to write, and perhaps a number of rounds from 1 up");
  }
  // A path that cannot be written must show now, but the old weights stay until the end.
  if (!std::ofstream(words[0], std::ios::app)) throw std::runtime_error("cannot write " + words[0]);

  const auto network = tictactoe::train(rounds);
  std::ofstream file(words[0], std::ios::binary);
  tictactoe::writeSource(file, *network);
  if (!file.flush()) throw std::runtime_error("cannot write " + words[0]);
} catch (const std::exception& error) {
  std::cerr << "train: " << error.what() << '\n';
  return 1;
}
