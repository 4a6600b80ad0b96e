// The render loop. It draws only when the picture changes, and otherwise sleeps.
#include "tictactoe/window/Window.h"

#include <cmath>

#include "window/Desktop.h"
#include "window/Input.h"
#include "window/Renderer.h"
#include "window/Speaker.h"

namespace tictactoe::window {
namespace {

class Loop {
 public:
  explicit Loop(const ui::Launch& launch)
      : app_(library_, launch, open(), renderer_.measure(), wake_) {}

  void run() {
    dress();
    while (!shown_.quit && !closed_) {
      if (const auto event = desktop_->poll()) {
        std::visit([this](const auto& kind) { handle(kind); }, *event);
      } else if (woken_.exchange(false) || now() >= dueAt_) {
        step();
      } else {
        desktop_->wait(std::max(0, static_cast<int>(std::ceil((dueAt_ - now()).count()))));
      }
    }
  }

 private:
  void step() {
    const ui::Time began = now();
    ui::Frame frame = app_.update(began);
    if (desktop_->isVisible() && (frame.scene != shown_.scene || frame.ground != shown_.ground)) {
      renderer_.draw(frame);
      window_.display();
    }
    if (!frame.sounds.empty()) play(frame.sounds);
    if (frame.title != shown_.title) window_.setTitle(frame.title);
    if (frame.cursor != shown_.cursor) showCursor(frame.cursor);
    if (frame.copied) sf::Clipboard::setString(fromUtf8(*frame.copied));
    // Frames keep to a grid, so that waking late does not lower their rate.
    const ui::Time period{1000.0 / (desktop_->refreshRate > 1 ? desktop_->refreshRate : 60)};
    const ui::Time nextFrame = period * (std::floor(began / period + 0.25) + 1);
    dueAt_ = frame.wakeAt.value_or(began + std::chrono::hours(1));
    if (frame.animating && desktop_->isVisible()) dueAt_ = std::min(dueAt_, nextFrame);
    shown_ = std::move(frame);
    if (const auto wanted = shown_.fullScreenWanted; wanted && *wanted != style_.fullScreen) {
      desktop_->setFullScreen(*wanted);
      dress();  // on some systems it is a new window
    }
  }

  void handle(const ui::Event& event) {
    if (input_.admits(event)) app_.handle(event, now());
    // A moving pointer can wait for an animation's next frame.
    if (!shown_.animating || !std::holds_alternative<ui::PointerMoved>(event)) dueAt_ = {};
  }

  void handle(const sfml::RawKey& key) {
    if (const auto event = input_.translate(key)) handle(*event);
  }

  void handle(sfml::Signal signal) {
    if (signal == sfml::Signal::Closed) closed_ = true;
    if (signal != sfml::Signal::Changed) return;
    if (const auto style = desktop_->style(); std::exchange(style_, style) != style) handle(style);
    const library::WindowSize size{window_.getSize().x, window_.getSize().y};
    if (size != app_.windowSize()) handle(ui::Resized{size.width, size.height});
    shown_.scene.clear();
    dueAt_ = {};
  }

  library::WindowSize open() {
    const auto [width, height] = desktop_->monitorSize;
    const auto size = ui::firstWindowSize(library_.preferences().window, {width, height});
    desktop_->open({size.width, size.height});
    if (library_.preferences().maximised) desktop_->maximise();
    return size;
  }

  void dress() {
    window_.setVerticalSyncEnabled(true);
    shown_.title.clear();
    sfml::setIcon(window_, decode(assets::icon));
    handle(sfml::Signal::Changed);
  }

  void showCursor(ui::Cursor shape) {
    using enum sf::Cursor::Type;
    const auto type = std::array{Arrow, Hand, Text}.at(static_cast<std::size_t>(shape));
    if (cursors_[type] || sfml::load(cursors_[type], type)) window_.setMouseCursor(*cursors_[type]);
  }

  ui::Time now() const { return std::chrono::steady_clock::now() - start_; }

  std::map<sf::Cursor::Type, std::optional<sf::Cursor>> cursors_;  // which outlive the window
  std::unique_ptr<Desktop> desktop_ = connectToDesktop();
  sf::RenderWindow& window_ = desktop_->window;
  std::atomic<bool> woken_ = false;
  std::function<void()> wake_ = [this] { woken_ = true, desktop_->interrupt(); };
  library::Library library_{library::usualFolder(), wake_};
  Renderer renderer_{window_};
  Input input_;
  ui::App app_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ui::Time dueAt_{};
  ui::Frame shown_;
  ui::StyleChanged style_{library_.preferences().fullScreen, library_.preferences().maximised};
  bool closed_ = false;
};

}  // namespace

void run(const ui::Launch& launch) {
  sf::err().rdbuf(nullptr);  // it warns of harmless things, such as a display without vsync
  Loop(launch).run();
}

}  // namespace tictactoe::window
