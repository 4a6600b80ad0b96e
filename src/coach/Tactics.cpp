#include "tictactoe/coach/Tactics.h"

#include <algorithm>

namespace tictactoe {
namespace {

/// What the side that has just moved could win with next.
struct Threats {
  unsigned squares = 0;
  Lines lines;
};

Threats threatsIn(const Position& position) {
  Threats threats;
  const Position again = position.passed();
  for (const Square square : again.moves()) {
    const Lines lines = gameLines(again.linesMadeBy(again.toMove(), square));
    if (!lines.empty()) ++threats.squares;
    threats.lines.insert(threats.lines.end(), lines.begin(), lines.end());
  }
  return threats;
}

/// A fork that the side to move can make: the one on `preferred`, if there is one.
Lines anyFork(const Position& position, Square preferred) {
  Lines found;
  for (const Square square : position.moves()) {
    if (!found.empty() && square != preferred) continue;
    if (Lines lines = forkBy(position, square); !lines.empty()) found = std::move(lines);
  }
  return found;
}

}  // namespace

Lines gameLines(Lines lines) {
  std::erase_if(lines, [](const Line& line) { return line.within.has_value(); });
  return lines;
}

Lines linesBlockedBy(const Position& position, Square square) {
  const Position next = position.after(square);
  Lines lines = position.linesMadeBy(next.toMove(), square);
  // A line of small boards stays open if another square wins the same board.
  for (Square rest = 0; rest < next.shape().squares(); ++rest) {
    if (next.markAt(rest)) continue;
    for (const Line& open : next.linesMadeBy(next.toMove(), rest)) std::erase(lines, open);
  }
  return lines;
}

Lines forkBy(const Position& position, Square square) {
  const Position next = position.after(square);
  const auto stillWins = [&](Square reply) { return next.after(reply).canWinNow(); };
  if (next.isOver() || !std::ranges::all_of(next.moves(), stillWins)) return {};
  const Threats threats = threatsIn(next);
  return threats.squares >= 2 ? threats.lines : Lines{};
}

Lines forkStoppedBy(const Position& position, Square square) {
  const Position next = position.after(square);
  if (next.canWinNow() || !anyFork(next, square).empty()) return {};
  return anyFork(position.passed(), square);
}

Lines newThreats(const Position& position, Square square) {
  const Lines before = threatsIn(position.passed()).lines;
  Lines lines = threatsIn(position.after(square)).lines;
  std::erase_if(lines, [&](const Line& line) { return std::ranges::count(before, line) > 0; });
  return lines;
}

}  // namespace tictactoe
