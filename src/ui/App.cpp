#include "tictactoe/ui/App.h"

#include <fmt/core.h>

#include "tictactoe/game/Notation.h"
#include "ui/ScreenStack.h"
#include "ui/toolkit/Interaction.h"
#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

using library::WindowSize;

constexpr Time screenFades{150};

Cursor cursorOver(const Page& page) {
  const auto& pointer = page.pointing().pointer;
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

App::App(library::Library& library, const Launch& launch, WindowSize window, Measure measure,
         std::function<void()> wake)
    : window_(window),
      measure_(std::move(measure)),
      session_(std::make_unique<Session>(library, launch, std::move(wake))),
      interaction_(std::make_unique<Interaction>()) {
  CurrentMatch& current = session_->current;
  State first = State::Menu;
  if (launch.start == Launch::Start::Match) {
    current.start(withPreferences(launch.plan, session_->preferences));
    first = current.isDemo() ? State::Demo : State::Playing;
  }
  screens_ = std::make_unique<ScreenStack>(*session_, first);
  if (launch.start == Launch::Start::Review) {
    TicTacToe game = Match(launch.plan).game();
    for (const Side side : sides) game.seat(side, human);
    screens_->top().askForReview({game});
    screens_->followReport();
  }
  layOut();
}

App::~App() = default;

void App::handle(const Event& event, Time now) {
  session_->scheduler.now = now;
  followDesktop(event);
  const bool typedInField = interaction_->handle(event, *page_, now);
  if (const auto* pasted = std::get_if<Pasted>(&event); pasted != nullptr && !typedInField) {
    reviewPasted(pasted->utf8);
  }
  session_->save();
  followReport();
  // The next event may come before the next frame, and must meet the page that this one left.
  if (!std::holds_alternative<PointerMoved>(event) || interaction_->pointing().pressed) layOut();
}

Frame App::update(Time now) {
  Session& session = *session_;
  session.scheduler.now = now;
  session.scheduler.wakeAt.reset();
  do {
    screens_->top().tick();
    session.save();
  } while (followReport());
  if (auto notice = session.library.takeNotice()) session.notify(std::move(*notice));
  layOut();

  if (session.isMuted()) session.sounds.clear();
  const std::string status = screens_->title();
  return {.scene = page_->scene,
          .ground = page_->colours().ground,
          .title = status.empty() ? "Tic-Tac-Toe" : status + " - Tic-Tac-Toe",
          .cursor = cursorOver(*page_),
          .sounds = std::exchange(session.sounds, {}),
          .animating = page_->animating,
          .wakeAt = session.scheduler.wakeAt,
          .copied = std::exchange(session.copied, {}),
          .fullScreenWanted = std::exchange(session.fullScreenWanted, {}),
          .quit = quit_};
}

void App::followDesktop(const Event& event) {
  library::Preferences& preferences = session_->preferences;
  if (const auto* focus = std::get_if<FocusChanged>(&event)) {
    session_->windowFocused = focus->focused;
  } else if (const auto* style = std::get_if<StyleChanged>(&event)) {
    preferences.fullScreen = style->fullScreen;
    preferences.maximised = style->maximised;
  } else if (const auto* size = std::get_if<Resized>(&event)) {
    window_ = {size->width, size->height};
    if (!preferences.fullScreen && !preferences.maximised) preferences.window = window_;
  } else {
    session_->lastInputAt = session_->now();
  }
}

// A screen is destroyed only here, after its handler has returned.
bool App::followReport() {
  if (!screens_->followReport()) return false;
  interaction_->turnPage();
  return true;
}

void App::layOut() {
  const library::Preferences& preferences = session_->preferences;
  const Page::Surface surface{window_, measure_, paletteOf(preferences), preferences.reducedMotion};
  // If the first pass moves the focus, a second shows it.
  for (int pass = 0; pass < 2; ++pass) {
    page_ = std::make_unique<Page>(surface, session_->now(), interaction_->pointing());
    page_->opacity = 0.25F + 0.75F * page_->eased(screens_->turnedAt(), screenFades);
    screens_->top().layOut(*page_);
    page_->opacity = 1;
    drawNotice(*page_, *session_);
    addCommonKeys(*page_);
    if (!interaction_->follow(*page_)) break;
  }
}

void App::addCommonKeys(Page& page) {
  const bool inHelp = screens_->state() == State::Help;
  page.onKey(Key::Escape, [this] { screens_->leave(); });
  page.onKey(Key::F1, [this, inHelp] {
    screens_->top().report(inHelp ? Trigger::Done : Trigger::HelpAsked);
  });
  page.onKey(Key::F11, [this] { session_->toggleFullScreen(); });
  page.onKey('M', [this] { session_->setMuted(!session_->isMuted()); });
  page.onControlKey('C', [this] { copyGame(); });
  page.onControlKey('Q', [this] { quit_ = true; });
}

void App::copyGame() {
  const TicTacToe* game = screens_->gameOnShow();
  if (game == nullptr) return;
  session_->copied = toText(game->history());
  session_->notify("The game is copied. Ctrl+V opens its review.");
}

void App::reviewPasted(std::string_view text) {
  if (trimmed(text).empty()) return session_->notify("There is no game to paste.");
  const auto [game, problem] = parseGame(text, screens_->variantOnShow());
  if (!game) {
    const bool namesBoard = text.find(':') != std::string_view::npos;
    return session_->notify(namesBoard ? problem
                                       : fmt::format("That is not a game of {}. {}",
                                                     labelOf(screens_->variantOnShow()), problem));
  }
  session_->notice.clear();
  session_->current.noteReviewOf(*game);
  screens_->top().askForReview({TicTacToe(*game)});
}

}  // namespace tictactoe::ui
