// The windowed front end.
#pragma once

#include "tictactoe/ui/App.h"

namespace tictactoe::window {

struct NoWindow : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Plays until the user quits.
/// Throws `NoWindow`, before touching the saved state, if none can open.
void run(const ui::Launch& launch);

}  // namespace tictactoe::window
