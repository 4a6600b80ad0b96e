#include "ui/toolkit/Page.h"

#include <algorithm>
#include <cmath>

namespace tictactoe::ui {
namespace {

Point extentOf(library::WindowSize window) {
  return {static_cast<float>(std::max(window.width, 1U)),
          static_cast<float>(std::max(window.height, 1U))};
}

float scaleToFit(Point design, library::WindowSize window) {
  return std::min(extentOf(window).x / design.x, extentOf(window).y / design.y);
}

bool repeats(const KeyPressed& key) {
  constexpr std::array stepping{Key::Left, Key::Right,  Key::Up,
                                Key::Down, Key::PageUp, Key::PageDown};
  return std::ranges::count(stepping, key.key) > 0 || key.symbol == 'U' || key.symbol == 'Y' ||
         key.symbol == 'Z';
}

Page::KeyHandler binding(KeyPressed wanted, Handler handler) {
  return [wanted, handler = std::move(handler)](const KeyPressed& key) {
    if (key.key != wanted.key || key.symbol != wanted.symbol || key.control != wanted.control) {
      return false;
    }
    if (!key.held || repeats(key)) handler();
    return true;
  };
}

}  // namespace

Page::Page(Surface surface, Time now, const Pointing& pointing)
    : surface_(std::move(surface)),
      now_(now),
      pointing_(pointing),
      tall_(scaleToFit(tallSize, surface_.window) > scaleToFit(wideSize, surface_.window)),
      scale_(scaleToFit(size(), surface_.window)),
      origin_((extentOf(surface_.window) - size() * scale_) * 0.5F) {}

Rect Page::window() const {
  const Point corner = toDesign({});
  return {corner.x, corner.y, size().x - 2 * corner.x, size().y - 2 * corner.y};
}

float Page::elapsed(Time since, Time span) {
  if (reducesMotion() || now_ >= since + span) return 1;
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

unsigned Page::pixelSize(float size) const {
  constexpr float leastLegible = 9;
  return static_cast<unsigned>(std::max(leastLegible, std::round(size * scale_)));
}

void Page::clip(std::optional<Rect> area) {
  clip_ = area ? std::optional(toPixels(*area)) : std::nullopt;
  scene.emplace_back(Clip{clip_});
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

void Page::line(std::string utf8, Point anchor, const Lettering& lettering) {
  if (utf8.empty() || opacity == 0) return;
  const TextStyle style{static_cast<float>(pixelSize(lettering.size)),
                        faded(lettering.colour.value_or(colours().text)), lettering.weight,
                        lettering.align};
  scene.emplace_back(Text{std::move(utf8), toPixels(anchor), style});
}

float Page::widthOf(std::string_view utf8, const Lettering& lettering) const {
  return surface_.measure(utf8, pixelSize(lettering.size), lettering.weight) / scale_;
}

Page::Touch Page::add(Control control) {
  control.area = toPixels(control.area);
  control.clip = clip_;
  const bool hovered = control.enabled && pointing_.pointer && control.covers(*pointing_.pointer);
  const bool showsFocus = pointing_.keyboard || control.kind == Control::Kind::Field;
  const Touch touch{hovered, hovered && pointing_.pressed == control.id,
                    showsFocus && pointing_.focus == control.id};
  controls_.push_back(std::move(control));
  return touch;
}

// The last one added is on top.
const Control* Page::controlAt(Point pixel) const {
  const auto found = std::find_if(controls_.rbegin(), controls_.rend(),
                                  [&](const Control& control) { return control.covers(pixel); });
  return found == controls_.rend() ? nullptr : &*found;
}

const Control* Page::find(ControlId id) const {
  const auto found = std::ranges::find(controls_, id, &Control::id);
  return found == controls_.end() ? nullptr : &*found;
}

void Page::onKey(Key key, Handler handler) { onKey(binding({key}, std::move(handler))); }

void Page::onKey(char letter, Handler handler) {
  onKey(binding({Key::Letter, letter}, std::move(handler)));
}

void Page::onControlKey(char letter, Handler handler) {
  onKey(binding({Key::Letter, letter, true}, std::move(handler)));
}

bool Page::handle(const KeyPressed& key) const {
  return std::ranges::any_of(keys_, [&](const KeyHandler& handler) { return handler(key); });
}

}  // namespace tictactoe::ui
