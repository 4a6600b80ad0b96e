// The real program in a real window, with a twin of its screens that says what should be there.
#pragma once

#include "support/Catch.h"
#include "support/Scratch.h"
#include "support/Tester.h"
#include "support/Xvfb.h"

namespace support {

/// Waits for a condition, and gives up only after a time that means it will never hold.
template <class Condition>
bool eventually(Xvfb& x, Condition holds) {
  const auto deadline = Clock::now() + std::chrono::seconds(60);
  while (Clock::now() < deadline) {
    if (holds()) return true;
    x.awaitPaint(Millis{10});
  }
  return false;
}

inline library::Preferences preferencesIn(const Scratch& scratch) {
  return library::Library(scratch.folder()).preferences();
}

class RealWindow {
 public:
  RealWindow(Xvfb& x, std::vector<std::string> command, const Launch& launch = atMenu())
      : process(std::move(command)), twin(launch), x_(x) {
    x.awaitFirstFrame();
    twin.send(Resized{static_cast<unsigned>(x.size().x), static_cast<unsigned>(x.size().y)});
  }

  void resize(Pixel size) {
    x_.resize(size);
    twin.send(Resized{static_cast<unsigned>(size.x), static_cast<unsigned>(size.y)});
  }

  template <class Value = unsigned>
  void click(std::string_view name, Value value = {}) {
    const Point at = twin.centreOf({name, static_cast<std::size_t>(value)});
    // Each click lands a little apart from the last, so that no two make a double-click.
    nudge_ = -nudge_;
    x_.moveTo({static_cast<int>(at.x) + nudge_, static_cast<int>(at.y)});
    x_.click();
    twin.click(name, value);
    REQUIRE(comesToSay(twin.frame.title));
  }

  void play(std::initializer_list<Square> numbers) {
    for (const Square number : numbers) click("square", number - 1);
  }

  /// Waits for the title to start with these words.
  bool comesToSay(const std::string& words) const {
    return eventually(x_, [&] { return x_.title().starts_with(words); });
  }

  Process process;
  Tester twin;

 private:
  Xvfb& x_;
  int nudge_ = 6;
};

}  // namespace support
