// The facts about a move on Classic, Vanishing and Big: threats, blocks and two lines at once.
#include <algorithm>
#include <span>

#include "Study.h"

namespace tictactoe::coach::grid {
namespace {

std::span<const Mask> allRuns(const Position& position) {
  if (position.variant() == Variant::Big) return Runs<5, 4>::all;
  return Runs<3, 3>::all;
}

/// The marks of `side` that will still be there after its next move.
Mask stayingMarks(const Position& position, Side side) {
  Mask marks = 0;
  for (Square square = 0; square < position.shape().squares(); ++square) {
    if (position.markAt(square) == side && position.leavingNext(side) != square) {
      marks |= bit(square);
    }
  }
  return marks;
}

/// The lines through `square` that `side` could still make and has `least` marks or more in.
Lines openLines(const Position& position, Side side, Square square, int least) {
  const Mask own = stayingMarks(position, side);
  const Mask others = stayingMarks(position, other(side));
  Lines lines;
  for (const Mask run : allRuns(position)) {
    if (has(run, square) && (run & others) == 0 && std::popcount(run & own) >= least) {
      lines.push_back({run, {}});
    }
  }
  return lines;
}

/// The lines that the side to move can complete at once.
Lines winsIn(const Position& position) {
  Lines lines;
  for (const Square square : position.moves()) {
    std::ranges::copy(position.linesMadeBy(position.toMove(), square), std::back_inserter(lines));
  }
  return lines;
}

/// The lines that a move makes the opponent block.
Lines threatsBy(const Position& position, Square square) {
  const Position next = position.after(square);
  return next.canWinNow() ? Lines{} : winsIn(next.passed());
}

/// A square from which the side to move makes two lines at once: `preferred`, if it is one.
std::optional<Square> forkSquare(const Position& position, Square preferred) {
  if (position.canRepeat()) return {};  // three marks cannot hold two threats
  std::optional<Square> found;
  for (const Square square : position.moves()) {
    if (found && square != preferred) continue;
    if (!unstoppableLines(position.after(square)).empty()) found = square;
  }
  return found;
}

/// A move after which every answer loses at once.
std::optional<Fact> winningThreat(const Study& move, bool blocks) {
  Lines lines = move.wins() ? unstoppableLines(move.after()) : Lines{};
  if (lines.empty()) return {};
  Kind kind = blocks ? Kind::BlocksAndForks : Kind::Forks;
  if (isOpenThree(lines)) kind = Kind::OpenThree;
  if (move.before.canRepeat()) kind = Kind::AimsAtLeavingBlock;
  return Fact{kind, move.mover(), std::move(lines)};
}

/// A move that leaves the opponent no way to make the two lines that they had ready.
std::optional<Fact> stoppedFork(const Study& move, const Lines& threats) {
  const Position theirTurn = move.before.passed();
  if (move.loses() || theirTurn.canWinNow()) return {};
  const auto fork = forkSquare(theirTurn, move.square);
  if (!fork || forkSquare(move.after(), move.square)) return {};
  if (!threats.empty()) return Fact{Kind::ThreatensInTime, move.mover(), threats};
  return Fact{.kind = Kind::StopsFork,
              .side = move.mover(),
              .lines = unstoppableLines(theirTurn.after(*fork)),
              .square = fork};
}

void addQuietMerits(const Study& move, Facts& facts) {
  const Side me = move.mover();
  const auto add = [&](Kind kind, Lines lines) {
    if (!lines.empty()) facts.push_back({kind, me, std::move(lines)});
  };
  if (!move.after().canStillBeWon()) {
    facts.push_back({.kind = Kind::NoLineLeft, .side = me, .square = move.square});
    return;
  }
  const bool big = move.before.variant() == Variant::Big;
  if (big) {
    add(Kind::GetsInTheWay, openLines(move.before, other(me), move.square, 2));
    add(Kind::Builds, openLines(move.before, me, move.square, 1));
  }
  add(Kind::GetsInTheWay, openLines(move.before, other(me), move.square, 1));
  const Lines open = openLines(move.before, me, move.square, 0);
  if (open.size() > 1) {
    facts.push_back({.kind = Kind::OpensLines,
                     .side = me,
                     .lines = open,
                     .square = move.square,
                     .count = static_cast<unsigned>(open.size())});
  }
}

}  // namespace

Lines unstoppableLines(const Position& position) {
  const std::vector<Square> answers = position.moves();
  const auto stillWins = [&](Square answer) { return position.after(answer).canWinNow(); };
  if (answers.empty() || !std::ranges::all_of(answers, stillWins)) return {};
  // On Vanishing the threat shows only once the answer has made the block leave.
  return winsIn(position.canRepeat() ? position.after(answers.front()) : position.passed());
}

Square winningSquare(const Position& position) {
  const std::vector<Square> moves = position.moves();
  return *std::ranges::find_if(moves,
                               [&](Square move) { return isWin(position.after(move).outcome()); });
}

bool isOpenThree(const Lines& lines) {
  return lines.size() == 2 && std::popcount(lines[0].members & lines[1].members) == 3;
}

Facts meritsOf(const Study& move) {
  const Side me = move.mover();
  const Lines blocked = move.before.linesMadeBy(other(me), move.square);
  const Lines threats = threatsBy(move.before, move.square);
  Facts facts;
  if (auto threat = winningThreat(move, !blocked.empty())) facts.push_back(*threat);
  if (!blocked.empty() && !threats.empty()) {
    facts.push_back({Kind::BlocksAndThreatens, me, threats});
  }
  if (!blocked.empty()) facts.push_back({Kind::Blocks, me, blocked});
  if (auto stop = stoppedFork(move, threats)) facts.push_back(*stop);
  if (!threats.empty()) facts.push_back({Kind::Threatens, me, threats});
  addQuietMerits(move, facts);
  facts.push_back({.kind = Kind::TakesSquare, .side = me, .square = move.square});
  return facts;
}

Facts faultsOf(const Study& move) {
  if (move.answers.empty()) return {};
  const Side me = move.mover();
  const Position next = move.after();
  const Square answer = move.answers.front();
  if (Lines lines = next.linesMadeBy(other(me), answer); !lines.empty()) {
    Kind kind = Kind::LeavesLineOpen;
    if (move.before.leavingNext(me) == answer) kind = Kind::BlockMustLeave;
    const Lines blocked = move.before.linesMadeBy(other(me), move.square);
    if (!blocked.empty() && isOpenThree({blocked.front(), lines.front()})) {
      kind = Kind::LeavesOtherEnd;
    }
    return {{kind, me, lines}};
  }
  const bool forced = !next.linesMadeBy(me, answer).empty();
  if (Lines lines = unstoppableLines(next.after(answer)); !lines.empty() && move.loses()) {
    Kind kind = forced ? Kind::BlockForks : Kind::AllowsFork;
    if (isOpenThree(lines)) kind = Kind::AllowsOpenThree;
    if (next.canRepeat()) kind = Kind::AllowsAim;
    return {{kind, me, lines}};
  }
  if (Lines lines = threatsBy(next, answer); !lines.empty()) {
    return {{forced ? Kind::BlockThreatens : Kind::AllowsThreat, me, lines}};
  }
  if (Lines lines = openLines(next, other(me), answer, 1); !lines.empty() && !next.canRepeat()) {
    return {{Kind::AllowsBuilding, me, lines}};
  }
  return {{.kind = Kind::LeavesSquare, .side = me, .square = answer}};
}

Fact missed(const Study& better) {
  Fact fact{.kind = Kind::MissesTrick, .side = better.mover(), .count = better.verdict.moves};
  if (better.verdict.moves == 2) {
    fact.kind = better.before.canRepeat() ? Kind::MissesAim : Kind::MissesFork;
    fact.lines = unstoppableLines(better.after());
  } else if (Lines lines = threatsBy(better.before, better.square); !lines.empty()) {
    fact.kind = Kind::MissesThreat;
    fact.lines = std::move(lines);
  }
  return fact;
}

}  // namespace tictactoe::coach::grid
