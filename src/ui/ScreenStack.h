// Runs the state machine: it holds the screen on show, and any that wait beneath it.
#pragma once

#include "ui/Screen.h"

namespace tictactoe::ui {

class ScreenStack {
 public:
  ScreenStack(Session& session, State first);

  State state() const { return layers_.back().state; }
  Screen& top() const { return *layers_.back().screen; }
  /// When the picture last changed altogether.
  Time turnedAt() const { return turnedAt_; }

  /// These three see through the help.
  std::string title() const { return underHelp().title(); }
  const TicTacToe* gameOnShow() const { return underHelp().gameOnShow(); }
  Variant variantOnShow() const;

  /// Follows what the top screen has reported, and tells whether it had.
  bool followReport();
  /// What Esc does: it closes the help, or goes back to the menu's page.
  void leave() const;

 private:
  struct Layer {
    State state;
    std::unique_ptr<Screen> screen;
  };

  void follow(Trigger trigger);
  void push(State state);
  const Screen& underHelp() const;

  Session& session_;
  std::vector<Layer> layers_;
  Time turnedAt_ = longAgo;
};

}  // namespace tictactoe::ui
