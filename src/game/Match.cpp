#include "tictactoe/game/Match.h"

namespace tictactoe {
namespace {

void playOrThrow(TicTacToe& game, Move move) {
  if (game.play(move.square, move.author)) throw std::invalid_argument("a move is illegal");
}

}  // namespace

std::optional<Side> Score::leader() const {
  if (wins[Side::X] == wins[Side::O]) return {};
  return wins[Side::X] > wins[Side::O] ? Side::X : Side::O;
}

Match::Match(const MatchPlan& plan, const Score& before)
    : plan_(plan),
      earlier_(before),
      firstPlayed_(gameNumber()),
      game_(plan.setup, plan.starterOf(gameNumber()), branch(plan.seed, gameNumber())) {
  if (gameNumber() > 1) return;
  for (const Square square : plan.opening) playOrThrow(game_, {square, Author::Given});
}

Match Match::replay(const MatchLog& log) {
  if (log.games.empty()) throw std::invalid_argument("the match lists no game");
  if (log.plan.games && log.before.games() + log.games.size() > *log.plan.games) {
    throw std::invalid_argument("the match has too many games");
  }
  Match match(log.plan, log.before);
  match.restartGame();  // the log lists the opening's moves too
  for (const auto& moves : log.games) {
    if (&moves != &log.games.front()) {
      if (!match.game().isOver() || match.isOver()) {
        throw std::invalid_argument("a game is listed that was not due");
      }
      match.nextGame();
    }
    for (const Move move : moves) playOrThrow(match.game_, move);
  }
  // The log has the dial as the earlier games left it, so replaying them must not turn it again.
  match.plan_ = log.plan;
  match.game_.setStrength(log.plan.setup.strength);
  if (log.assisted) {
    match.game_.assisted = true;
    match.game_.resultBeforeHelp = log.countedResult;
  }
  return match;
}

Score Match::score() const {
  Score score = earlier_;
  score.add(game_.position().outcome());
  return score;
}

MatchLength Match::gamesLeft() const {
  if (!plan_.games) return endless;
  return static_cast<std::uint32_t>(*plan_.games - score().games());
}

bool Match::isOver() const {
  if (!plan_.games || !game_.isOver()) return false;
  if (gameNumber() == *plan_.games) return true;
  if (!plan_.endsWhenDecided) return false;
  const auto [fewer, more] = std::ranges::minmax(score().wins.slots);
  return more - fewer > gamesLeft();
}

Strength Match::strengthAfterGame() const {
  const auto side = game_.loneHuman();
  if (!side || game_.player(other(*side)) != Level::Adaptive) return game_.strength();
  const auto result = game_.countedResult();
  return result ? adapted(game_.strength(), *result, *side) : game_.strength();
}

void Match::nextGame() {
  if (!game_.isOver() || isOver()) throw std::logic_error("no next game is due");
  PastGame& slot = ring_[gameNumber() % ring_.size()];
  slot.moves.assign(game_.moves().begin(), game_.moves().end());
  slot.outcome = game_.position().outcome();
  plan_.setup.strength = strengthAfterGame();
  game_.setStrength(plan_.setup.strength);
  earlier_.add(slot.outcome);
  restartGame();
}

void Match::restartGame() {
  game_.restart(plan_.starterOf(gameNumber()), branch(plan_.seed, gameNumber()));
}

void Match::takeOver(Side side) {
  game_.markAssisted();
  plan_.setup.players[side] = human;
  game_.seat(side, human);
}

std::uint64_t Match::firstKept() const {
  return gameNumber() - std::min<std::uint64_t>(ring_.size(), gameNumber() - firstPlayed_);
}

MatchLog Match::log() const {
  MatchLog log{plan_, earlier_, {}, game_.isAssisted(), game_.countedResult()};
  for (std::uint64_t number = firstKept(); number < gameNumber(); ++number) {
    const Outcome outcome = past(number).outcome;
    --(isWin(outcome) ? log.before.wins[winnerOf(outcome)] : log.before.ties);
    log.games.push_back(past(number).moves);
  }
  log.games.emplace_back(game_.moves().begin(), game_.moves().end());
  return log;
}

std::vector<TicTacToe> Match::latestGames() const {
  std::vector<TicTacToe> games;
  for (std::uint64_t number = firstKept(); number < gameNumber(); ++number) {
    games.emplace_back(plan_.setup, plan_.starterOf(number), branch(plan_.seed, number));
    for (const Move move : past(number).moves) playOrThrow(games.back(), move);
  }
  games.push_back(game_);
  return games;
}

}  // namespace tictactoe
