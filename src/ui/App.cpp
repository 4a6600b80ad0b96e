#include "tictactoe/ui/App.h"

#include <utility>

#include "ui/toolkit/Widgets.h"
#include "ui/views/Help.h"

namespace tictactoe::ui {
namespace {

constexpr Time noticeLasts{10'000};

std::unique_ptr<Screen> makeScreen(State state, Session& session) {
  switch (state) {
    case State::Playing: return makePlayingScreen(session);
    case State::GameOver: return makeGameOverScreen(session);
    case State::NextGame: return makeNextGameScreen(session);
    case State::Review: return makeReviewScreen(session);
    case State::Menu: break;
  }
  return makeMenuScreen(session);
}

bool showsBoard(State state) { return state != State::Menu && state != State::NextGame; }

Cursor cursorOver(const Page& page) {
  const auto& pointer = page.attention().pointer;
  const Control* control = pointer ? page.controlAt(*pointer) : nullptr;
  if (control == nullptr || !control->enabled) return Cursor::Arrow;
  return control->kind == Control::Kind::Field ? Cursor::Caret : Cursor::Hand;
}

}  // namespace

WindowSize firstWindowSize(WindowSize remembered, WindowSize desktop) {
  if (desktop == WindowSize{}) desktop = {1366, 768};  // some remote displays do not tell
  const bool usable = remembered.width >= minWindowSize.width &&
                      remembered.height >= minWindowSize.height &&
                      remembered.width <= desktop.width && remembered.height <= desktop.height;
  if (usable) return remembered;
  // The design's own size, less on a small desktop and more on a dense one.
  const auto height = static_cast<float>(desktop.height);
  const float scale = std::min({std::max(1.F, height / 1080), 0.82F * height / Page::wideSize.y,
                                0.9F * static_cast<float>(desktop.width) / Page::wideSize.x});
  return {static_cast<unsigned>(Page::wideSize.x * scale),
          static_cast<unsigned>(Page::wideSize.y * scale)};
}

App::App(SavedState saved, const Launch& launch, WindowSize window)
    : session_(std::move(saved), launch.plan),
      window_(window),
      silenced_(launch.mute),
      state_(launch.skipMenu ? State::Playing : State::Menu),
      page_(window, {}, false, {}) {
  session_.clock.thinking = launch.thinking;
  if (launch.skipMenu) session_.start(launch.plan);
  screen_ = makeScreen(state_, session_);
  layOut();
}

void App::handle(const Event& event, Time now) {
  session_.clock.now = now;
  if (const auto* focus = std::get_if<FocusChanged>(&event)) {
    session_.windowFocused = focus->focused;
  }
  if (const auto* style = std::get_if<StyleChanged>(&event)) fullScreen_ = style->fullScreen;
  if (const auto* size = std::get_if<Resized>(&event)) {
    window_ = {size->width, size->height};
    if (!fullScreen_) session_.preferences().window = window_;
    layOut();
  }
  if (const auto command = interaction_.handle(event, page_, now)) {
    perform(*command);
    session_.remember();
    layOut();  // the next event may come before the next frame
  }
}

Frame App::update(Time now) {
  Clock& clock = session_.clock;
  clock.now = now;
  clock.wakeAt.reset();
  while (!helpShown_) {
    const Screen::Next trigger = screen_->tick();
    if (!trigger) break;
    follow(trigger);
  }
  session_.remember();
  if (clock.reached(session_.noticedAt + noticeLasts)) session_.notice.clear();
  layOut();
  auto sounds = std::exchange(session_.sounds, {});
  if (isMuted()) sounds.clear();
  return {page_.scene,
          theme::ground,
          title(),
          cursorOver(page_),
          sounds,
          page_.animating,
          clock.wakeAt,
          {},
          std::exchange(fullScreenWanted_, {}),
          quit_};
}

void App::perform(Command command) {
  switch (command.action) {
    case Action::Quit: quit_ = true; break;
    case Action::FullScreen: fullScreenWanted_ = !fullScreen_; break;
    case Action::Mute: setMuted(!isMuted()); break;
    case Action::SetMuted: setMuted(command.value != 0); break;
    case Action::SetMotion: session_.preferences().reducedMotion = command.value != 0; break;
    case Action::Help: showHelp(!helpShown_); break;
    default:
      if (!helpShown_) {
        follow(screen_->act(command));
      } else if (command.action == Action::Continue || command.action == Action::Menu) {
        showHelp(false);
      }
  }
}

// The old screen is destroyed only here, after its handler has returned.
void App::follow(Screen::Next trigger) {
  if (!trigger) return;
  const State from = std::exchange(state_, stateAfter(state_, *trigger));
  if (state_ != State::GameOver && state_ != State::Review) session_.review.reset();
  screen_ = makeScreen(state_, session_);
  interaction_.turnPage();
  if (!showsBoard(from) || !showsBoard(state_)) pageTurnedAt_ = session_.clock.now;
  // A resumed match may stand at the end of a game, and must not be seen in play.
  if (state_ == State::Playing && session_.game().isOver()) follow(Trigger::GameEnded);
}

void App::showHelp(bool shown) {
  helpShown_ = shown;
  interaction_.turnPage();
  pageTurnedAt_ = session_.clock.now;
}

void App::setMuted(bool muted) {
  session_.preferences().muted = muted;
  silenced_ = false;
}

void App::layOut() {
  const Preferences& preferences = session_.preferences();
  do {
    page_ = Page(window_, session_.clock.now, preferences.reducedMotion, interaction_.attention());
    page_.setOpacity(0.25F + 0.75F * page_.eased(pageTurnedAt_, theme::screenFades));
    if (helpShown_) {
      const Variant variant =
          state_ == State::Menu ? preferences.variant : session_.game().position().variant();
      layOutHelp(page_, variant, isMuted(), preferences.reducedMotion);
    } else {
      screen_->layOut(page_);
    }
    page_.setOpacity(1);
    cornerButtons(page_, isMuted());
    noticeBar(page_, session_.notice);
  } while (interaction_.settle(page_));
}

std::string App::title() const {
  const std::string status = screen_->status();
  if (status.empty()) return "Tic-Tac-Toe";
  const Score score = session_.match().score();
  return status + " - " + std::to_string(score.wins[Side::X]) + ':' +
         std::to_string(score.wins[Side::O]) + " - Tic-Tac-Toe";
}

}  // namespace tictactoe::ui
