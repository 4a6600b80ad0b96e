#include "tictactoe/game/Match.h"

namespace tictactoe {

std::optional<Side> Score::leader() const {
  if (wins[Side::X] == wins[Side::O]) return {};
  return wins[Side::X] > wins[Side::O] ? Side::X : Side::O;
}

Match::Match(const MatchPlan& plan, const Score& before)
    : plan_(plan),
      earlier_(before),
      firstPlayed_(gameNumber()),
      game_(plan.setup, plan.starterOf(gameNumber()), branch(plan.seed, gameNumber())) {}

Match Match::replay(const MatchLog& log) {
  if (log.games.empty()) throw std::invalid_argument("the match lists no game");
  if (log.plan.games && log.before.games() + log.games.size() > *log.plan.games) {
    throw std::invalid_argument("the match has too many games");
  }
  Match match(log.plan, log.before);
  for (const auto& moves : log.games) {
    if (&moves != &log.games.front()) {
      if (!match.game().isOver()) throw std::invalid_argument("an earlier game is unfinished");
      match.nextGame();
    }
    for (const Square square : moves) {
      if (match.game().play(square)) throw std::invalid_argument("a move is illegal");
    }
  }
  if (log.assisted) match.game().markAssisted();
  return match;
}

Score Match::score() const {
  Score score = earlier_;
  score.add(game_.position().outcome());
  return score;
}

void Match::nextGame() {
  if (!game_.isOver() || isOver()) throw std::logic_error("no next game is due");
  PastGame& slot = ring_[gameNumber() % ring_.size()];
  slot.moves.assign(game_.history().moves().begin(), game_.history().moves().end());
  slot.end = game_.position();
  earlier_ = score();
  game_.restart(plan_.starterOf(gameNumber()), branch(plan_.seed, gameNumber()));
}

void Match::takeOver(Side side) {
  plan_.setup.players[side] = human;
  game_.seat(side, human);
  game_.markAssisted();
}

std::uint64_t Match::firstKept() const {
  return gameNumber() - std::min<std::uint64_t>(ring_.size(), gameNumber() - firstPlayed_);
}

MatchLog Match::log() const {
  MatchLog log{plan_, earlier_, {}, game_.isAssisted()};
  for (std::uint64_t number = firstKept(); number < gameNumber(); ++number) {
    const Outcome outcome = past(number).end.outcome();
    --(isWin(outcome) ? log.before.wins[winnerOf(outcome)] : log.before.ties);
    log.games.push_back(past(number).moves);
  }
  log.games.emplace_back(game_.history().moves().begin(), game_.history().moves().end());
  return log;
}

std::vector<Position> Match::latestBoards() const {
  std::vector<Position> boards;
  for (std::uint64_t number = firstKept(); number < gameNumber(); ++number) {
    boards.push_back(past(number).end);
  }
  boards.push_back(game_.position());
  return boards;
}

}  // namespace tictactoe
