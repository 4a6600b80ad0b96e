#include "ui/toolkit/List.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace tictactoe::ui {
namespace {

constexpr Time scrollLasts{140};

}  // namespace

void List::layOut(Page& page, Rect area, const Rows& rows) {
  const double pitch = rows.pitch;
  maxTop_ = std::max(0., pitch * static_cast<double>(rows.count) - rows.gap - area.height);
  top_ = std::min(top_, maxTop_);
  if (std::exchange(scrollBegins_, false)) scrolledAt_ = page.now();
  shownTop_ = std::min(
      maxTop_, std::lerp(scrolledFrom_, top_, double{page.eased(scrolledAt_, scrollLasts)}));

  // One more row at each end lets the arrow keys step out of sight, and then the list follows.
  const auto first = static_cast<std::size_t>(std::max(0., shownTop_ / pitch - 1));
  const auto end =
      std::min(rows.count, static_cast<std::size_t>((shownTop_ + area.height) / pitch) + 2);
  const auto focus = page.pointing().keyboard ? page.pointing().focus : std::nullopt;
  page.clip(area);
  for (std::size_t index = first; index < end; ++index) {
    const double top = pitch * static_cast<double>(index);
    const auto showsFrom = [&](double from) {
      return from < top + pitch - rows.gap && top < from + area.height;
    };
    // A row that is scrolled away gives up the focus, so that no key works on what cannot be seen.
    const bool scrolledAway = !showsFrom(shownTop_) && !showsFrom(top_);
    if (scrolledAway && focus && focus == revealed_ && index == focusedRow_) continue;
    const std::size_t earlier = page.controls().size();
    const Rect row{area.x, area.y + static_cast<float>(top - shownTop_), area.width,
                   rows.pitch - rows.gap};
    const std::size_t shapes = page.scene.size();
    rows.layOut(index, row);
    if (!showsFrom(shownTop_)) page.scene.resize(shapes);  // only its controls are needed
    const auto added = std::span(page.controls()).subspan(earlier);
    if (!focus || std::ranges::count(added, *focus, &Control::id) == 0) continue;
    focusedRow_ = index;
    if (focus != revealed_ && (row.y < area.y - 1 || row.bottom() > area.bottom() + 1)) {
      scrollTo(std::min(top, std::max(top_, top + row.height - area.height)));
      page.animating = true;
    }
  }
  revealed_ = focus;
  page.clip({});
  takeKeys(page, area.height, rows.pitch);
  if (maxTop_ > 0) layOutScrollBar(page, area);
}

void List::scrollTo(double top) {
  scrolledFrom_ = shownTop_;
  top_ = std::clamp(top, 0., maxTop_);
  scrollBegins_ = true;
}

void List::takeKeys(Page& page, float height, float pitch) {
  const double screenful = pitch * std::max(1.F, std::floor(height / pitch));
  page.onScroll = [this, pitch](float notches) { scrollTo(top_ + notches * pitch); };
  page.onKey(Key::PageUp, [this, screenful] { scrollTo(top_ - screenful); });
  page.onKey(Key::PageDown, [this, screenful] { scrollTo(top_ + screenful); });
  page.onKey(Key::Home, [this] { scrollTo(0); });
  page.onKey(Key::End, [this] { scrollTo(maxTop_); });
}

void List::layOutScrollBar(Page& page, Rect area) {
  const Rect track{area.right() + 2, area.y, 16, area.height};
  const float thumb =
      std::max(36.F, area.height * area.height / (area.height + static_cast<float>(maxTop_)));
  const float travel = track.height - thumb;
  Control control{Control::Kind::Corner, {"scroll"}, track};
  control.drag = [this, track, thumb, travel](Point at, Control::Stage /*stage*/) {
    top_ = std::clamp(double{(at.y - track.y - thumb / 2) / travel}, 0., 1.) * maxTop_;
    scrolledAt_ = longAgo;
  };
  const auto touch = page.add(std::move(control));
  page.box({track.x + 5, track.y + travel * static_cast<float>(shownTop_ / maxTop_), 6, thumb}, 3,
           touch.hovered || touch.focused ? page.colours().text : page.colours().quiet);
}

}  // namespace tictactoe::ui
