// The network in floating point, with what it needs to learn: gradients and the Adam optimiser.
#pragma once

#include "ai/Network.h"
#include "tictactoe/ai/Random.h"

namespace tictactoe {

class Learner {
 public:
  /// Starts from random weights.
  explicit Learner(Random& random);

  /// Notes how the weights should change for the side to move to score `target`, from -1 to 1.
  /// Returns the squared error.
  float study(const Ultimate& position, float target);
  /// Changes the weights by what was studied since the last step.
  void step(float rate);

  void roundInto(Network& network) const;

 private:
  using Weights = std::array<float, layout::weightCount>;

  alignas(64) Weights weights_{};
  alignas(64) Weights gradient_{};
  alignas(64) Weights meanGradient_{};
  alignas(64) Weights meanSquare_{};
};

}  // namespace tictactoe
