// What a screen is: it takes commands and time, and lays itself out on a page.
#pragma once

#include <memory>

#include "ui/Session.h"
#include "ui/StateMachine.h"
#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

class Screen {
 public:
  using Next = std::optional<Trigger>;

  explicit Screen(Session& session) : session_(session), openedAt_(session.clock.now) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// A key can send any command at any time, so a screen ignores those that do not apply.
  virtual Next act(Command command) = 0;
  /// Does whatever has fallen due.
  virtual Next tick() = 0;
  virtual void layOut(Page& page) const = 0;
  /// For the window's title; empty on the menu.
  virtual std::string status() const = 0;

 protected:
  Session& session_;
  Time openedAt_;
};

std::unique_ptr<Screen> makeMenuScreen(Session& session);
std::unique_ptr<Screen> makePlayingScreen(Session& session);
std::unique_ptr<Screen> makeGameOverScreen(Session& session);
std::unique_ptr<Screen> makeNextGameScreen(Session& session);
std::unique_ptr<Screen> makeReviewScreen(Session& session);

}  // namespace tictactoe::ui
