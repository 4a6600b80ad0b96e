// The desktop through SFML alone: it polls, and repaints now and then in case it was uncovered.
#include <thread>

#include "window/Desktop.h"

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

void Desktop::open(const Mesh& first, const std::string& /*title*/) {
  state_->windowedSize = {first.size.width, first.size.height};
}

void Desktop::handOver(sf::RenderWindow& window) {
  state_->window = &window;
  sfml::open(window, state_->windowedSize, sfml::Style::Windowed);
  // With no window manager, SFML 2.5 and 3.0 leave a new window partly off the screen.
  const sf::Vector2i room = sf::Vector2i(sfml::desktopSize()) - sf::Vector2i(window.getSize());
  if (window.getPosition().y > room.y) {
    window.setPosition({std::max(0, room.x / 2), std::max(0, room.y / 2)});
  }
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
