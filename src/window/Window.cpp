// The render loop. It draws only when the picture changes, and otherwise sleeps.
#include "tictactoe/window/Window.h"

#include <atomic>
#include <cmath>
#include <utility>

#include "window/Desktop.h"
#include "window/Input.h"
#include "window/Renderer.h"
#include "window/Speaker.h"

namespace tictactoe::window {
namespace {

class Loop {
 public:
  Loop(Desktop& desktop, Renderer& renderer, ui::App& app)
      : desktop_(desktop), renderer_(renderer), app_(app) {}

  void run(std::atomic<bool>& woken) {
    dress();
    while (!shown_.quit) {
      while (const auto event = desktop_.poll()) {
        std::visit([this](const auto& kind) { handle(kind); }, *event);
      }
      if (closed_) break;
      if (woken.exchange(false) || now() >= dueAt_) {
        step();
      } else {
        desktop_.wait(
            std::chrono::ceil<std::chrono::milliseconds>(std::max(ui::Time{}, dueAt_ - now())));
      }
    }
    window_.close();  // while the cursor that it shows still exists
  }

 private:
  ui::Time now() const { return std::chrono::steady_clock::now() - start_; }

  void handle(const ui::Event& event) {
    if (std::holds_alternative<ui::FocusChanged>(event)) input_.letGo();
    app_.handle(event, now());
    // A moving pointer can wait for an animation's next frame.
    if (!shown_.animating || !std::holds_alternative<ui::PointerMoved>(event)) dueAt_ = {};
  }

  void handle(const sfml::RawKey& key) {
    if (const auto event = input_.translate(key)) handle(*event);
  }

  void handle(sfml::Signal signal) {
    closed_ = closed_ || signal == sfml::Signal::Closed;
    if (signal != sfml::Signal::Changed) return;
    if (const auto style = desktop_.style(); std::exchange(style_, style) != style) handle(style);
    if (const auto size = window_.getSize(); std::exchange(size_, size) != size)
      handle(ui::Resized{size.x, size.y});
    shown_.scene.clear();
    dueAt_ = {};
  }

  void step() {
    const ui::Time began = now();
    ui::Frame frame = app_.update(began);
    if (desktop_.isVisible() && (frame.scene != shown_.scene || frame.ground != shown_.ground)) {
      renderer_.draw(frame);
      window_.display();
    }

    // The picture is out, so nothing below can delay it.
    speaker_.play(frame.sounds);
    if (frame.title != shown_.title) window_.setTitle(frame.title);
    if (frame.cursor != shown_.cursor) showCursor(frame.cursor);
    if (frame.copied)
      sf::Clipboard::setString(sf::String::fromUtf8(frame.copied->begin(), frame.copied->end()));
    dueAt_ = frame.wakeAt.value_or(began + std::chrono::hours(1));
    if (frame.animating && desktop_.isVisible()) {
      // Frames keep to a grid, so that waking late does not lower their rate.
      dueAt_ = std::min(dueAt_, frameTime_ * (std::floor(began / frameTime_ + 0.25) + 1));
    }
    shown_ = std::move(frame);
    if (shown_.fullScreenWanted.value_or(style_.fullScreen) != style_.fullScreen) {
      desktop_.setFullScreen(!style_.fullScreen);
      dress();
    }
  }

  /// Sets what a new window lacks. On some systems, going full screen makes a new one.
  void dress() {
    window_.setVerticalSyncEnabled(true);
    window_.setTitle(shown_.title);
    sfml::setIcon(window_, decode(assets::icon));
    showCursor(shown_.cursor);
    handle(sfml::Signal::Changed);
  }

  void showCursor(ui::Cursor shape) {
    using Type = sf::Cursor::Type;
    const Type type =
        std::array{Type::Arrow, Type::Hand, Type::Text}.at(static_cast<std::size_t>(shape));
    auto& cursor = cursors_[shape];
    if (cursor || sfml::load(cursor, type)) window_.setMouseCursor(*cursor);
  }

  Desktop& desktop_;
  sf::RenderWindow& window_ = desktop_.window;
  Renderer& renderer_;
  ui::App& app_;
  Input input_;
  Speaker speaker_;
  std::map<ui::Cursor, std::optional<sf::Cursor>> cursors_;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ui::Time frameTime_{1000.0 / (desktop_.refreshRate() > 1 ? desktop_.refreshRate() : 60)};
  ui::Time dueAt_{};
  ui::Frame shown_;
  sf::Vector2u size_;
  ui::StyleChanged style_;
  bool closed_ = false;
};

}  // namespace

void run(const ui::Launch& launch) {
  sf::err().rdbuf(nullptr);  // it warns of harmless things, such as a display without vsync
  const std::unique_ptr<Desktop> desktop = connectToDesktop();
  std::atomic<bool> woken = false;
  const auto wake = [&] {
    woken = true;
    desktop->interrupt();
  };

  library::Library library(library::usualFolder(), wake);
  const sf::Vector2u monitor = desktop->monitorSize();
  const auto size = ui::firstWindowSize(library.preferences().window, {monitor.x, monitor.y});
  desktop->open({size.width, size.height});
  if (library.preferences().maximised) desktop->maximise();
  Renderer renderer(desktop->window);
  ui::App app(library, launch, size, renderer.measure(), wake);
  Loop(*desktop, renderer, app).run(woken);
}

}  // namespace tictactoe::window
