// The render loop. It draws only when the picture changes, and otherwise sleeps.
#include "tictactoe/window/Window.h"

#include <cmath>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "tictactoe/library/Store.h"
#include "window/Desktop.h"
#include "window/Input.h"
#include "window/Painter.h"
#include "window/Renderer.h"
#include "window/Speaker.h"

namespace tictactoe::window {
namespace {

constexpr ui::Time frameInterval{1000.0 / 60};
constexpr ui::Time storePollInterval{50};

class Loop {
 public:
  Loop(Desktop& desktop, sf::RenderWindow& window, Painter& painter, ui::App& app, Store& store)
      : desktop_(desktop), window_(window), painter_(painter), app_(app), store_(store) {}

  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop() { window_.close(); }  // while the cursor that it shows still exists

  void run() {
    showCursor(shown_.cursor);
    while (!input_.closed() && !shown_.quit) {
      const Desktop::Exposure exposure = desktop_.exposure();
      visible_ = exposure.visible;
      needsPaint_ = needsPaint_ || exposure.needsPaint;

      const bool urgent = readEvents() || (needsPaint_ && visible_);
      if (urgent || (dueAt_ && now() >= *dueAt_)) {
        step();
      } else if (!input_.closed()) {
        desktop_.wait(dueAt_ ? std::optional(std::max(ui::Time{0}, *dueAt_ - now()))
                             : std::nullopt);
      }
    }
  }

 private:
  ui::Time now() const { return std::chrono::steady_clock::now() - start_; }
  void wakeBy(ui::Time moment) { dueAt_ = std::min(moment, dueAt_.value_or(moment)); }

  /// Tells whether anything came that should not wait for an animation's next frame.
  bool readEvents() {
    bool urgent = false;
    while (const auto event = input_.next(window_)) {
      followSize();
      app_.handle(*event, now());
      urgent = urgent || !shown_.animating || !std::holds_alternative<ui::PointerMoved>(*event);
    }
    followSize();
    return urgent;
  }

  void followSize() {
    const sf::Vector2u size = window_.getSize();
    if (app_.windowSize() == WindowSize{size.x, size.y}) return;
    app_.handle(ui::Resized{size.x, size.y}, now());
    needsPaint_ = true;
  }

  void step() {
    if (auto notice = store_.takeNotice()) app_.notify(std::move(*notice));
    const ui::Time began = now();
    ui::Frame frame = app_.update(began);
    if (visible_ && (needsPaint_ || frame.scene != shown_.scene)) {
      renderer_.draw(painter_.paint(frame.scene, app_.windowSize()), window_);
      window_.display();
      needsPaint_ = false;
    }

    // The picture is out, so nothing below can delay it.
    store_.save(app_.session().saved());
    speaker_.play(frame.sounds);
    const bool restyled = frame.fullScreenWanted.has_value();
    if (restyled) {
      desktop_.setFullScreen(*frame.fullScreenWanted);
      app_.handle(ui::StyleChanged{*frame.fullScreenWanted}, now());
    }
    if (restyled || frame.title != shown_.title) window_.setTitle(frame.title);
    if (restyled || frame.cursor != shown_.cursor) showCursor(frame.cursor);

    dueAt_ = frame.wakeAt;
    // Frames keep to a grid, so that waking late does not lower their rate.
    if (frame.animating && visible_) {
      wakeBy(frameInterval * (std::floor(began / frameInterval + 0.25) + 1));
    }
    if (store_.isBusy()) wakeBy(began + storePollInterval);
    shown_ = std::move(frame);
  }

  void showCursor(ui::Cursor shape) {
    auto& cursor = cursors_[shape];
    if (cursor || sfml::load(cursor, shape)) window_.setMouseCursor(*cursor);
  }

  Desktop& desktop_;
  sf::RenderWindow& window_;
  Painter& painter_;
  ui::App& app_;
  Store& store_;
  Renderer renderer_;
  Input input_;
  Speaker speaker_;
  std::map<ui::Cursor, std::optional<sf::Cursor>> cursors_;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ui::Frame shown_;
  std::optional<ui::Time> dueAt_;
  bool visible_ = true;
  bool needsPaint_ = true;
};

}  // namespace

void run(const ui::Launch& launch, const std::function<void(Preferences&)>& adjust) {
#ifdef __GLIBC__
  // Left to itself, glibc raises this threshold, and then keeps the buffers that each resize frees.
  mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
  Desktop desktop;
  sf::err().rdbuf(nullptr);  // it warns of harmless things, such as a display without vsync
  const sf::Vector2u screen = sfml::desktopSize();
  // Making a window object loads the graphics driver, which takes longer than all the rest.
  auto loading =
      std::async(std::launch::async, [] { return std::make_unique<sf::RenderWindow>(); });

  Store store(StateFile::usualFolder());
  SavedState saved = store.loaded();
  adjust(saved.preferences);
  const WindowSize size = ui::firstWindowSize(saved.preferences.window, {screen.x, screen.y});
  ui::App app(std::move(saved), launch, size);
  Painter painter;
  const ui::Frame first = app.update({});
  desktop.open(painter.paint(first.scene, size), first.title);

  const auto window = loading.get();
  desktop.handOver(*window);
  sfml::setIcon(*window);
  Loop(desktop, *window, painter, app, store).run();
  store.save(app.session().saved());
}

}  // namespace tictactoe::window
