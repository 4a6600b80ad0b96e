// The screens, and every way from one to another.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>

namespace tictactoe::ui {

enum class State : std::uint8_t { Menu, Playing, GameOver, NextGame, Review };

/// What a screen reports. It never names the screen that follows.
enum class Trigger : std::uint8_t {
  GameBegan,
  GameEnded,
  ResultSeen,
  ReviewAsked,
  ReviewDone,
  Left
};

struct Transition {
  State from;
  Trigger trigger;
  State to;
};

inline constexpr std::array transitions{
    Transition{State::Menu, Trigger::GameBegan, State::Playing},  // Play or Continue
    Transition{State::Playing, Trigger::GameEnded, State::GameOver},
    Transition{State::Playing, Trigger::Left, State::Menu},
    Transition{State::GameOver, Trigger::GameBegan, State::Playing},   // Undo
    Transition{State::GameOver, Trigger::GameEnded, State::GameOver},  // from practice to the match
    Transition{State::GameOver, Trigger::ResultSeen, State::NextGame},
    Transition{State::GameOver, Trigger::ReviewAsked, State::Review},
    Transition{State::GameOver, Trigger::Left, State::Menu},
    Transition{State::NextGame, Trigger::GameBegan, State::Playing},  // Next game or Rematch
    Transition{State::NextGame, Trigger::Left, State::Menu},
    Transition{State::Review, Trigger::GameBegan, State::Playing},  // Try again
    Transition{State::Review, Trigger::ReviewDone, State::GameOver},
    Transition{State::Review, Trigger::Left, State::Menu},
};

constexpr State stateAfter(State from, Trigger trigger) {
  for (const Transition& transition : transitions) {
    if (transition.from == from && transition.trigger == trigger) return transition.to;
  }
  throw std::logic_error("a screen reported something that cannot happen there");
}

}  // namespace tictactoe::ui
