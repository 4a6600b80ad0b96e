#include "ui/views/Chrome.h"

namespace tictactoe::ui {
namespace {

constexpr float cornerSize = 38;
constexpr Time noticeLasts{10'000};

struct Tab {
  const char* label;
  Trigger trigger;
  char key;
};

constexpr std::array tabs{
    Tab{"Play", Trigger::MenuAsked, 'P'},
    Tab{"Learn", Trigger::LearnAsked, 'L'},
    Tab{"Games", Trigger::GamesAsked, 'G'},
    Tab{"Settings", Trigger::SettingsAsked, 'S'},
};

void helpButton(Page& page, Screen& screen, Point centre) {
  cornerButton(page, Rect::around(centre, cornerSize), {"help"},
               screen.reporting(Trigger::HelpAsked));
  page.line("?", centre, {16, page.colours().quiet, Weight::Bold});
}

void fullScreenButton(Page& page, Session& session, Point centre) {
  cornerButton(page, Rect::around(centre, cornerSize), {"full screen"},
               [&session] { session.toggleFullScreen(); });
  // Four corners, which point outwards to grow and inwards to shrink.
  const bool full = session.preferences.fullScreen;
  for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
    const Point corner = centre + way * (full ? 3.F : 7.F);
    const Point arm = way * (full ? 4.F : -4.F);
    page.stroke(corner, corner + Point{arm.x, 0}, 2, page.colours().quiet);
    page.stroke(corner, corner + Point{0, arm.y}, 2, page.colours().quiet);
  }
}

}  // namespace

const Palette& paletteOf(const library::Preferences& preferences) {
  return preferences.palette == library::Palette::Light ? lightPalette : darkPalette;
}

Rect menuPageArea(const Page& page) {
  return page.isTall() ? Rect{20, 124, 520, 726} : Rect{48, 108, 864, 532};
}

void drawMenuTabs(Page& page, Screen& screen, Trigger shown) {
  const Palette& colours = page.colours();
  const Rect area = menuPageArea(page);
  const float level = page.isTall() ? 38 : 52;
  page.line("Tic-Tac-Toe", {area.x, level}, {32, {}, Weight::Bold, Align::Left});
  constexpr auto count = static_cast<unsigned>(tabs.size());
  const Rect row = page.isTall()
                       ? Rect{area.x, 66, area.width, 44}
                       : Rect{area.right() - 54 - 104 * count, level - 22, 104 * count, 44};
  for (unsigned i = 0; i < count; ++i) {
    const Tab& tab = tabs[i];
    const Rect slot = row.column(i, count, 0);
    const bool chosen = tab.trigger == shown;
    const Handler open = chosen ? [] {} : screen.reporting(tab.trigger);
    const auto touch = page.add({Control::Kind::Button, {"tab", i}, slot, open, true, chosen});
    page.onKey(tab.key, open);
    const Lettering lettering{18, chosen || touch.hovered ? colours.text : colours.quiet,
                              Weight::Bold};
    page.line(tab.label, slot.centre(), lettering);
    const float width = page.widthOf(tab.label, lettering) + 8;
    if (chosen) {
      page.box({slot.centre().x - width / 2, slot.bottom() - 5, width, 4}, 2, colours.advice);
    }
    if (touch.focused) focusRing(page, slot.grown(-1), rowRadius);
  }
  helpButton(page, screen, {area.right() - cornerSize / 2, level});
}

void drawCornerButtons(Page& page, Screen& screen, Session& session) {
  const Rect window = page.window();
  const float level = window.y + 34;
  fullScreenButton(page, session, {window.x + 34, level});
  const Rect sound = Rect::around({window.right() - 80, level}, cornerSize);
  cornerButton(page, sound, {"mute"}, [&session] { session.setMuted(!session.isMuted()); });
  page.sprite(session.isMuted() ? Art::SoundOff : Art::SoundOn, sound.grown(-8),
              page.colours().quiet);
  helpButton(page, screen, {window.right() - 34, level});
}

void drawNotice(Page& page, Session& session) {
  if (!session.scheduler.sleepUntil(session.noticedAt + noticeLasts)) session.notice.clear();
  if (session.notice.empty()) return;
  const Lettering lettering{16, page.colours().ground};
  const Rect window = page.window();
  const float width = page.size().x - 40;
  const auto lines = std::min<std::size_t>(wrap(page, session.notice, lettering, width).size(), 6);
  const float height = 6 + 24 * static_cast<float>(lines);
  const Rect bar{window.x, window.bottom() - height, window.width, height};
  page.add({Control::Kind::Corner, {"notice"}, bar, [&session] { session.notice.clear(); }});
  page.box(bar, 0, page.colours().text);
  paragraph(page, session.notice, {20, bar.y, width, height}, lettering, Placement::Middle);
}

}  // namespace tictactoe::ui
