#include "tictactoe/coach/TurningPoint.h"

namespace tictactoe {
namespace {

constexpr int evenPercent = 50;

/// An estimate counts as a win in hand from here, and a move as a mistake if it costs this much.
constexpr int winningPercent = 75;
constexpr int mistakePercent = 10;

Verdict ofMoveAllowing(Verdict reply) {
  Verdict move{reply.kind, reply.moves, static_cast<std::uint8_t>(100 - reply.percent)};
  if (reply.kind == Verdict::Kind::Win) move.kind = Verdict::Kind::Loss;
  if (reply.kind == Verdict::Kind::Loss) {
    move.kind = Verdict::Kind::Win;
    ++move.moves;
  }
  return move;
}

}  // namespace

// A search proves that a game is won, but not how quickly it can be, unless it is at once.
bool isMistake(Variant variant, const Verdict& played, const Verdict& best) {
  if (isSolved(variant) || best == Verdict::proven(winInPlies(1))) return played != best;
  return best.percent - played.percent >= mistakePercent;
}

void addHindsight(Analysis& analysis, Square played, const Analysis& next) {
  Verdict& verdict = std::ranges::find(analysis, played, &JudgedMove::square)->verdict;
  if (verdict.isProven()) return;
  verdict = ofMoveAllowing(next.front().verdict);
  sortBestFirst(analysis);
}

TurningPoint findTurningPoint(const History& game, std::span<const Analysis> analyses) {
  const Outcome outcome = game.now().outcome();
  const auto played = [&](std::size_t ply) {
    return std::ranges::find(analyses[ply], game.moves()[ply], &JudgedMove::square)->verdict;
  };

  // The search runs backwards, because a mistake that was forgiven did not decide the game.
  std::optional<std::size_t> worst;
  int worstCost = mistakePercent - 1;
  for (std::size_t ply = game.length(); ply-- > 0;) {
    const int best = analyses[ply].front().verdict.percent;
    const bool suspect =
        isWin(outcome) ? game.at(ply).toMove() != winnerOf(outcome) : best >= winningPercent;
    if (!suspect) continue;
    const int cost = best - played(ply).percent;
    if (cost > worstCost) {
      worst = ply;
      worstCost = cost;
    }
    if (worst && best >= evenPercent) break;
  }

  TurningPoint point;
  if (!worst) {
    point.proven = isSolved(game.now().variant());
    for (std::size_t ply = 0; ply < game.length(); ++ply) {
      if (isMistake(game.now().variant(), played(ply), analyses[ply].front().verdict)) {
        point.flawless = false;
      }
    }
    return point;
  }
  point.ply = *worst;
  point.kind = isWin(outcome) ? TurningPoint::Kind::Lost : TurningPoint::Kind::WinSlipped;
  point.better = advise(game.at(point.ply), analyses[point.ply]);
  point.proven = played(point.ply).isProven() && analyses[point.ply].front().verdict.isProven();
  if (isWin(outcome)) point.reply = advise(game.at(point.ply + 1), analyses[point.ply + 1]);
  return point;
}

}  // namespace tictactoe
