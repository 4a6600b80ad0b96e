// The page of rules, keys and settings, which can cover any screen.
#pragma once

#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

void layOutHelp(Page& page, Variant variant, bool muted, bool reducedMotion);

}  // namespace tictactoe::ui
