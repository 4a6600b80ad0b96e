// Proves or refutes a forced win by depth-first search. Big and Ultimate each supply a guide.
#pragma once

#include <atomic>
#include <limits>
#include <span>
#include <stop_token>

#include "tictactoe/ai/Verdict.h"
#include "tictactoe/rules/Position.h"

namespace tictactoe {

/// More moves than any game has.
inline constexpr int anyLength = 63;

template <Rules R>
R after(R position, Square move) {
  position.play(move);
  return position;
}

/// Remembers what was proven, in a fixed amount of memory: a new entry replaces an old one. An
/// entry is one atomic word, so threads can share a table without locks.
class ProofTable {
 public:
  /// What is known about the side to move, in its own moves.
  struct Entry {
    int winsWithin = 0;  // 0 if no win is known
    int failsWithin = 0;
  };

  explicit ProofTable(std::size_t entries) : slots_(entries) {}

  Entry find(std::uint64_t key) const {
    const std::uint64_t word = slots_[indexOf(key)].load(std::memory_order_relaxed);
    if ((word ^ key << 12U) >> 12U != 0) return {};
    return {static_cast<int>(word >> 6U & 63U), static_cast<int>(word & 63U)};
  }

  /// The low 52 bits of the key are kept, to tell apart the positions that share a slot.
  void store(std::uint64_t key, Entry entry) {
    const auto bounds = static_cast<std::uint64_t>(entry.winsWithin) * 64 +
                        static_cast<std::uint64_t>(entry.failsWithin);
    slots_[indexOf(key)].store(key << 12U | bounds, std::memory_order_relaxed);
  }

 private:
  std::size_t indexOf(std::uint64_t key) const {
    return static_cast<std::size_t>((key * 0x9e3779b97f4a7c15 >> 32U) * slots_.size() >> 32U);
  }

  std::vector<std::atomic<std::uint64_t>> slots_;
};

/// Moves that are handed out by falling promise. Most nodes need only the first, so none are
/// sorted.
class MoveQueue {
 public:
  bool empty() const { return count_ == 0; }
  void push(Square square, int promise) {
    entries_[count_++] = promise * 128 + static_cast<int>(square);
  }

  Square pop() {
    int& best = *std::ranges::max_element(std::span(entries_).first(count_));
    const auto square = static_cast<Square>(best) % 128;
    best = entries_[--count_];
    return square;
  }

 private:
  std::array<int, Ultimate::shape.squares()> entries_;
  std::size_t count_ = 0;
};

/// A `Guide` knows one board. `keyOf(position)` is equal for positions that play alike.
/// `listMoves(position, attacker, moves, queue)` queues every move that could matter to whether
/// `attacker` wins within `moves`, or none if it plainly cannot, and returns the work that it did.
template <class Guide>
class Prover {
 public:
  using Board = typename Guide::Board;

  Prover(ProofTable& table, std::stop_token stop,
         std::int64_t work = std::numeric_limits<std::int64_t>::max())
      : table_(table), stop_(std::move(stop)), workLeft_(work) {}

  /// Once it has given up, a win that it found still stands, but "no win" means nothing.
  bool gaveUp() const { return workLeft_ < 0 || stop_.stop_requested(); }
  void allow(std::int64_t work) { workLeft_ = work; }
  std::int64_t workLeft() const { return workLeft_; }

  /// The moves that the side to move needs for some win within `limit`, or 0 if it has none.
  int winWithin(const Board& position, int limit) {
    if (position.outcome() != Outcome::Ongoing || limit == 0) return 0;
    if (position.canWinNow()) return 1;
    if (limit == 1 || gaveUp()) return 0;

    const std::uint64_t key = Guide::keyOf(position);
    const ProofTable::Entry known = table_.find(key);
    if (known.winsWithin != 0 && known.winsWithin <= limit) return known.winsWithin;
    if (known.failsWithin >= limit) return 0;

    MoveQueue moves;
    workLeft_ -= Guide::listMoves(position, position.toMove(), limit, moves);
    while (!moves.empty()) {
      const int rest =
          lossWithin(after(position, moves.pop()), limit == anyLength ? limit : limit - 1);
      if (rest == 0) continue;
      table_.store(key, {rest + 1, known.failsWithin});
      return rest + 1;
    }
    if (!gaveUp()) table_.store(key, {known.winsWithin, limit});
    return 0;
  }

  /// The same for the other side: the moves that it needs, whatever the side to move tries.
  int lossWithin(const Board& position, int limit) {
    if (position.outcome() != Outcome::Ongoing || position.canWinNow() || limit == 0 || gaveUp()) {
      return 0;
    }
    MoveQueue moves;
    workLeft_ -= Guide::listMoves(position, other(position.toMove()), limit, moves);
    int longest = 0;
    while (!moves.empty()) {
      const int length = winWithin(after(position, moves.pop()), limit);
      if (length == 0) return 0;
      longest = std::max(longest, length);
    }
    return longest;
  }

  /// What a move is worth, if it wins or loses within `horizon` moves of the winner's; else 0. A
  /// win that it finds need not be the quickest.
  Value valueOf(const Board& position, Square move, int horizon = anyLength) {
    const Board next = after(position, move);
    if (isWin(next.outcome())) return winInPlies(1);
    if (const int moves = winWithin(next, horizon); moves != 0) return lossInPlies(2 * moves);
    const int moves = lossWithin(next, horizon == anyLength ? horizon : horizon - 1);
    return moves != 0 ? winInPlies(2 * moves + 1) : Value{0};
  }

  /// Brings a move's win or loss down to its true distance, unless the prover gives up first.
  Value quickest(const Board& position, Square move, Value value) {
    const Board next = after(position, move);
    for (int moves = pliesOf(value) / 2; moves > 1;) {
      moves = value > 0 ? lossWithin(next, moves - 1) : winWithin(next, moves - 1);
      if (moves != 0) value = value > 0 ? winInPlies(2 * moves + 1) : lossInPlies(2 * moves);
    }
    return value;
  }

  /// Of the replies to a move that do not lose at once or to a fork, the share that lose all the
  /// same within `horizon` moves.
  int trapPercent(const Board& position, Square move, int horizon = anyLength) {
    const Board next = after(position, move);
    if (next.outcome() != Outcome::Ongoing) return 0;
    int plausible = 0;
    int losing = 0;
    next.forEachMove([&](Square reply) {
      if (winWithin(after(next, reply), 2) != 0) return;
      ++plausible;
      if (winWithin(after(next, reply), horizon) != 0) ++losing;
    });
    return 100 * losing / std::max(plausible, 1);
  }

 private:
  ProofTable& table_;
  std::stop_token stop_;
  std::int64_t workLeft_;
};

}  // namespace tictactoe
