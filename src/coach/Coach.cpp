#include "tictactoe/coach/Coach.h"

#include "tictactoe/coach/Tactics.h"

namespace tictactoe {

using Kind = Reason::Kind;

Reason explain(const Position& position, const JudgedMove& move) {
  const Lines mine = position.linesMadeBy(position.toMove(), move.square);
  const Lines theirs = linesBlockedBy(position, move.square);
  const auto because = [&](Kind kind, Lines lines = {}) {
    return Reason{kind, std::move(lines), move.verdict};
  };
  const Verdict::Kind result = move.verdict.kind;

  if (Lines lines = gameLines(mine); !lines.empty()) return because(Kind::Wins, lines);
  if (Lines lines = gameLines(theirs); !lines.empty()) return because(Kind::Blocks, lines);
  if (result == Verdict::Kind::Loss) return because(Kind::HoldsOut);
  if (result != Verdict::Kind::Tie) {
    if (Lines lines = forkBy(position, move.square); !lines.empty()) {
      return because(Kind::Forks, lines);
    }
  }
  if (result == Verdict::Kind::Win) return because(Kind::ForcesWin);
  if (Lines lines = forkStoppedBy(position, move.square); !lines.empty()) {
    return because(Kind::StopsFork, lines);
  }
  if (!mine.empty()) return because(Kind::TakesBoard, mine);
  if (!theirs.empty()) return because(Kind::SavesBoard, theirs);
  if (Lines lines = newThreats(position, move.square); !lines.empty()) {
    return because(Kind::Threatens, lines);
  }
  return because(result == Verdict::Kind::Tie ? Kind::KeepsTie : Kind::LooksBest);
}

// Of the moves that are proven equal, the one with the most to teach.
Advice advise(const Position& position, const Analysis& analysis) {
  const JudgedMove& first = analysis.front();
  Advice best{first.square, explain(position, first)};
  for (const JudgedMove& move : std::span(analysis).subspan(1)) {
    if (!move.verdict.isProven() || move.verdict != first.verdict) break;
    Reason reason = explain(position, move);
    const bool central = move.square == position.shape().squares() / 2;
    if (reason.kind < best.reason.kind || (reason.kind == best.reason.kind && central)) {
      best = {move.square, std::move(reason)};
    }
  }
  return best;
}

Reason narrate(const Position& position, const Choice& choice) {
  if (choice.motive == Motive::Chance) return {Kind::Random, {}, {}};
  Reason reason = explain(position, {choice.square, choice.verdict});
  if (choice.motive == Motive::Reflex) reason.verdict.reset();
  // A lesser reason may be true of the move, but the level did not choose by it.
  if (reason.kind <= Kind::StopsFork || !choice.verdict.isProven()) return reason;
  if (choice.motive == Motive::Caution) return {Kind::Safe, {}, {}};
  if (choice.motive == Motive::Trap) return {Kind::Trap, {}, choice.verdict};
  return {reason.kind == Kind::HoldsOut ? Kind::HoldsOut : Kind::KeepsTie, {}, choice.verdict};
}

}  // namespace tictactoe
