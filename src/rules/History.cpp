#include "tictactoe/rules/History.h"

namespace tictactoe {
namespace {

constexpr unsigned occurrencesToTie = 3;

/// What must be equal for a position to count as repeated: marks, ages and the side to move.
template <Rules R>
std::size_t identity(const R& rules) {
  return rules.key() * 2 + (rules.toMove() == Side::X ? 0 : 1);
}

}  // namespace

std::vector<Position> History::nearRepeats() const {
  std::vector<Position> found;
  for (const Position& position : positions_) {
    position.visit([&]<Rules R>(const R& rules) {
      if constexpr (R::canRepeat) {
        const auto entry = occurrences_.find(identity(rules));
        if (entry != occurrences_.end() && entry->second + 1 == occurrencesToTie) {
          found.push_back(position);
        }
      }
    });
  }
  return found;
}

History History::upTo(std::size_t ply) const {
  History earlier = *this;
  while (earlier.length() > ply) earlier.takeBack();
  return earlier;
}

void History::restart(const Position& start) {
  positions_.assign(1, start);
  moves_.clear();
  occurrences_.clear();
}

void History::play(Square square) {
  moves_.push_back(square);
  positions_.push_back(now());
  std::visit(
      [&]<Rules R>(R& rules) {
        rules.play(square);
        if constexpr (R::canRepeat) {
          if (++occurrences_[identity(rules)] == occurrencesToTie) rules.declareTie();
        }
      },
      positions_.back().rules_);
}

void History::takeBack() {
  now().visit([&]<Rules R>(const R& rules) {
    if constexpr (R::canRepeat) --occurrences_[identity(rules)];
  });
  positions_.pop_back();
  moves_.pop_back();
}

}  // namespace tictactoe
