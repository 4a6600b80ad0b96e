#include "ui/ScreenStack.h"

namespace tictactoe::ui {
namespace {

/// Screens of one family look alike, so that moving between them needs no fade.
enum class Family : std::uint8_t { MenuPage, Match, Other };

struct Row {
  State state;
  Family family;
  std::unique_ptr<Screen> (*make)(Session&);
};

constexpr std::array rows{
    Row{State::Menu, Family::MenuPage, makeMenuScreen},
    Row{State::Learn, Family::MenuPage, makeLearnScreen},
    Row{State::Exercise, Family::Other, makeExerciseScreen},
    Row{State::Games, Family::MenuPage, makeGamesScreen},
    Row{State::Settings, Family::MenuPage, makeSettingsScreen},
    Row{State::Playing, Family::Match, makePlayingScreen},
    Row{State::GameOver, Family::Match, makeGameOverScreen},
    Row{State::NextGame, Family::Other, makeNextGameScreen},
    Row{State::Demo, Family::Match, makeDemoScreen},
    Row{State::Review, Family::Other, makeReviewScreen},
    Row{State::Practice, Family::Match, makePracticeScreen},
    Row{State::Help, Family::Other, makeHelpScreen},
};

const Row& rowOf(State state) { return *std::ranges::find(rows, state, &Row::state); }

}  // namespace

ScreenStack::ScreenStack(Session& session, State first) : session_(session) { push(first); }

Variant ScreenStack::variantOnShow() const {
  const TicTacToe* game = gameOnShow();
  return game != nullptr ? game->variant() : session_.preferences.variant;
}

void ScreenStack::follow(Trigger trigger) {
  const Family before = rowOf(state()).family;
  if (trigger == Trigger::Done) {
    layers_.pop_back();
    top().uncovered();
  } else {
    const Transition& transition = transitionFor(state(), trigger);
    session_.helpVariant = variantOnShow();
    // No screen is on the stack twice, and the help is never covered.
    const auto firstToGo = std::ranges::find_if(layers_, [&](const Layer& layer) {
      return transition.entry == Entry::Replaces || layer.state == transition.to ||
             layer.state == State::Help;
    });
    layers_.erase(firstToGo, layers_.end());
    push(transition.to);
  }
  if (before == Family::Other || before != rowOf(state()).family) turnedAt_ = session_.now();
}

bool ScreenStack::followReport() {
  const auto trigger = top().takeReport();
  if (trigger) follow(*trigger);
  return trigger.has_value();
}

void ScreenStack::leave() const {
  const bool overMenuPage =
      layers_.size() == 2 && rowOf(layers_.front().state).family == Family::MenuPage;
  if (state() == State::Help || overMenuPage) {
    top().report(Trigger::Done);
  } else if (state() != State::Menu) {
    top().report(Trigger::MenuAsked);
  }
}

void ScreenStack::push(State state) { layers_.push_back({state, rowOf(state).make(session_)}); }

const Screen& ScreenStack::underHelp() const {
  return *layers_[layers_.size() - (state() == State::Help ? 2 : 1)].screen;
}

}  // namespace tictactoe::ui
