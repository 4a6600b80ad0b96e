#include "tictactoe/coach/Phrases.h"

#include <cctype>

#include "tictactoe/coach/Tactics.h"

namespace tictactoe {
namespace {

using Kind = Reason::Kind;

std::string ordinal(unsigned index, unsigned size, const char* first, const char* last) {
  if (index == 0) return first;
  if (index == size - 1) return last;
  if (index == size / 2) return "middle";
  return index < size / 2 ? "second" : "fourth";
}

std::string nameOf(const Line& line, Shape shape) {
  if (line.within) {
    constexpr std::array boards{"top-left", "top",         "top-right", "left",        "centre",
                                "right",    "bottom-left", "bottom",    "bottom-right"};
    return std::string("the ") + boards.at(*line.within) + " board";
  }
  const unsigned size = shape.size;
  const unsigned from = lowest(line.members);
  const unsigned to = highest(line.members);
  std::string name = "the diagonal";
  if (from / size == to / size) {
    name = "the " + ordinal(from / size, size, "top", "bottom") + " row";
  }
  if (from % size == to % size) {
    name = "the " + ordinal(from % size, size, "left", "right") + " column";
  }
  return shape.nested() ? name + " of boards" : name;
}

std::string deed(const Reason& reason, Shape shape) {
  const std::string line = reason.lines.empty() ? "" : nameOf(reason.lines.front(), shape);
  const std::string moves = std::to_string(reason.verdict.value_or(Verdict{}).moves);
  switch (reason.kind) {
    case Kind::Wins: return "wins";
    case Kind::Blocks: return "blocks " + line;
    case Kind::Forks: return "makes a fork: two ways to win";
    case Kind::ForcesWin: return "forces a win in " + moves + " moves";
    case Kind::StopsFork: return "stops a fork";
    case Kind::TakesBoard: return "takes " + line;
    case Kind::SavesBoard: return "blocks a line in " + line;
    case Kind::Threatens: return "threatens " + line;
    case Kind::HoldsOut: return "plays for time";
    case Kind::KeepsTie: return "keeps the tie";
    case Kind::LooksBest: return "looks best";
    case Kind::Safe: return "picks a square that looks safe";
    case Kind::Trap: return "keeps the tie and sets a trap";
    case Kind::Random: break;
  }
  return "plays at random";
}

}  // namespace

std::string phrase(const Reason& reason, Shape shape) {
  std::string text = deed(reason, shape);
  const Verdict verdict = reason.verdict.value_or(Verdict{});
  if (verdict.kind == Verdict::Kind::Win && reason.kind == Kind::Blocks) {
    text += ", and wins in " + std::to_string(verdict.moves);
  }
  if (verdict.kind == Verdict::Kind::Loss) {
    text += ", but can lose in " + std::to_string(verdict.moves);
  }
  if (verdict.kind == Verdict::Kind::Estimate) text += " (estimate: " + inWords(verdict) + ")";
  return text;
}

std::string inWords(const Verdict& verdict) {
  switch (verdict.kind) {
    case Verdict::Kind::Win: return "Wins in " + std::to_string(verdict.moves);
    case Verdict::Kind::Loss: return "Loses in " + std::to_string(verdict.moves);
    case Verdict::Kind::Tie: return "Tie";
    case Verdict::Kind::Estimate: break;
  }
  return std::to_string(verdict.percent) + '%';
}

std::string inWords(const Reason& reason, Shape shape) {
  std::string text = phrase(reason, shape);
  text.front() = static_cast<char>(std::toupper(text.front()));
  return text;
}

std::string caption(const Position& before, const Reason& reason) {
  const char* subject = reason.kind == Kind::LooksBest ? "'s move " : " ";
  return letter(before.toMove()) + (subject + phrase(reason, before.shape()));
}

std::string headline(const TurningPoint& point) {
  if (point.kind == TurningPoint::Kind::NoMistake) {
    if (!point.proven) return "No clear mistake";
    return point.flawless ? "Both sides played perfectly" : "No single move lost the game";
  }
  return "Move " + std::to_string(point.ply + 1) + (point.proven ? "" : " probably") +
         (point.kind == TurningPoint::Kind::Lost ? " lost the game" : " let a win slip");
}

std::string cause(const TurningPoint& point, const History& game,
                  const PerSide<std::string>& names) {
  const Outcome outcome = game.now().outcome();
  if (point.kind == TurningPoint::Kind::NoMistake) {
    if (!point.proven) return "The coach is only estimating";
    if (!isWin(outcome)) return "Best play ends in a tie";
    return names[winnerOf(outcome)] + " could force a win from the start";
  }
  const Position& before = game.at(point.ply);
  const std::string mover = names[before.toMove()] + ' ';
  const Reason& better = point.better.reason;
  const Verdict reply = point.reply.reason.verdict.value_or(Verdict{});
  if (better.kind == Kind::Wins) return mover + "missed a win in one";
  if (better.kind == Kind::Blocks) {
    return mover + "did not block " + nameOf(better.lines.front(), before.shape());
  }
  if (better.kind == Kind::Forks) return mover + "missed a fork";
  if (better.verdict->kind == Verdict::Kind::Win) return mover + "missed a forced win";
  if (reply.kind == Verdict::Kind::Win) {
    if (reply.moves == 1) return mover + "allowed a win in one";
    const bool fork = !forkBy(game.at(point.ply + 1), point.reply.square).empty();
    return mover + (fork ? "allowed a fork" : "allowed a forced win");
  }
  return mover + "had a better move";
}

}  // namespace tictactoe
