// The game's sounds, made from a few soft notes each.
#pragma once

#include "tictactoe/ui/Frame.h"

namespace tictactoe::window {

inline constexpr unsigned sampleRate = 44'100;

std::vector<std::int16_t> samplesOf(ui::Sound sound);

}  // namespace tictactoe::window
