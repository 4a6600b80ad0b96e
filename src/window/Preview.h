// Draws a mesh without OpenGL, for the frame that shows while the graphics driver loads.
#pragma once

#include "window/Mesh.h"

namespace tictactoe::window {

/// The window's pixels, row by row, as 0xRRGGBB.
std::vector<std::uint32_t> previewOf(const Mesh& mesh);

}  // namespace tictactoe::window
