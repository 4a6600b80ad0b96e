// The windowed front end.
#pragma once

#include <functional>

#include "tictactoe/ui/App.h"

namespace tictactoe::window {

struct NoWindow : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Plays until the user quits. `adjust` may change the saved choices before the menu shows them.
/// Throws `NoWindow`, before touching the saved state, if none can open.
void run(const ui::Launch& launch, const std::function<void(Preferences&)>& adjust);

}  // namespace tictactoe::window
