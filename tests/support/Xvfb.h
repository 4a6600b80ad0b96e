// A private X server, with a hand to click and type on it and an eye to watch one window.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "support/Process.h"

namespace support {

using Clock = std::chrono::steady_clock;
using Millis = std::chrono::duration<double, std::milli>;

struct Pixel {
  int x = 0;
  int y = 0;
};

class Xvfb {
 public:
  /// Starts the server and points DISPLAY at it.
  explicit Xvfb(const std::vector<std::string>& options = {});
  Xvfb(const Xvfb&) = delete;
  Xvfb& operator=(const Xvfb&) = delete;
  ~Xvfb();

  /// Waits for a new window to show more than one colour, watches it from then on, and gives the
  /// moment of that first frame.
  Clock::time_point awaitFirstFrame();
  /// The moment at which the window is next painted, unless `patience` runs out first.
  std::optional<Clock::time_point> awaitPaint(Millis patience);

  std::string title() const;
  bool hasIcon() const;
  Pixel place() const;
  Pixel size() const;
  std::vector<std::uint32_t> picture() const;

  void moveTo(Pixel at);
  void click();
  /// X's names of keys, such as "Control_L+q", or their codes, such as "#30".
  void press(const std::string& keys);
  /// Keeps a key down until it has repeated this often.
  void hold(const std::string& key, int repeats);
  void resize(Pixel size);
  /// Hides the window and shows it again, which loses its contents.
  void hideAndShow();
  /// What a window manager sends for the close button.
  void askToClose();

 private:
  struct Connection;

  Process server_;
  std::unique_ptr<Connection> x_;
};

}  // namespace support
