#include "ui/toolkit/Page.h"

#include <cmath>

namespace tictactoe::ui {
namespace {

Point extentOf(WindowSize window) {
  return {static_cast<float>(std::max(window.width, 1U)),
          static_cast<float>(std::max(window.height, 1U))};
}

float scaleToFit(Point design, WindowSize window) {
  return std::min(extentOf(window).x / design.x, extentOf(window).y / design.y);
}

}  // namespace

Page::Page(WindowSize window, Time now, bool reducedMotion, const Attention& attention)
    : now_(now),
      reducedMotion_(reducedMotion),
      attention_(attention),
      tall_(scaleToFit(tallSize, window) > scaleToFit(wideSize, window)),
      scale_(scaleToFit(size(), window)),
      origin_((extentOf(window) - size() * scale_) * 0.5F) {}

Rect Page::window() const {
  const Point margin = origin_ * (1 / scale_);
  return {-margin.x, -margin.y, size().x + 2 * margin.x, size().y + 2 * margin.y};
}

float Page::elapsed(Time since, Time span) {
  if (reducedMotion_ || now_ >= since + span) return 1;
  animating = true;
  return std::max(0.F, static_cast<float>((now_ - since) / span));
}

float Page::eased(Time since, Time span) {
  const float left = 1 - elapsed(since, span);
  return 1 - left * left;
}

// The size is rounded apart from the corner, so that equal tiles stay equal.
Rect Page::toPixels(Rect area) const {
  const float width = std::round(area.width * scale_);
  const float height = std::round(area.height * scale_);
  const Point centre = toPixels(area.centre());
  return {std::round(centre.x - width / 2), std::round(centre.y - height / 2), width, height};
}

void Page::box(Rect area, float radius, Colour colour, float border) {
  const Rect pixels = toPixels(area);
  const float corner =
      std::min(std::round(radius * scale_), std::floor(std::min(pixels.width, pixels.height) / 2));
  scene.emplace_back(Box{
      pixels, corner, border > 0 ? std::max(1.F, std::round(border * scale_)) : 0, faded(colour)});
}

void Page::stroke(Point from, Point to, float width, Colour colour) {
  scene.emplace_back(Stroke{toPixels(from), toPixels(to), std::max(2.F, std::round(width * scale_)),
                            faded(colour)});
}

void Page::sprite(Art art, Rect area, Colour colour, float drawn) {
  scene.emplace_back(Sprite{art, toPixels(area), faded(colour), drawn});
}

void Page::text(std::string utf8, Point anchor, TextStyle style, float /*maxWidth*/) {
  if (utf8.empty()) return;
  constexpr float leastLegible = 9;
  style.size = std::max(leastLegible, std::round(style.size * scale_));
  style.colour = faded(style.colour);
  scene.emplace_back(Text{std::move(utf8), toPixels(anchor), style});
}

Page::Touch Page::add(Control control) {
  control.area = toPixels(control.area);
  controls_.push_back(control);
  const bool hovered =
      control.enabled && attention_.pointer && control.area.contains(*attention_.pointer);
  const bool showsFocus = attention_.keyboard || control.kind == Control::Kind::Field;
  return {hovered, hovered && attention_.pressed == control.command,
          showsFocus && attention_.focus == control.command};
}

const Control* Page::controlAt(Point pixel) const {
  const auto found =
      std::ranges::find_if(controls_, [&](const Control& c) { return c.area.contains(pixel); });
  return found == controls_.end() ? nullptr : &*found;
}

const Control* Page::find(Command command) const {
  const auto found = std::ranges::find(controls_, command, &Control::command);
  return found == controls_.end() ? nullptr : &*found;
}

}  // namespace tictactoe::ui
