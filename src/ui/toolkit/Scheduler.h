// The time as the screens see it, and the ways in which they ask to be run again.
#pragma once

#include <algorithm>
#include <functional>
#include <future>
#include <optional>

#include "tictactoe/ui/Time.h"

namespace tictactoe::ui {

struct Scheduler {
  Time now{};
  std::optional<Time> wakeAt{};  // the earliest moment that has been asked for
  std::function<void()> wake;    // runs the screens as soon as can be; any thread may call it
  std::launch thinking = std::launch::async;

  void wakeBy(Time moment) { wakeAt = std::min(moment, wakeAt.value_or(moment)); }

  /// Asks to be run at `moment` unless it has come, and tells whether there is still a wait.
  bool sleepUntil(Time moment) {
    if (now < moment) wakeBy(moment);
    return now < moment;
  }
};

}  // namespace tictactoe::ui
