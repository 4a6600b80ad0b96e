// The desktop through SFML alone, as on macOS. It polls, and repaints in case it was uncovered.
#include <sys/wait.h>
#include <unistd.h>

#include "window/Desktop.h"

namespace tictactoe::window {
namespace {

class Portable final : public Desktop {
 public:
  void setFullScreen(bool full) override {
    if (!full) return open(std::exchange(windowedSize_, {}).value_or(window.getSize()));
    windowedSize_ = window.getSize();
    sfml::open(window, {});
    window.setMouseCursorGrabbed(false);
  }

  ui::StyleChanged style() override { return {windowedSize_.has_value()}; }

  std::optional<sfml::RawEvent> poll() override {
    if (sinceRepaint_.getElapsedTime() < sf::seconds(0.5F)) return sfml::poll(window);
    sinceRepaint_.restart();
    return sfml::Signal::Changed;
  }

  void wait(int milliseconds) override { sf::sleep(sf::milliseconds(std::min(10, milliseconds))); }

 private:
  std::optional<sf::Vector2u> windowedSize_;  // while it is full screen
  sf::Clock sinceRepaint_;
};

}  // namespace

std::unique_ptr<Desktop> connectToDesktop() {
#ifndef __APPLE__  // elsewhere SFML aborts without a display, so a child tries first
  if (fork() == 0) close(STDERR_FILENO), sf::Context(), _exit(0);
  if (int how = 0; wait(&how) < 0 || how != 0) throw NoWindow("there is no display with OpenGL");
#endif
  return std::make_unique<Portable>();
}

void hushThisThread() {}

}  // namespace tictactoe::window
