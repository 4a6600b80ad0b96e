// The time as the screens see it, and the moment at which they next need to run.
#pragma once

#include <optional>

#include "tictactoe/ui/Theme.h"
#include "ui/toolkit/Task.h"

namespace tictactoe::ui {

/// Waiting is asking: whatever has not happened yet books the wake-up at which to ask again.
struct Clock {
  Time now{};
  std::optional<Time> wakeAt;
  std::launch thinking = std::launch::async;

  bool reached(Time moment) {
    if (now < moment) wakeAt = std::min(moment, wakeAt.value_or(moment));
    return now >= moment;
  }

  /// Starts `work` in an empty slot. Gives the result once it is there, and empties the slot.
  template <class Result, class Work>
  std::optional<Result> await(std::optional<Task<Result>>& slot, Work work,
                              Time notBefore = longAgo) {
    constexpr Time pollInterval{4};
    if (!slot) slot.emplace(thinking, std::move(work));
    if (!reached(notBefore)) return {};
    if (!slot->isReady()) {
      reached(now + pollInterval);
      return {};
    }
    Result result = slot->take();
    slot.reset();
    return result;
  }
};

}  // namespace tictactoe::ui
