// The desktop through SFML alone: it polls, and repaints now and then in case it was uncovered.
#include <thread>

#include "tictactoe/window/Desktop.h"

namespace tictactoe::window {
namespace {

constexpr ui::Time pollInterval{10};
constexpr float secondsBetweenRepaints = 0.5F;

}  // namespace

struct Desktop::State {
  sf::RenderWindow* window = nullptr;
  sf::Vector2u windowedSize;
  sf::Clock sinceRepaint;
};

Desktop::Desktop() : state_(std::make_unique<State>()) {}
Desktop::~Desktop() = default;

void Desktop::attach(sf::RenderWindow& window, sf::Vector2u /*minSize*/) {
  state_->window = &window;
}

void Desktop::setFullScreen(bool full) {
  sf::RenderWindow& window = *state_->window;
  if (full) state_->windowedSize = window.getSize();
  sfml::open(window, full ? sfml::desktopSize() : state_->windowedSize,
             full ? sfml::Style::FullScreen : sfml::Style::Windowed);
  sfml::setIcon(window);
  window.setMouseCursorGrabbed(false);
}

Desktop::Exposure Desktop::exposure() {
  const bool due = state_->sinceRepaint.getElapsedTime().asSeconds() >= secondsBetweenRepaints;
  if (due) state_->sinceRepaint.restart();
  return {true, due};
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the X11 version has state
void Desktop::wait(std::optional<ui::Time> timeout) {
  std::this_thread::sleep_for(std::min(pollInterval, timeout.value_or(pollInterval)));
}

}  // namespace tictactoe::window
