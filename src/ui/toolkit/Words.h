// Fits words into the room that they have, by measuring them.
#pragma once

#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

/// The offsets of the UTF-8 characters on either side of `offset`, kept within the text.
std::size_t characterBefore(std::string_view utf8, std::size_t offset);
std::size_t characterAfter(std::string_view utf8, std::size_t offset);

/// One line, which shrinks a little and then is cut short to stay within `maxWidth`.
void label(Page& page, std::string text, Point anchor, Lettering lettering, float maxWidth);

/// The lines of a text, broken at each line end, and at a space or a hyphen when it is too wide.
std::vector<std::string> wrap(const Page& page, std::string_view text, const Lettering& lettering,
                              float maxWidth);

enum class Placement : std::uint8_t { Top, Middle };

/// Wrapped text, which shrinks a little if `area` is too low for it. Gives the height it took.
float paragraph(Page& page, std::string_view text, Rect area, Lettering lettering,
                Placement placement = Placement::Top);

}  // namespace tictactoe::ui
