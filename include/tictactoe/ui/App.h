// The whole windowed game without the window: events and time go in, and frames come out.
#pragma once

#include "ui/Screen.h"
#include "ui/toolkit/Interaction.h"

namespace tictactoe::ui {

struct Launch {
  MatchPlan plan;
  bool skipMenu = false;
  bool mute = false;  // for this run only
  std::launch thinking = std::launch::async;
};

/// The smallest window in which the text can be read.
inline constexpr WindowSize minWindowSize{360, 480};

/// The remembered size if it is usable on this desktop, else one that suits the desktop.
WindowSize firstWindowSize(WindowSize remembered, WindowSize desktop);

class App {
 public:
  App(SavedState saved, const Launch& launch, WindowSize window);

  void handle(const Event& event, Time now);
  Frame update(Time now);
  /// Shows a sentence for a while, whatever the screen.
  void notify(std::string sentence) { session_.notify(std::move(sentence)); }

  State state() const { return state_; }
  WindowSize windowSize() const { return window_; }
  const Session& session() const { return session_; }
  const Page& page() const { return page_; }

 private:
  void perform(Command command);
  void follow(Screen::Next trigger);
  void showHelp(bool shown);
  void setMuted(bool muted);
  bool isMuted() const { return silenced_ || session_.preferences().muted; }
  void layOut();
  std::string title() const;

  Session session_;
  WindowSize window_;
  bool silenced_;
  State state_ = State::Menu;
  std::unique_ptr<Screen> screen_;
  Interaction interaction_;
  Page page_;
  Time pageTurnedAt_ = longAgo;
  bool helpShown_ = false;
  bool fullScreen_ = false;
  std::optional<bool> fullScreenWanted_;
  bool quit_ = false;
};

}  // namespace tictactoe::ui
