// Time as the screens count it.
#pragma once

#include <chrono>

namespace tictactoe::ui {

/// A span, or a moment counted from the program's start.
using Time = std::chrono::duration<double, std::milli>;
inline constexpr Time longAgo{-1e12};

}  // namespace tictactoe::ui
