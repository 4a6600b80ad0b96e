// Plays sounds on a thread that nothing waits for, because a sound device can hang.
#pragma once

#include "tictactoe/ui/Frame.h"

namespace tictactoe::window {

/// Returns at once. The device opens for the first sound and closes after a short silence.
void play(const std::vector<ui::Sound>& sounds);

}  // namespace tictactoe::window
