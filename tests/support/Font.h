// The widths and shapes of the game's font, for tests that have no display.
#pragma once

#include "tictactoe/ui/Frame.h"

namespace support {

/// Measures as the window does. SFML cannot without OpenGL, so this asks FreeType in the same way.
tictactoe::ui::Measure realMeasure();

/// How much of each pixel is inked, from 0 to 255, row by row.
struct Stencil {
  int width = 0;
  std::vector<int> ink{};
};

/// Its corner is counted from the start of the line's baseline.
struct Letter {
  int left = 0;
  int top = 0;
  Stencil stencil;
};

std::vector<Letter> lettersOf(std::string_view utf8, unsigned size, tictactoe::ui::Weight weight);

}  // namespace support
