#include "Reasons.h"

#include "tictactoe/ai/Levels.h"

namespace tictactoe::coach {
namespace {

bool isNested(const Study& move) { return move.before.shape().nested(); }

Facts meritsOf(const Study& move) {
  const Position next = move.after();
  if (isWin(next.outcome())) return {{Kind::Wins, move.mover(), next.winningLines()}};
  if (next.isOver()) return {{Kind::Fills, move.mover()}};
  if (move.repeats) return {{Kind::Repeats, move.mover()}};
  return isNested(move) ? ultimate::meritsOf(move) : grid::meritsOf(move);
}

/// How the best play after a proven win or loss ends, unless it is too near to need telling.
std::optional<Fact> endingOf(const Study& move) {
  if (!move.wins() && !move.loses()) return {};
  const Side winner = move.wins() ? move.mover() : other(move.mover());
  const std::size_t plies = move.answers.size();
  Position position = move.after();
  const unsigned movesLeft = move.verdict.moves - (move.wins() ? 1U : 0U);
  Fact fact{.kind = Kind::WinFollows, .side = winner, .count = movesLeft};
  for (std::size_t i = 0; i < plies; ++i) {
    if (i + 2 == plies && !isNested(move)) fact.lines = grid::unstoppableLines(position);
    position = position.after(move.answers[i]);
  }
  if (plies <= (isNested(move) ? 1 : 3) && position.isOver()) return {};
  if (isNested(move) || !position.isOver()) {
    return Fact{Kind::CanForceWin, winner, position.winningLines()};
  }
  return fact;
}

unsigned safeMoves(const Analysis& analysis) {
  return static_cast<unsigned>(std::ranges::count_if(
      analysis, [](const JudgedMove& move) { return move.verdict.kind != Verdict::Kind::Loss; }));
}

/// That the move is one of few which do not lose, if that is so and no plain threat explains it.
std::optional<Fact> safetyOf(const Study& move, const Analysis& analysis) {
  const unsigned safe = safeMoves(analysis);
  if (safe > analysis.size() / 2 || (isNested(move) && safe > 1)) return {};
  if (isNested(move)) return Fact{Kind::OnlySafeMove, move.mover()};
  if (move.before.passed().canWinNow()) return {};
  return Fact{.kind = safe == 1 ? Kind::OnlySafeSquare : Kind::FewSafeSquares,
              .side = move.mover(),
              .square = move.square,
              .count = safe};
}

Facts forGoodMove(const Study& move, const Analysis& analysis) {
  Facts facts = meritsOf(move);
  facts.resize(isDeed(facts.front().kind) ? 2 : 1);
  const Kind last = facts.back().kind;
  if (endsGame(last)) return facts;
  auto more = move.wins() ? endingOf(move) : safetyOf(move, analysis);
  // Where the move seems to give something away, or to do nothing, say what it is for.
  if (!more && !tellsMore(last, Kind::Sends)) more = ultimate::gainOf(move, move.mover());
  if (!more) return facts;
  if (isQuiet(last) && more->kind == Kind::OnlySafeSquare) facts.clear();
  facts.push_back(*more);
  return facts;
}

/// What the move allows or misses, and `better` does not.
Fact faultOf(const Study& move, const Study& better) {
  const Position won = better.after();
  if (isWin(won.outcome())) return {Kind::MissesWin, move.mover(), won.winningLines()};
  if (!isNested(move) && better.wins() && !move.loses()) return grid::missed(better);
  const Facts faults = isNested(move) ? ultimate::faultsOf(move, better) : grid::faultsOf(move);
  if (!faults.empty()) return faults.front();
  if (better.wins() && !move.loses()) return {Kind::MissesForcedWin, move.mover()};
  const auto board = move.after().requiredBoard();
  return board ? Fact{Kind::LetsIn, move.mover(), {}, board} : meritsOf(move).back();
}

/// What the move allows, whatever the others would have.
Fact faultOf(const Study& move) { return faultOf(move, {move.before, move.square, move.verdict}); }

/// The move's own point, if a player would have been pleased with it.
std::optional<Fact> creditOf(const Study& move, const Fact& fault) {
  if (forcesBlock(fault.kind)) return {};
  for (const Fact& merit : meritsOf(move)) {
    if (merit.kind == Kind::Blocks || merit.kind == Kind::Threatens) return merit;
    if (takesBoard(merit.kind) || merit.kind == Kind::SavesBoard) return merit;
  }
  return {};
}

Reasons forBadMove(const Study& move, const Study& better) {
  Facts facts{faultOf(move, better)};
  const bool missesWin = facts.front().kind == Kind::MissesWin;
  if (missesWin && move.loses() && move.answers.size() == 1) {
    facts.push_back(faultOf(move));
  } else if (const auto ending = endingOf(move)) {
    facts.push_back(*ending);
    if (facts.front().kind == Kind::LetsIn && !ending->lines.empty()) {
      facts.push_back({Kind::LineOfBoardsFollows, ending->side, ending->lines});
    }
  } else if (facts.front().kind == Kind::LetsIn || facts.front().kind == Kind::GivesFreeMove) {
    const Side them = other(move.mover());
    const auto gain = ultimate::gainOf(move, them);
    if (gain && gain != ultimate::gainOf(better, them)) facts.push_back(*gain);
  }
  return {missesWin ? std::nullopt : creditOf(move, facts.front()), facts};
}

/// Every move loses, so this one is not blamed: the facts say how the game goes, and how soon.
Reasons forLostPosition(const Study& move, const Analysis& analysis) {
  Facts facts{faultOf(move)};
  auto credit = creditOf(move, facts.front());
  const bool blocks = credit && credit->kind == Kind::Blocks;
  const auto ending = endingOf(move);
  if (!isNested(move) && move.verdict.moves > 1) {
    if (!credit) credit = meritsOf(move).front();
    const Lines lines = ending ? ending->lines : facts.front().lines;
    facts = {{.kind = Kind::StillLoses,
              .side = other(move.mover()),
              .lines = lines,
              .count = move.verdict.moves}};
  } else if (ending) {
    facts.push_back(*ending);
  }
  // A search proves that a game is lost, but its count of moves is sure only when it is one.
  const bool exact = isSolved(move.before.variant());
  const int longest = analysis.front().verdict.moves;
  if (move.verdict.moves < longest && (exact || move.verdict.moves == 1)) {
    facts.push_back({Kind::Hastens, move.mover()});
  } else if (exact && !blocks && analysis.back().verdict.moves < longest) {
    facts.push_back({Kind::HoldsOut, move.mover()});
  }
  return {credit, facts};
}

bool isThreat(const Fact& fact) {
  return fact.kind == Kind::BlocksAndThreatens || fact.kind == Kind::ThreatensInTime ||
         fact.kind == Kind::Threatens;
}

/// The most telling merit of `better` that `move` does not have too.
std::optional<Fact> ownMeritOf(const Study& better, const Study& move) {
  const Facts shared = meritsOf(move);
  const auto tellsApart = [&](const Fact& merit) {
    const auto same = [&](const Fact& fact) {
      const bool asGood = isDeed(fact.kind) && isDeed(merit.kind)
                              ? !tellsMore(merit.kind, fact.kind)
                              : fact.kind == merit.kind;
      return (asGood && fact.board == merit.board) || (isThreat(fact) && isThreat(merit));
    };
    return merit.kind != Kind::TakesSquare && tellsMore(merit.kind, Kind::Sends) &&
           std::ranges::none_of(shared, same);
  };
  const Facts merits = meritsOf(better);
  const auto merit = std::ranges::find_if(merits, tellsApart);
  const bool striking = merit != merits.end() && !tellsMore(Kind::Threatens, merit->kind);
  const Side me = move.mover();
  if (!striking && !isNested(move) && move.loses() && !better.loses()) {
    if (!move.answers.empty() && move.answers.front() == better.square) {
      return Fact{.kind = Kind::TakesKeySquare, .side = me, .square = better.square};
    }
    if (std::ranges::any_of(shared, isThreat) && std::ranges::any_of(merits, isThreat)) {
      const Square block = grid::winningSquare(better.after().passed());
      return Fact{.kind = Kind::ForcesHarmlessBlock, .side = me, .square = block};
    }
  }
  if (merit != merits.end()) return *merit;
  const auto board = better.after().requiredBoard();
  if (!board || board == move.after().requiredBoard()) return {};
  return Fact{Kind::SendsElsewhere, me, {}, board};
}

Fact resultOf(const Study& better, const Analysis& analysis) {
  Kind kind = Kind::DoesBetter;
  const bool exact = isSolved(better.before.variant());
  if (better.wins()) kind = exact ? Kind::WinsInMoves : Kind::ForcesWin;
  if (better.loses() && exact) kind = Kind::LastsLonger;
  if (better.verdict.kind == Verdict::Kind::Tie) {
    kind = safeMoves(analysis) == 1 ? Kind::AloneKeepsTie : Kind::KeepsTie;
  }
  return {.kind = kind, .side = better.mover(), .count = better.verdict.moves};
}

}  // namespace

JudgedMove mostTelling(const Position& position, const Analysis& analysis) {
  const auto dullness = [&](const JudgedMove& move) {
    const bool central = move.square == position.shape().squares() / 2;
    return std::pair(meritsOf({position, move.square, move.verdict}).front().kind, !central);
  };
  const Verdict best = analysis.front().verdict;
  if (!best.isProven()) return analysis.front();
  const auto equals = std::ranges::count(analysis, best, &JudgedMove::verdict);
  return *std::ranges::min_element(analysis.begin(), analysis.begin() + equals, {}, dullness);
}

Reasons reasonsFor(const Study& move, const Study& better, const Analysis& analysis) {
  if (better.loses()) return forLostPosition(move, analysis);
  const bool missesWin = isWin(better.after().outcome()) && !isWin(move.after().outcome());
  const bool bad = gradeOf(move.verdict, better.verdict) == Grade::Mistake;
  if (bad || missesWin || move.loses()) return forBadMove(move, better);
  return {{}, forGoodMove(move, analysis)};
}

Facts differenceOf(const Study& better, const Study& move, const Analysis& analysis) {
  const Fact result = resultOf(better, analysis);
  auto merit = ownMeritOf(better, move);
  if (!merit) return {result};
  // The better move goes by its square's name, so its sentence must not name that again.
  if (merit->kind == Kind::NoLineLeft) merit->kind = Kind::LeavesNoLine;
  if (merit->kind == Kind::OpensLines) merit->kind = Kind::LiesOnOpenLines;
  if (endsGame(merit->kind)) return {*merit};
  if (result.kind != Kind::DoesBetter) return {*merit, result};
  if (merit->kind != Kind::SendsElsewhere) return {*merit};
  const auto gain = ultimate::gainOf(better, better.mover());
  return {*merit, gain && gain != ultimate::gainOf(move, move.mover()) ? *gain : result};
}

Stakes stakesOf(const Fact& fact) {
  constexpr std::array stopped{
      Kind::Blocks,         Kind::StopsFork,        Kind::GetsInTheWay,
      Kind::TakesAndSpoils, Kind::SavesBoard,       Kind::KeepsOut,
      Kind::TradesBoards,   Kind::OffersSpareBoard, Kind::TradesForFreeMove,
      Kind::LeavesBoardOpen};
  const bool allowed =
      isFault(fact.kind) && fact.kind != Kind::OffersSpoiler && fact.kind != Kind::LetsBlock;
  const bool theirs = allowed || std::ranges::count(stopped, fact.kind) > 0;
  return {fact.lines, theirs ? other(fact.side) : fact.side};
}

}  // namespace tictactoe::coach
