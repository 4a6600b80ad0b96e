// The art and the font, which the build compiles into the program.
#pragma once

#include <span>

namespace tictactoe::window::assets {

using Bytes = std::span<const unsigned char>;

extern const Bytes cross, ring, tile, soundOn, soundOff, icon;
extern const Bytes mediumFont, boldFont;

}  // namespace tictactoe::window::assets
