#include "ui/CurrentMatch.h"

#include <utility>

#include "tictactoe/game/Names.h"

namespace tictactoe::ui {

MatchPlan withPreferences(MatchPlan plan, const library::Preferences& preferences) {
  plan.setup.strength = preferences.strength[plan.setup.variant];
  if (plan.setup.players == PerSide<Player>{}) plan.names = preferences.names;
  return plan;
}

PerSide<Player> showPairing(Variant variant, Side stronger) {
  // On Vanishing, Expert would win by force from its first move.
  PerSide<Player> players{{Level::Medium, Level::Medium}};
  players[stronger] = variant == Variant::Vanishing ? Level::Hard : Level::Expert;
  if (variant == Variant::Ultimate) players[other(stronger)] = Level::Hard;
  return players;
}

void CurrentMatch::start(MatchPlan plan) {
  plan.seed = defaults_.seed;
  defaults_.seed = Random(plan.seed).next();
  show(Match(plan), library::Library::newMatchId());
}

void CurrentMatch::startTour() {
  start(tourLeg({}).plan());
  touring_ = true;
}

void CurrentMatch::rematch(const library::Preferences& preferences) {
  MatchPlan plan = match_.plan();
  plan.setup.strength = preferences.strength[plan.setup.variant];
  plan.endsWhenDecided = plan.endsWhenDecided || playsRemainingGames_;
  plan.opening.clear();
  start(plan);
}

void CurrentMatch::nextGame() {
  if (touring_) {
    match_ = tourLeg(match_.score());
  } else {
    match_.nextGame();
  }
  movedAt = longAgo;
  showsGoodMoves = isFirstWin = false;
}

void CurrentMatch::playRemainingGames() {
  match_.playRemainingGames();
  playsRemainingGames_ = true;
  nextGame();
}

void CurrentMatch::takeOver() {
  if (std::exchange(touring_, false)) {
    // The tour's score was made on other boards, by other players.
    MatchLog log = match_.log();
    log.plan.first =
        log.plan.starterOf(match_.gameNumber()) == Side::X ? First::Alternate : First::AlternateO;
    log.before = {};
    match_ = Match::replay(log);
  }
  match_.takeOver(game().position().toMove());
}

void CurrentMatch::noteReviewOf(const History& reviewed) {
  const auto played = game().history().moves();
  const bool reachesPlay = reviewed.now().variant() == game().variant() && !played.empty() &&
                           std::ranges::mismatch(played, reviewed.moves()).in1 == played.end();
  if (reachesPlay && !game().isOver()) game().markAssisted();
}

void CurrentMatch::save() {
  if (!id_ || isDemo()) return;
  MatchLog log = match_.log();
  if (log != saved_) library_.keep(*id_, match_);
  saved_ = std::move(log);
}

void CurrentMatch::forget(const library::MatchId& deleted) {
  if (id_ == deleted) id_.reset();
}

void CurrentMatch::show(Match match, library::MatchId id) {
  match_ = std::move(match);
  id_ = std::move(id);
  movedAt = longAgo;
  touring_ = playsRemainingGames_ = showsGoodMoves = isFirstWin = false;
}

// The stronger side starts, and each board sees X and O start in turn.
Match CurrentMatch::tourLeg(const Score& before) const {
  constexpr auto boards = valuesOf<Variant>();
  const Variant variant = boards[before.games() % boards.size()];
  const First first =
      before.games() / boards.size() % 2 == 0 ? First::Alternate : First::AlternateO;
  MatchPlan plan{{variant, {}, defaults_.setup.simulations}, first, endless, match_.plan().seed};
  plan.setup.players = showPairing(variant, plan.starterOf(before.games() + 1));
  return Match(plan, before);
}

}  // namespace tictactoe::ui
