// The widths of the game's font, for tests that have no display.
#pragma once

#include "tictactoe/ui/Frame.h"

namespace support {

/// Measures as the window does. SFML cannot without OpenGL, so this asks FreeType in the same way.
tictactoe::ui::Measure realMeasure();

}  // namespace support
