// What stands around a screen's own content: the menu's tabs, the corner buttons and notices.
#pragma once

#include "ui/Screen.h"
#include "ui/toolkit/Widgets.h"

namespace tictactoe::ui {

const Palette& paletteOf(const library::Preferences& preferences);

/// The area under the tabs, for a page of the menu to fill.
Rect menuPageArea(const Page& page);
/// The program's name and a tab for each of the menu's pages, with the one that is `shown` marked.
void drawMenuTabs(Page& page, Screen& screen, Trigger shown);

/// Full screen, mute and help, in the window's top corners.
void drawCornerButtons(Page& page, Screen& screen, Session& session);

/// The session's notice, until it has been read or clicked.
void drawNotice(Page& page, Session& session);

}  // namespace tictactoe::ui
