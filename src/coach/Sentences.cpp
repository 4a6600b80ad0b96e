#include "Sentences.h"

#include <fmt/format.h>

#include <cctype>

#include "Study.h"
#include "tictactoe/game/Names.h"
#include "tictactoe/game/Notation.h"

namespace tictactoe::coach {
namespace {

struct Template {
  const char* first;
  const char* second = "";
};

// {me} and {them} may be "you" or a letter, so their verbs are ones that suit both: can, must.
Template templateOf(Kind kind) {
  constexpr const char* sends = "{it} sends {them} to {board}";
  constexpr const char* takes = "{it} takes {board}";
  constexpr const char* offers = "{it} lets {them} take {board}";
  constexpr const char* givesUp = "{it} gives up {board}";
  constexpr const char* givesFreeMove = "{it} gives {them} a free move";
  constexpr const char* forcesBlock = "{it} forces {them} to block";
  constexpr const char* threatens = "{it} threatens {line}";
  constexpr const char* threatensBoard = "{it} threatens to take {board}";
  constexpr const char* letsThreaten = "{it} lets {them} threaten to take {board}";
  constexpr const char* winsGame = "that board would win the game";
  constexpr const char* plays = "{it} takes {square}";
  constexpr const char* slips = "{it} misses a sure win";
  constexpr const char* onlyOne = "{them} can stop only one";
  constexpr const char* mustBlock = "{them} must block it";
  constexpr const char* othersLose = "after any other, {them} can win by {trick}";
  switch (kind) {
    case Kind::Wins: return {"{it} completes {line}"};
    case Kind::Repeats: return {"{it} ends the game", "the same position has come up three times"};
    case Kind::Fills: return {"{it} ends the game", "there is nowhere left to play"};

    case Kind::BlocksAndForks: return {"{it} blocks, and makes two lines at once", onlyOne};
    case Kind::Forks: return {"{it} makes two lines at once", onlyOne};
    case Kind::OpenThree:
      return {"{it} makes three with both ends open", "{them} can block only one end"};
    case Kind::AimsAtLeavingBlock:
      return {"{it} aims at {line}", "{their} block there is about to leave"};
    case Kind::BlocksAndThreatens: return {"{it} blocks, and threatens {line}", mustBlock};
    case Kind::Blocks: return {"{it} blocks {line}", "{them} could have won there"};
    case Kind::ThreatensInTime:
      return {threatens, "{them} must block, with no time to make {fork}"};
    case Kind::StopsFork:
      return {"{it} stops {them} making {fork}", "{them} could have done that from {square}"};
    case Kind::Threatens: return {threatens, mustBlock};
    case Kind::NoLineLeft: return {plays, "nobody can win any more"};
    case Kind::SetsTrap: return {"{it} sets a trap", "{count} of {their} answers would lose"};
    case Kind::TakesKeySquare: return {"{it} is the square that {them} needed"};
    case Kind::ForcesHarmlessBlock:
      return {"{it} makes {them} block in {square}", "that block cannot hurt {me}"};
    case Kind::Builds: return {"{it} builds on {line}"};
    case Kind::GetsInTheWay: return {"{it} gets in {their} way on {line}"};
    case Kind::OpensLines: return {plays, "that square is on {count} open lines"};
    case Kind::TakesSquare: return {plays};

    case Kind::TakesAndSpoils: return {takes, "that spoils {line} for {them}"};
    case Kind::TakesAndLinesUp: return {takes, "that makes two in {line}"};
    case Kind::TakesBoard: return {takes};
    case Kind::SavesBoard: return {"{it} blocks {them} in {board}"};
    case Kind::ThreatensLastBoard: return {threatensBoard, winsGame};
    case Kind::ThreatensBoard: return {threatensBoard};
    case Kind::TradesBoards: return {givesUp, "taking it would let {me} take {otherBoard}"};
    case Kind::TradesForFreeMove: return {givesUp, "taking it would give {me} a free move"};
    case Kind::OffersSpareBoard: return {givesUp, "{them} cannot make a line of boards with it"};
    case Kind::SendsIntoTrap:
      return {sends, "every answer there gives {me} a board or a free move"};
    case Kind::SendsToSpareBoard: return {sends, "{them} cannot make a line of boards with it"};
    case Kind::KeepsOut:
      return {"{it} sends {them} to {otherBoard}",
              "that keeps {them} out of {board}, which {them} could take"};
    case Kind::SendsToEmptyBoard: return {sends, "that board is still empty"};
    case Kind::SendsToNothing: return {sends, "{them} cannot make a threat there"};
    case Kind::Sends: return {sends, "{them} cannot take that board yet"};

    case Kind::LeavesLineOpen: return {"{it} leaves {line} open", "{them} can win there"};
    case Kind::LeavesOtherEnd: return {"{it} leaves the other end open", "{them} can win there"};
    case Kind::BlockMustLeave: return {"{my} block has to leave {line}", "{them} can win there"};
    case Kind::BlockForks:
      return {forcesBlock, "that block makes two lines at once, and {me} can stop only one"};
    case Kind::AllowsFork:
      return {"{it} lets {them} make two lines at once", "{me} can stop only one"};
    case Kind::AllowsOpenThree:
      return {"{it} lets {them} make three with both ends open", "{me} can block only one end"};
    case Kind::AllowsAim:
      return {"{it} lets {them} aim at {line}", "{my} block there will have to leave"};
    case Kind::BlockThreatens: return {forcesBlock, "that block threatens {line}"};
    case Kind::AllowsThreat: return {"{it} lets {them} threaten {line}"};
    case Kind::AllowsBuilding: return {"{it} lets {them} build on {line}"};
    case Kind::LeavesSquare: return {"{it} lets {them} take {square}"};

    case Kind::OpensWinningBoard: return {offers, "that wins {line}"};
    case Kind::FreeMoveTakes: return {givesFreeMove, "{them} can use it to take {board}"};
    case Kind::GivesFreeMove: return {givesFreeMove, "{them} can play in any open board"};
    case Kind::OffersSpoiler: return {offers, "that spoils {line} for {me}"};
    case Kind::OffersLineUp: return {offers, "that gives {them} two in {line}"};
    case Kind::OffersBoard: return {offers, "{them} must play there, and one more mark wins it"};
    case Kind::LetsThreatenLastBoard: return {letsThreaten, winsGame};
    case Kind::LetsBlock: return {"{it} lets {them} block {me} in {board}"};
    case Kind::LetsThreaten: return {letsThreaten};
    case Kind::LetsIn: return {sends};

    case Kind::MissesWin: return {"{it} misses a win", "{me} could have completed {line}"};
    case Kind::MissesFork: return {slips, "{me} could have made {fork}"};
    case Kind::MissesAim:
      return {slips, "{me} could have aimed at {line}, where {their} block must leave"};
    case Kind::MissesThreat: return {slips, "a threat on {line} would have won in {count} moves"};
    case Kind::MissesTrick: return {slips, "{me} could have won in {count} moves, by {trick}"};
    case Kind::MissesForcedWin: return {slips};
    case Kind::PassesUpBoard: return {"{it} misses a board", "{me} could have taken {board}"};
    case Kind::LeavesBoardOpen:
      return {"{it} leaves {board} unblocked", "{them} can take it with one more mark"};
    case Kind::MissesBoardThreat:
      return {"{it} misses a threat", "{me} could have threatened to take {board}"};

    case Kind::WinFollows: return {"{me} can force a win in {count} more moves, by {trick}"};
    case Kind::CanForceWin: return {"from there, {me} can force a win"};
    case Kind::LineOfBoardsFollows: return {"with best play, that win is {line}"};
    case Kind::BoardFollows: return {"that can lead to {me} taking {board}"};
    case Kind::FreeMoveFollows: return {"that can lead to a free move for {me}"};
    case Kind::StillLoses: return {"{me} can still win in {count} moves, by {trick}"};
    case Kind::OnlySafeSquare: return {"only {square} is safe", othersLose};
    case Kind::FewSafeSquares: return {"only {count} squares are safe", othersLose};
    case Kind::OnlySafeMove: return {"after any other move, {them} can force a win"};
    case Kind::HoldsOut: return {"no move holds out longer"};
    case Kind::Hastens: return {"another move holds out longer"};

    case Kind::LeavesNoLine: return {"{it} leaves no line for anybody"};
    case Kind::LiesOnOpenLines: return {"{it} is on {count} open lines"};
    case Kind::SendsElsewhere: return {"{it} sends {them} to {board} instead"};
    case Kind::WinsInMoves: return {"{it} wins in {count} moves"};
    case Kind::ForcesWin: return {"{it} forces a win"};
    case Kind::KeepsTie: return {"{it} keeps the tie"};
    case Kind::AloneKeepsTie: return {"{it} is the only way to keep the tie"};
    case Kind::LastsLonger: return {"{it} holds out longer"};
    case Kind::DoesBetter: break;
  }
  return {"{it} leaves {me} better off"};
}

constexpr std::array places{"top-left", "top",         "top-right", "left",        "centre",
                            "right",    "bottom-left", "bottom",    "bottom-right"};

bool isCorner(unsigned place) { return place % 2 == 0 && place != 4; }

const char* ordinal(unsigned index, unsigned size, const char* first, const char* last) {
  if (index == 0) return first;
  if (index == size - 1) return last;
  if (index == size / 2) return "middle";
  return index < size / 2 ? "second" : "fourth";
}

std::string who(Side side, const Voice& voice) {
  return side == voice.you ? "you" : std::string(1, letter(side));
}

std::string whose(Side side, const Voice& voice) {
  return side == voice.you ? "your" : who(side, voice) + "'s";
}

std::string fill(const char* text, const Fact& fact, std::string_view it, const Voice& voice) {
  const Position& position = voice.position;
  // On Big, two threats may share a row.
  const char* fork =
      position.variant() == Variant::Big ? "two threats at once" : "two lines at once";
  std::string filled = fmt::format(
      fmt::runtime(text), fmt::arg("it", it), fmt::arg("me", who(fact.side, voice)),
      fmt::arg("my", whose(fact.side, voice)), fmt::arg("them", who(other(fact.side), voice)),
      fmt::arg("their", whose(other(fact.side), voice)),
      fmt::arg("line", fact.lines.empty() ? "" : lineName(fact.lines.front(), position.shape())),
      fmt::arg("square", fact.square ? squareName(*fact.square, position) : ""),
      fmt::arg("board", boardName(fact.board)), fmt::arg("otherBoard", boardName(fact.otherBoard)),
      fmt::arg("count", fact.count), fmt::arg("fork", fork),
      fmt::arg("trick", position.canRepeat() ? "waiting for a block to leave"
                                             : fmt::format("making {}", fork)));
  if (!filled.empty()) filled.front() = static_cast<char>(std::toupper(filled.front()));
  return filled;
}

const char* mistakeHeadline(const Explanation& move, const Verdict& best, const Voice& voice) {
  if (move.verdict.kind != Verdict::Kind::Loss) {
    return best.kind == Verdict::Kind::Win ? "A win slips away" : "This move helps {them}";
  }
  const bool small = voice.position.shape().squares() == places.size();
  return small && isCorner(*move.square) ? "This corner loses" : "This move loses";
}

const char* headlineOf(const Explanation& move, const Verdict& best, const Voice& voice) {
  if (move.grade == Grade::Mistake) return mistakeHeadline(move, best, voice);
  const Kind last = move.facts.back().kind;
  if (last == Kind::Wins) return "This wins the game";
  if (last == Kind::Fills || last == Kind::Repeats) return "The game is a tie";
  if (last == Kind::OnlySafeSquare || last == Kind::OnlySafeMove) return "The only safe move";
  const bool isBest = move.grade == Grade::Best;
  switch (move.verdict.kind) {
    case Verdict::Kind::Win: return isBest ? "A winning move" : "This wins too";
    case Verdict::Kind::Loss: return "{them} can force a win";
    case Verdict::Kind::Tie: return "A safe move";
    case Verdict::Kind::Estimate: break;
  }
  return isBest ? "The best move I see" : "Close to the best";
}

}  // namespace

Wording wordsFor(const Fact& fact, std::string_view it, const Voice& voice) {
  const auto [first, second] = templateOf(fact.kind);
  return {fill(first, fact, it, voice), fill(second, fact, it, voice)};
}

std::string boardName(std::optional<unsigned> board) {
  return board ? fmt::format("the {} board", places.at(*board)) : "";
}

std::string squareName(Square square, const Position& position) {
  const Shape shape = position.shape();
  if (position.variant() == Variant::Big) return fmt::format("square {}", numberOf(square, shape));
  const unsigned place = shape.nested() ? shape.placeInCell(square) : square;
  const char* noun = isCorner(place) ? "corner" : "square";
  if (shape.nested() && !position.requiredBoard()) {
    return fmt::format("a square in {}", boardName(shape.cellOf(square)));
  }
  if (!shape.nested() && place == 4) return "the centre";
  return fmt::format("the {} {}", places.at(place), noun);
}

std::string lineName(const Line& line, Shape shape) {
  const unsigned size = shape.size;
  const unsigned from = lowest(line.members);
  const unsigned to = highest(line.members);
  std::string name = fmt::format("{} {} diagonal", size == 3 ? "the" : "a",
                                 from % size < to % size ? "falling" : "rising");
  if (from / size == to / size) {
    name = fmt::format("the {} row", ordinal(from / size, size, "top", "bottom"));
  } else if (from % size == to % size) {
    name = fmt::format("the {} column", ordinal(from % size, size, "left", "right"));
  }
  return shape.nested() && !line.within ? name + " of boards" : name;
}

std::string headlineFor(const Explanation& move, const Verdict& best, std::optional<Author> author,
                        const Voice& voice) {
  if (move.grade == Grade::Mistake) {
    if (author == Author::Hint) return "Sorry, my hint was bad";
    if (author == Author::Clock) return "The clock's bad move";
    if (author == Author::Computer) return "The computer's mistake";
  }
  return fill(headlineOf(move, best, voice), {.side = voice.position.toMove()}, "", voice);
}

std::string inWords(const Verdict& verdict) {
  switch (verdict.kind) {
    case Verdict::Kind::Win: return fmt::format("Wins in {}", verdict.moves);
    case Verdict::Kind::Loss: return fmt::format("Loses in {}", verdict.moves);
    case Verdict::Kind::Tie: return "Tie";
    case Verdict::Kind::Estimate: break;
  }
  return fmt::format("{}%", verdict.percent);
}

}  // namespace tictactoe::coach
