#include "Learner.h"

#include <cmath>
#include <numeric>

namespace tictactoe {
namespace {

using namespace layout;
using Sums = std::array<float, width>;

/// Each step shrinks the weights a little, so that those of rare features stay small.
constexpr float weightDecay = 0.02F;

void addTimes(float* to, const float* from, float factor) {
  for (std::size_t i = 0; i < width; ++i) to[i] += factor * from[i];
}

float squashed(float output) {
  const float odds = std::abs(output) + output * output;
  return std::copysign(odds / (1 + odds), output);
}

}  // namespace

Learner::Learner(Random& random) {
  const auto upTo = [&](float size) {
    return size * (static_cast<float>(random.dice()) / 0x1p31F - 1);
  };
  // The nine boards' features always hold, so lifting theirs starts every sum above zero.
  for (std::size_t i = 0; i < headAt(0); ++i) {
    const bool lifted = i >= rowAt(features::firstOfBoards) && i < rowAt(features::firstOfTurn);
    weights_[i] = upTo(0.03F) + (lifted ? 0.03F : 0);
  }
  // The heads start alike, so that they agree on what each sum is for.
  for (std::size_t i = 0; i < headSize; ++i) {
    const float weight =
        i >= firstBias && i < firstOutput ? 0.2F : upTo(i < firstBias ? 0.15F : 0.4F);
    for (std::size_t turn = 0; turn < heads; ++turn) weights_[headAt(turn) + i] = weight;
  }
}

float Learner::study(const Ultimate& position, float target) {
  features::List list;
  for (unsigned board = 0; board < 9; ++board) {
    features::addSquares(list, position, position.toMove(), board);
  }
  features::addBoardsAndMoves(list, position);
  const std::size_t head = headAt(features::turnOf(position));

  // Forward, as in Network.cpp.
  Sums sums{};
  list.forEach([&](unsigned feature) { addTimes(sums.data(), &weights_[rowAt(feature)], 1); });
  Sums squares{};
  for (std::size_t i = 0; i < width; ++i) {
    sums[i] = std::min(std::max(sums[i], 0.F), 1.F);
    squares[i] = sums[i] * sums[i];
  }
  std::array<float, units> totals{};
  float output = 0;
  for (std::size_t unit = 0; unit < units; ++unit) {
    const float total =
        std::inner_product(squares.begin(), squares.end(), &weights_[head + unit * width],
                           weights_[head + firstBias + unit]);
    totals[unit] = unit == 0 ? total : std::max(total, 0.F);
    output += totals[unit] * weights_[head + firstOutput + unit];
  }
  const float error = squashed(output) - target;

  // Backward. As with cross-entropy, the output's share of the blame is the error itself.
  Sums blame{};
  for (std::size_t unit = 0; unit < units; ++unit) {
    if (totals[unit] == 0) continue;
    const float unitBlame = error * weights_[head + firstOutput + unit];
    gradient_[head + firstOutput + unit] += error * totals[unit];
    gradient_[head + firstBias + unit] += unitBlame;
    addTimes(&gradient_[head + unit * width], squares.data(), unitBlame);
    addTimes(blame.data(), &weights_[head + unit * width], unitBlame);
  }
  for (std::size_t i = 0; i < width; ++i) blame[i] *= sums[i] < 1 ? 2 * sums[i] : 0;
  list.forEach([&](unsigned feature) { addTimes(&gradient_[rowAt(feature)], blame.data(), 1); });
  return error * error;
}

void Learner::step(float rate) {
  constexpr float limit = static_cast<float>(weightLimit - 1) / one;
  for (std::size_t i = 0; i < weightCount; ++i) {
    meanGradient_[i] += 0.1F * (gradient_[i] - meanGradient_[i]);
    meanSquare_[i] += 0.005F * (gradient_[i] * gradient_[i] - meanSquare_[i]);
    const float pull =
        meanGradient_[i] / std::sqrt(meanSquare_[i] + 1e-4F) + weightDecay * weights_[i];
    weights_[i] = std::min(std::max(weights_[i] - rate * pull, -limit), limit);
    gradient_[i] = 0;
  }
}

void Learner::roundInto(Network& network) const {
  for (std::size_t i = 0; i < weightCount; ++i) {
    network.weights[i] = static_cast<std::int16_t>(std::nearbyint(weights_[i] * one));
  }
}

}  // namespace tictactoe
