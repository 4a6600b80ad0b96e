#include "ui/Session.h"

namespace tictactoe::ui {

Session::Session(SavedState saved, const MatchPlan& defaults)
    : saved_(std::move(saved)), defaults_(defaults), match_(defaults) {}

void Session::show(Match match) {
  match_ = std::move(match);
  practice_.reset();
  counted_ = Record::of(match_.game());
  matchIsSaved_ = !isDemo();
  movedAt = longAgo;
  paused = false;
}

void Session::start(MatchPlan plan) {
  plan.seed = defaults_.seed;
  defaults_.seed = Random(plan.seed).next();
  show(Match(plan));
}

void Session::rematch() {
  const bool wasSaved = matchIsSaved_;
  start(match_.plan());
  matchIsSaved_ = wasSaved;
}

void Session::resume() {
  show(Match::replay(saved_.match.value()));
  notice.clear();
}

void Session::nextGame() {
  match_.nextGame();
  counted_ = {};
  movedAt = longAgo;
}

void Session::takeOver() {
  match_.takeOver(game().position().toMove());
  matchIsSaved_ = !saved_.match;
  if (!matchIsSaved_) notify("Your waiting match is kept, so this one is not saved");
}

void Session::practiseFrom(std::size_t ply) {
  practice_ = game().rewound(ply);
  if (isDemo()) practice_->seat(practice_->position().toMove(), human);
  movedAt = longAgo;
}

void Session::endPractice() {
  practice_.reset();
  review.reset();
  movedAt = longAgo;
}

std::optional<Refusal> Session::play(Square square) {
  const auto refusal = game().play(square);
  if (refusal) {
    sounds.push_back(Sound::Refused);
  } else {
    announceMove();
  }
  return refusal;
}

void Session::undo() {
  game().undo();
  movedAt = longAgo;
  paused = true;
}

void Session::redo() {
  game().redo();
  announceMove();
}

void Session::announceMove() {
  movedAt = clock.now;
  const Side mover = other(game().position().toMove());
  const Outcome outcome = game().position().outcome();
  sounds.push_back(mover == Side::X ? Sound::Cross : Sound::Ring);
  if (outcome == Outcome::Tie) sounds.push_back(Sound::Tie);
  if (isWin(outcome)) {
    sounds.push_back(game().humans() == 1 && game().isComputer(mover) ? Sound::Loss : Sound::Win);
  }
}

void Session::remember() {
  saved_.record.add(counted_, -1);
  counted_ = Record::of(match_.game());
  saved_.record.add(counted_);
  if (matchIsSaved_) saved_.match = match_.isOver() ? std::nullopt : std::optional(match_.log());
}

Time Session::paced(Time normal) const {
  constexpr EnumArray<Speed, double, 3> factors{{2, 1, 0.25}};
  return normal * factors[preferences().speed];
}

void Session::notify(std::string sentence) {
  notice = std::move(sentence);
  noticedAt = clock.now;
}

}  // namespace tictactoe::ui
