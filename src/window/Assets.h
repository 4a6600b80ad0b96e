// The art, the sounds and the font, which Assets.cmake compiles into the program.
#pragma once

#include <span>

#include "tictactoe/ui/Frame.h"

namespace tictactoe::window::assets {

using Bytes = std::span<const unsigned char>;

Bytes fileOf(ui::Art art);
Bytes fileOf(ui::Sound sound);
Bytes fileOf(ui::Weight font);
extern const Bytes icon;

}  // namespace tictactoe::window::assets
