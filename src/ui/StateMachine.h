// The screens, and every way from one to another.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>

namespace tictactoe::ui {

enum class State : std::uint8_t {
  Menu,
  Learn,
  Exercise,
  Games,
  Settings,
  Playing,
  GameOver,
  NextGame,
  Demo,
  Review,
  Practice,
  Help,
};

/// What a screen reports. The table decides what follows.
enum class Trigger : std::uint8_t {
  MenuAsked,
  LearnAsked,
  ExerciseAsked,
  GamesAsked,
  SettingsAsked,
  GameBegan,
  DemoBegan,
  GameEnded,
  ResultSeen,
  ReviewAsked,
  PracticeAsked,
  HelpAsked,
  Done,  // uncovers the screen beneath, and so needs no row
};

/// A screen that is covered waits as it is, until the one over it is done.
enum class Entry : std::uint8_t { Replaces, Covers };

struct Transition {
  std::optional<State> from;
  Trigger trigger;
  State to;
  Entry entry = Entry::Replaces;
};

inline constexpr std::optional<State> anywhere;

inline constexpr std::array transitions{
    Transition{anywhere, Trigger::MenuAsked, State::Menu},
    Transition{anywhere, Trigger::LearnAsked, State::Learn},
    Transition{anywhere, Trigger::GamesAsked, State::Games},
    Transition{anywhere, Trigger::SettingsAsked, State::Settings},
    Transition{anywhere, Trigger::ReviewAsked, State::Review, Entry::Covers},
    Transition{anywhere, Trigger::HelpAsked, State::Help, Entry::Covers},
    Transition{State::Menu, Trigger::GameBegan, State::Playing},  // Play or Continue
    Transition{State::Menu, Trigger::DemoBegan, State::Demo},
    Transition{State::Menu, Trigger::ExerciseAsked, State::Exercise, Entry::Covers},
    Transition{State::Learn, Trigger::ExerciseAsked, State::Exercise, Entry::Covers},
    Transition{State::Games, Trigger::GameBegan, State::Playing},  // Continue
    Transition{State::Playing, Trigger::GameEnded, State::GameOver},
    Transition{State::GameOver, Trigger::GameBegan, State::Playing},  // Undo, or the next level
    Transition{State::GameOver, Trigger::ResultSeen, State::NextGame},
    Transition{State::NextGame, Trigger::GameBegan, State::Playing},  // Next game or Rematch
    Transition{State::NextGame, Trigger::DemoBegan, State::Demo},
    Transition{State::Demo, Trigger::GameBegan, State::Playing},  // Take over
    Transition{State::Demo, Trigger::ResultSeen, State::NextGame},
    Transition{State::Review, Trigger::PracticeAsked, State::Practice, Entry::Covers},
};

constexpr const Transition& transitionFor(State from, Trigger trigger) {
  for (const Transition& row : transitions) {
    if (row.from.value_or(from) == from && row.trigger == trigger) return row;
  }
  throw std::logic_error("a screen reported something that cannot happen there");
}

}  // namespace tictactoe::ui
