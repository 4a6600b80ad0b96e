// Times every frame of a demo, from the screens' update to the end of display().
#include <thread>

#include "bench/Bench.h"
#include "tictactoe/ui/App.h"
#include "window/Renderer.h"

namespace bench {

void measureFrames() {
  using namespace tictactoe;
  constexpr std::size_t frames = 900;
  constexpr ui::Time frameInterval{1000.0 / 60};
  const support::Xvfb x;
  sf::err().rdbuf(nullptr);
  const auto size = ui::firstWindowSize({}, {1920, 1080});
  sf::RenderWindow window;
  window::sfml::open(window, sf::Vector2u{size.width, size.height});
  window.setPosition({0, 0});
  window::Renderer renderer(window);
  const auto show = [&](const ui::Frame& frame) {
    renderer.draw(frame);
    window.display();
  };
  auto library = library::Library::inMemory();
  show(ui::App(library, {}, size, renderer.measure(), [] {
       }).update({}));  // the first frame is timed as start-up

  for (const auto& [variant, level] :
       {std::pair{Variant::Classic, Level::Medium}, {Variant::Ultimate, Level::Expert}}) {
    library.save({.speed = library::Speed::Fast});
    const MatchPlan plan{{variant, {{level, level}}}, First::Alternate, endless, 1};
    ui::App app(library, {plan, ui::Launch::Start::Match}, size, renderer.measure(), [] {});
    std::vector<double> times;
    const auto start = Clock::now();
    for (ui::Time due{0}; times.size() < frames; due += frameInterval) {
      std::this_thread::sleep_until(start + due);
      const auto began = Clock::now();
      const ui::Frame frame = app.update(began - start);
      if (!frame.animating) continue;
      show(frame);
      times.push_back(Millis(Clock::now() - began).count());
    }
    report("Frame of a demo, median: " + labelOf(variant) + ", " + labelOf(level), median(times),
           "ms");
    report("  99th percentile", percentile(times, 99), "ms");
  }
}

}  // namespace bench
