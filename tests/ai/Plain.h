// Searches that try everything and share no code with the engine, to check it against.
#pragma once

#include "support/Games.h"
#include "tictactoe/ai/Analysis.h"

namespace support {

/// What the position is worth to the side that has just made the `plies`th move, by alpha-beta.
template <Rules R>
int plainWorth(const R& position, int plies, int atLeast = -100, int atMost = 100) {
  if (position.outcome() != Outcome::Ongoing) return isWin(position.outcome()) ? 100 - plies : 0;
  position.forEachMove([&](Square reply) {
    if (atMost <= atLeast) return;
    R next = position;
    next.play(reply);
    atMost = std::min(atMost, -plainWorth(next, plies + 1, -atMost, -atLeast));
  });
  return atMost;
}

inline Verdict plainVerdict(const Position& position, Square move) {
  return Verdict::proven(static_cast<Value>(
      position.after(move).visit([](const auto& next) { return plainWorth(next, 1); })));
}

inline bool forcesWin(const Position& position, int moves);

/// Whether the move that led to `next` wins within `moves` moves, itself included.
inline bool winsAfter(const Position& next, int moves) {
  if (next.isOver()) return isWin(next.outcome());
  return moves > 1 && std::ranges::all_of(next.moves(), [&](Square reply) {
           return forcesWin(next.after(reply), moves - 1);
         });
}

inline bool forcesWin(const Position& position, int moves) {
  return std::ranges::any_of(
      position.moves(), [&](Square square) { return winsAfter(position.after(square), moves); });
}

/// Every stage of some games, in which a side picks at random among the moves that do not lose at
/// once. Such games last.
inline std::vector<History> stagesOfGames(Variant variant, int games, Seed seed) {
  Random random(seed);
  std::vector<History> stages;
  for (int round = 0; round < games; ++round) {
    for (History game{Position(variant)}; !game.now().isOver();) {
      stages.push_back(game);
      std::vector<Square> safe = game.now().moves();
      std::erase_if(safe, [&](Square move) { return game.now().after(move).canWinNow(); });
      game.play(safe.empty() ? anyMove(game.now(), random) : safe[random.below(safe.size())]);
    }
  }
  return stages;
}

/// The numbers, as players write them, of the moves that have one kind of verdict.
inline std::set<unsigned> numbersOf(Verdict::Kind kind, const Analysis& analysis, Shape shape) {
  std::set<unsigned> numbers;
  for (const auto& [square, verdict] : analysis) {
    if (verdict.kind == kind) numbers.insert(numberOf(square, shape));
  }
  return numbers;
}

}  // namespace support
