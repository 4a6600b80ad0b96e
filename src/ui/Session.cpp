#include "ui/Session.h"

namespace tictactoe::ui {
namespace {

MatchPlan defaultsOf(const Launch& launch) {
  MatchPlan plan = launch.plan;
  // An opening, and a starter that it chose, belong to one game.
  if (!plan.opening.empty()) plan.first = First::Alternate;
  plan.opening.clear();
  return plan;
}

}  // namespace

Session::Session(library::Library& store, const Launch& launch, std::function<void()> wake)
    : library(store),
      preferences(store.preferences()),
      scheduler{.wake = std::move(wake), .thinking = launch.thinking},
      current(store, defaultsOf(launch)),
      calendar(launch.calendar),
      silenced(launch.mute) {
  const library::Preferences saved = preferences;
  if (preferences.fullScreen) fullScreenWanted = true;
  if (launch.preselect) launch.preselect(preferences);
  preselected = preferences != saved;
}

void Session::save() {
  library.save(preferences);
  current.save();
}

void Session::setMuted(bool muted) {
  preferences.muted = muted;
  silenced = false;
}

void Session::notify(std::string sentence) {
  notice = std::move(sentence);
  noticedAt = now();
}

void Session::announceMove(const TicTacToe& game) {
  const Side mover = other(game.position().toMove());
  const Outcome outcome = game.position().outcome();
  sounds.push_back(mover == Side::X ? Sound::Cross : Sound::Ring);
  if (outcome == Outcome::Tie) sounds.push_back(Sound::Tie);
  if (isWin(outcome)) sounds.push_back(game.loneHuman() == other(mover) ? Sound::Loss : Sound::Win);
}

}  // namespace tictactoe::ui
