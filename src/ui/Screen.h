// What a screen is: it does what has fallen due, and lays itself out on a page.
#pragma once

#include <memory>
#include <utility>

#include "ui/Session.h"
#include "ui/StateMachine.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class Screen {
 public:
  explicit Screen(Session& session) : session_(session) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Runs before each frame, while the screen is on top.
  virtual void tick() {}
  /// Draws the screen, and says what each of its controls and keys does.
  virtual void layOut(Page& page) = 0;
  /// What the window's title says before the program's name.
  virtual std::string title() const { return {}; }
  /// The game that Ctrl+C copies, and whose rules the help gives.
  virtual const TicTacToe* gameOnShow() const { return nullptr; }
  /// Runs when the screen that covered this one is done.
  virtual void uncovered() {}

  /// The app follows the trigger once the handler or the tick that reported it has returned.
  void report(Trigger trigger) { report_ = trigger; }
  Handler reporting(Trigger trigger) {
    return [this, trigger] { report(trigger); };
  }
  void askForReview(NamedGame game) {
    session_.gameToOpen = std::move(game);
    report(Trigger::ReviewAsked);
  }
  /// Carries on with a waiting match, as the library has it now.
  void resume(const library::MatchId& id) {
    auto waiting = session_.library.find(id);
    if (!waiting) return session_.notify("That match is no longer waiting.");
    session_.current.resume(std::move(*waiting));
    report(Trigger::GameBegan);
  }
  std::optional<Trigger> takeReport() { return std::exchange(report_, {}); }

 protected:
  Session& session_;

 private:
  std::optional<Trigger> report_;
};

std::unique_ptr<Screen> makeMenuScreen(Session& session);
std::unique_ptr<Screen> makeLearnScreen(Session& session);
std::unique_ptr<Screen> makeExerciseScreen(Session& session);
std::unique_ptr<Screen> makeGamesScreen(Session& session);
std::unique_ptr<Screen> makeSettingsScreen(Session& session);
std::unique_ptr<Screen> makePlayingScreen(Session& session);
std::unique_ptr<Screen> makeGameOverScreen(Session& session);
std::unique_ptr<Screen> makeNextGameScreen(Session& session);
std::unique_ptr<Screen> makeDemoScreen(Session& session);
std::unique_ptr<Screen> makeReviewScreen(Session& session);
std::unique_ptr<Screen> makePracticeScreen(Session& session);
std::unique_ptr<Screen> makeHelpScreen(Session& session);

}  // namespace tictactoe::ui
