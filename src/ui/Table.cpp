#include "ui/Table.h"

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

void Table::start(MatchPlan plan) {
  plan.seed = defaults_.seed;
  plan.opening.clear();
  if (plan.setup.variant == defaults_.setup.variant) plan.opening = defaults_.opening;
  defaults_.seed = Random(plan.seed).next();
  defaults_.opening.clear();
  show(Match(plan), library::Library::newMatchId());
}

void Table::startTour() {
  start(tourLeg({}).plan());
  touring_ = true;
}

void Table::rematch() {
  MatchPlan plan = match_.plan();
  plan.setup.strength = match_.strengthAfterGame();
  plan.endsWhenDecided = plan.endsWhenDecided || playsRemainingGames_;
  start(plan);
}

void Table::nextGame() {
  if (touring_) {
    match_ = tourLeg(match_.score());
  } else {
    match_.nextGame();
  }
  movedAt = longAgo;
  showsGoodMoves = isFirstWin = false;
}

void Table::playRemainingGames() {
  match_.playRemainingGames();
  playsRemainingGames_ = true;
  nextGame();
}

void Table::takeOver() {
  match_.takeOver(game().position().toMove());
  touring_ = false;
}

void Table::noteReviewOf(const History& reviewed) {
  const auto played = game().history().moves();
  const bool reachesPlay = reviewed.now().variant() == game().position().variant() &&
                           !played.empty() &&
                           std::ranges::mismatch(played, reviewed.moves()).in1 == played.end();
  if (reachesPlay && !game().isOver()) game().markAssisted();
}

void Table::save() {
  if (id_) library_.keep(*id_, match_);
}

void Table::show(Match match, library::MatchId id) {
  match_ = std::move(match);
  id_ = std::move(id);
  movedAt = longAgo;
  touring_ = playsRemainingGames_ = showsGoodMoves = isFirstWin = false;
}

// The stronger side starts, and each board sees X and O start in turn.
Match Table::tourLeg(const Score& before) const {
  constexpr auto boards = valuesOf<Variant>();
  const Variant variant = boards[before.games() % boards.size()];
  const Side stronger = sides[(before.games() + before.games() / boards.size()) % sides.size()];
  return Match({{variant, showPairing(variant, stronger), defaults_.setup.simulations},
                stronger == Side::X ? First::X : First::O,
                endless,
                match_.plan().seed},
               before);
}

}  // namespace tictactoe::ui
