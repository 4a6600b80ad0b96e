// What the screens share, and what they leave for the window to do.
#pragma once

#include "tictactoe/ui/App.h"
#include "ui/CurrentMatch.h"
#include "ui/Progress.h"
#include "ui/toolkit/Scheduler.h"

namespace tictactoe::ui {

/// A game that one screen hands to a review, or a review to practice.
struct NamedGame {
  TicTacToe game;
  PerSide<std::string> names{};  // as typed for two humans
  Score score{};                 // of its match, for the window's title
  bool isInPlay = false;         // it waits beneath its review, which opens where it stands
};

struct Session {
  Session(library::Library& store, const Launch& launch, std::function<void()> wake);

  Time now() const { return scheduler.now; }
  Day today() const { return dayOf(calendar()); }
  Progress progress() const { return {library, today()}; }
  /// Gives the library whatever has changed.
  void save();

  bool isMuted() const { return silenced || preferences.muted; }
  void setMuted(bool muted);
  void toggleFullScreen() { fullScreenWanted = !preferences.fullScreen; }
  /// Shows a sentence for a while, whatever the screen.
  void notify(std::string sentence);
  /// The sounds of the move that has just been played, and of any result.
  void announceMove(const TicTacToe& game);

  library::Library& library;
  library::Preferences preferences;
  Scheduler scheduler;
  CurrentMatch current;
  decltype(Launch::calendar) calendar;

  // For the screen that opens next.
  std::optional<NamedGame> gameToOpen;
  Course course;
  Variant helpVariant = Variant::Classic;
  bool preselected = false;  // the command line has changed the menu's choices

  // From the window.
  bool windowFocused = true;
  Time lastInputAt{};

  // For the window.
  std::vector<Sound> sounds;
  bool silenced = false;
  std::optional<std::string> copied;
  std::optional<bool> fullScreenWanted;
  std::string notice;
  Time noticedAt = longAgo;
};

}  // namespace tictactoe::ui
