#include "ui/views/GameStrip.h"

#include <cmath>

#include "ui/toolkit/Widgets.h"
#include "ui/views/BoardNotes.h"

namespace tictactoe::ui {
namespace {

constexpr float stepSize = 40;
constexpr float legendWidth = 34;
constexpr float endWidth = 20;
constexpr float widestBar = 40;
constexpr float narrowestBar = 2;

/// Where each move lies along the strip.
struct Track {
  Rect area;
  std::size_t moves;

  float pitch() const { return area.width / static_cast<float>(std::max<std::size_t>(moves, 1)); }
  float centreOf(std::size_t ply) const {
    if (ply == moves) return area.right() + endWidth / 3;
    return area.x + pitch() * (static_cast<float>(ply) + 0.5F);
  }
  std::size_t plyAt(float x) const {
    return std::min(moves, static_cast<std::size_t>(std::max(0.F, x - area.x) / pitch()));
  }
};

void stepButton(Page& page, Point centre, float direction, ControlId id, Handler press) {
  cornerButton(page, Rect::around(centre, stepSize), id, std::move(press));
  for (const float rise : {-7.F, 7.F}) {
    page.stroke(centre + Point{-3 * direction, rise}, centre + Point{4 * direction, 0}, 2.5F,
                page.colours().text);
  }
}

void drawBar(Page& page, const Track& track, std::size_t ply, int standing, bool onShow) {
  const Palette& colours = page.colours();
  const float width = std::clamp(track.pitch() * 0.8F, narrowestBar, widestBar);
  const float lead = static_cast<float>(standing - 50) / 100 * track.area.height;
  const float height = std::max(2.F, std::abs(lead));
  const float level = track.area.centre().y;
  Colour colour = colours.marks[lead > 0 ? Side::X : Side::O];
  if (standing == 50) colour = colours.quiet;
  const float top = lead > 0 ? level - height : level - (standing == 50 ? 1.F : 0.F);
  page.box({track.centreOf(ply) - width / 2, top, width, height}, 2,
           onShow ? colour : mix(colours.tile, colour, 0.7F));
}

}  // namespace

void drawGameStrip(Page& page, Rect area, const coach::Review& review, std::size_t ply,
                   const std::function<void(std::size_t)>& goTo) {
  const Palette& colours = page.colours();
  const std::size_t moves = review.game().length();
  const float level = area.centre().y;
  const Rect card{area.x + stepSize + 8, area.y, area.width - 2 * (stepSize + 8), area.height};
  const Track track{
      {card.x + legendWidth, card.y + 10, card.width - legendWidth - endWidth, card.height - 20},
      moves};

  stepButton(page, {area.x + stepSize / 2, level}, -1, {"earlier"},
             [=] { goTo(std::max<std::size_t>(ply, 1) - 1); });
  const auto drag = [=](Point at, Control::Stage /*stage*/) { goTo(track.plyAt(at.x)); };
  const auto touch = page.add({.id = {"strip"}, .area = card, .drag = drag});
  stepButton(page, {area.right() - stepSize / 2, level}, 1, {"later"},
             [=] { goTo(std::min(ply + 1, moves)); });
  page.box(card, rowRadius, colours.tile);
  if (touch.focused) focusRing(page, card, rowRadius);
  for (const Side side : sides) {
    const float rise = card.height * (side == Side::X ? -0.2F : 0.2F);
    page.sprite(artOf(side), Rect::around({card.x + 18, level + rise}, 14), colours.marks[side]);
  }

  // A game with more moves than the strip has room for shows an even sample of them.
  const auto stride = static_cast<std::size_t>(std::ceil(narrowestBar / track.pitch()));
  for (std::size_t move = 0; move < moves; move += stride) {
    if (!review.knows(move + 1)) continue;
    drawBar(page, track, move, review.standingAt(move + 1), move == ply);
  }
  page.box({track.centreOf(ply) - 1, card.y + 4, 2, card.height - 8}, 1, colours.text);

  constexpr float badgeSize = 20;
  float clearFrom = 0;
  for (const std::size_t mistake : review.mistakes()) {
    const Point at{track.centreOf(mistake), card.y};
    if (at.x < clearFrom) continue;
    drawBadge(page, at, badgeSize, Badge::Kind::Mistake);
    clearFrom = at.x + badgeSize * 0.55F;
  }
}

}  // namespace tictactoe::ui
