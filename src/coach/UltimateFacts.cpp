// The facts about a move on Ultimate: the small boards that it wins or loses, the lines of boards
// that those are part of, and where it sends the opponent.
#include <algorithm>

#include "Study.h"

namespace tictactoe::coach::ultimate {
namespace {

unsigned boardOf(Square square) { return Ultimate::shape.cellOf(square); }

Mask nearlyWon(const Position& position, Side side) {
  return position.as<Ultimate>().boardsNearlyWonBy(side);
}

bool isFreeMove(const Position& position) {
  return !position.isOver() && !position.requiredBoard();
}

bool takes(const Position& position, Square square) {
  return !position.linesMadeBy(position.toMove(), square).empty();
}

/// Whether a move takes away the opponent's last way to win its board with one mark.
bool saves(const Position& position, Square square) {
  const Side them = other(position.toMove());
  const Mask saved = nearlyWon(position, them) & ~nearlyWon(position.after(square), them);
  return saved != 0 && !takes(position, square);
}

bool threatens(const Position& position, Square square) {
  const Side me = position.toMove();
  return (nearlyWon(position.after(square), me) & ~nearlyWon(position, me)) != 0;
}

/// The lines that one more mark of `side` would complete within a small board.
Lines threatsIn(const Position& position, Side side, unsigned board) {
  const auto& rules = position.as<Ultimate>();
  Lines lines;
  forEachBit(rules.winningPlaces(side, board), [&](unsigned place) {
    const Mask marks = rules.marksOf(side, board) | bit(place);
    std::ranges::copy(Runs<3, 3>::linesIn(marks, board), std::back_inserter(lines));
  });
  return lines;
}

/// The lines of boards through `board` that `side` can still make and has won `least` or more of.
Lines linesOfBoards(const Position& position, Side side, unsigned board, int least) {
  const auto& rules = position.as<Ultimate>();
  const Mask won = rules.boardsWonBy(side);
  Lines lines;
  for (const Mask run : Runs<3, 3>::all) {
    const bool open = (run & ~(won | rules.openBoards())) == 0;
    if (has(run, board) && open && std::popcount(run & won) >= least) lines.push_back({run, {}});
  }
  return lines;
}

/// What a move does in its own board.
std::optional<Fact> deedOf(const Position& position, Square square) {
  const Side me = position.toMove();
  const unsigned board = boardOf(square);
  if (takes(position, square)) {
    if (Lines lines = linesOfBoards(position, other(me), board, 2); !lines.empty()) {
      return Fact{Kind::TakesAndSpoils, me, lines, board};
    }
    if (Lines lines = linesOfBoards(position, me, board, 1); !lines.empty()) {
      return Fact{Kind::TakesAndLinesUp, me, lines, board};
    }
    return Fact{Kind::TakesBoard, me, position.linesMadeBy(me, square), board};
  }
  if (saves(position, square)) {
    return Fact{Kind::SavesBoard, me, threatsIn(position, other(me), board), board};
  }
  if (threatens(position, square)) {
    const bool isLast = !linesOfBoards(position, me, board, 2).empty();
    return Fact{isLast ? Kind::ThreatensLastBoard : Kind::ThreatensBoard, me,
                threatsIn(position.after(square), me, board), board};
  }
  return {};
}

/// A move that sends the opponent to a board which they can take, and what it gets for that.
Fact offerOf(const Study& move, unsigned board) {
  const Side me = move.mover();
  const Position next = move.after();
  Fact fact{Kind::OffersBoard, me, threatsIn(next, other(me), board), board};
  if (linesOfBoards(next, other(me), board, 0).empty()) fact.kind = Kind::OffersSpareBoard;
  std::vector<Square> ways = next.moves();
  std::erase_if(ways, [&](Square answer) { return !takes(next, answer); });
  if (ways.size() > 1) return fact;

  const Position taken = next.after(ways.front());
  const auto sentTo = taken.requiredBoard();
  if (isFreeMove(taken)) {
    fact.kind = Kind::TradesForFreeMove;
  } else if (sentTo && has(nearlyWon(taken, me), *sentTo)) {
    fact.kind = Kind::TradesBoards;
    fact.otherBoard = sentTo;
  }
  return fact;
}

/// The boards that the opponent could take, and that other moves would have let them into.
void addBoardsKept(const Study& move, unsigned sentTo, Facts& facts) {
  const Side them = other(move.mover());
  const Position next = move.after();
  Mask kept = 0;
  for (const Square square : move.before.moves()) {
    const Position instead = move.before.after(square);
    if (const auto board = instead.requiredBoard()) kept |= bit(*board) & nearlyWon(instead, them);
  }
  forEachBit(kept & nearlyWon(next, them) & ~bit(sentTo), [&](unsigned board) {
    facts.push_back({Kind::KeepsOut, move.mover(), threatsIn(next, them, board), board, sentTo});
  });
}

void addSending(const Study& move, Facts& facts) {
  const Side me = move.mover();
  const Position next = move.after();
  if (isFreeMove(next)) {
    facts.push_back({Kind::GivesFreeMove, me});
    return;
  }
  const unsigned board = *next.requiredBoard();
  if (has(nearlyWon(next, other(me)), board)) {
    facts.push_back(offerOf(move, board));
    addBoardsKept(move, board, facts);
    return;
  }
  const auto addIf = [&](bool holds, Kind kind) {
    if (holds) facts.push_back({kind, me, {}, board});
  };
  const auto helpsMe = [&](Square answer) {
    const Position then = next.after(answer);
    const auto sentTo = then.requiredBoard();
    return isFreeMove(then) || (sentTo && has(nearlyWon(then, me), *sentTo));
  };
  const auto achieves = [&](Square answer) { return deedOf(next, answer).has_value(); };
  const std::vector<Square> answers = next.moves();
  addIf(std::ranges::all_of(answers, helpsMe), Kind::SendsIntoTrap);
  addIf(linesOfBoards(next, other(me), board, 0).empty(), Kind::SendsToSpareBoard);
  addBoardsKept(move, board, facts);
  addIf(answers.size() == Ultimate::shape.squaresPerCell(), Kind::SendsToEmptyBoard);
  addIf(std::ranges::none_of(answers, achieves), Kind::SendsToNothing);
  addIf(true, Kind::Sends);
}

/// A deed of the opponent's, told as the fault of the move that allowed it.
Fact allowing(Fact deed, bool freeMove) {
  deed.side = other(deed.side);
  switch (deed.kind) {
    case Kind::SavesBoard: deed.kind = Kind::LetsBlock; return deed;
    case Kind::ThreatensLastBoard: deed.kind = Kind::LetsThreatenLastBoard; return deed;
    case Kind::ThreatensBoard: deed.kind = Kind::LetsThreaten; return deed;
    case Kind::TakesAndSpoils: deed.kind = Kind::OffersSpoiler; break;
    case Kind::TakesAndLinesUp: deed.kind = Kind::OffersLineUp; break;
    default: deed.kind = Kind::OffersBoard; break;
  }
  if (freeMove) {
    deed.kind = Kind::FreeMoveTakes;
    deed.lines.clear();
  }
  return deed;
}

Facts allowedBy(const Study& move) {
  if (move.answers.empty()) return {};
  const Position next = move.after();
  const Square answer = move.answers.front();
  if (const Position last = next.after(answer); isWin(last.outcome())) {
    return {{Kind::OpensWinningBoard, move.mover(), last.winningLines(), boardOf(answer)}};
  }
  Facts facts;
  if (const auto deed = deedOf(next, answer)) facts.push_back(allowing(*deed, isFreeMove(next)));
  if (isFreeMove(next)) facts.push_back({Kind::GivesFreeMove, move.mover()});
  return facts;
}

/// What `better` does in its board, if the move does nothing as good in its own.
std::optional<Fact> missedBy(const Study& move, const Study& better) {
  auto missed = deedOf(better.before, better.square);
  const auto done = deedOf(move.before, move.square);
  if (!missed) return {};
  if (done && (takesBoard(done->kind) || !tellsMore(missed->kind, done->kind))) return {};
  if (takesBoard(missed->kind)) {
    missed->kind = Kind::PassesUpBoard;
  } else {
    const bool saving = missed->kind == Kind::SavesBoard;
    missed->kind = saving ? Kind::LeavesBoardOpen : Kind::MissesBoardThreat;
  }
  if (missed->kind != Kind::LeavesBoardOpen) missed->lines.clear();
  return missed;
}

}  // namespace

Facts meritsOf(const Study& move) {
  Facts facts;
  if (const auto deed = deedOf(move.before, move.square)) facts.push_back(*deed);
  if (!move.after().canStillBeWon()) {
    facts.push_back({.kind = Kind::NoLineLeft, .side = move.mover(), .square = move.square});
  }
  addSending(move, facts);
  return facts;
}

std::optional<Fact> gainOf(const Study& move, Side side) {
  std::optional<Fact> freeMove;
  Position position = move.after();
  for (const Square square : move.answers) {
    if (position.toMove() == side && takes(position, square)) {
      return Fact{Kind::BoardFollows, side, {}, boardOf(square)};
    }
    position = position.after(square);
    if (position.toMove() == side && isFreeMove(position)) freeMove = {Kind::FreeMoveFollows, side};
  }
  return freeMove;
}

Facts faultsOf(const Study& move, const Study& better) {
  Facts facts = allowedBy(move);
  const Facts shared = allowedBy(better);
  std::erase_if(facts, [&](const Fact& fact) {
    return std::ranges::any_of(shared, [&](const Fact& same) {
      return same.kind == fact.kind && same.board == fact.board;
    });
  });
  if (const auto missed = missedBy(move, better)) {
    // A board that was there for the taking counts for more than what the answer threatens.
    const auto lesser = [](const Fact& fact) { return tellsMore(Kind::OffersBoard, fact.kind); };
    const bool minor = missed->kind == Kind::MissesBoardThreat;
    facts.insert(minor ? facts.end() : std::ranges::find_if(facts, lesser), *missed);
  }
  return facts;
}

}  // namespace tictactoe::coach::ultimate
