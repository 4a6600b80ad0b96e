// The whole windowed game without the window: events and time go in, and frames come out.
#pragma once

#include <future>
#include <memory>

#include "tictactoe/library/Library.h"
#include "tictactoe/ui/Event.h"
#include "tictactoe/ui/Frame.h"

namespace tictactoe::ui {

struct Launch {
  /// A review is of the plan's opening.
  enum class Start : std::uint8_t { Menu, Match, Review };

  MatchPlan plan;
  Start start = Start::Menu;
  bool mute = false;  // for this run only
  std::launch thinking = std::launch::async;
  /// Changes the saved choices before the menu shows them.
  std::function<void(library::Preferences&)> preselect{};
  /// Tells the date. A test brings its own.
  std::function<std::chrono::system_clock::time_point()> calendar = std::chrono::system_clock::now;
};

/// The smallest window in which the text can be read.
inline constexpr library::WindowSize minWindowSize{360, 480};

/// The remembered size if it is usable on this desktop, else one that suits the desktop.
library::WindowSize firstWindowSize(library::WindowSize remembered, library::WindowSize desktop);

class Interaction;
class Page;
class ScreenStack;
struct Session;

class App {
 public:
  /// `wake` is called, from any thread, when `update` has something new to show.
  App(library::Library& library, const Launch& launch, library::WindowSize window, Measure measure,
      std::function<void()> wake);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  void handle(const Event& event, Time now);
  Frame update(Time now);

  library::WindowSize windowSize() const { return window_; }
  const Session& session() const { return *session_; }
  const ScreenStack& screens() const { return *screens_; }
  const Page& page() const { return *page_; }

 private:
  void followDesktop(const Event& event);
  bool followReport();
  void layOut();
  void addCommonKeys(Page& page);
  void copyGame();
  void reviewPasted(std::string_view text);

  library::WindowSize window_;
  Measure measure_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<ScreenStack> screens_;
  std::unique_ptr<Interaction> interaction_;
  std::unique_ptr<Page> page_;
  bool quit_ = false;
};

}  // namespace tictactoe::ui
