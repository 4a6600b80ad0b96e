// Finds what a reader would wince at in a frame: words that are cut short, overlap, leave the
// window or are too faint.
#pragma once

#include <cmath>

#include "support/Tester.h"

namespace support {

inline bool overlap(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// As the Web Content Accessibility Guidelines define it, from 1 to 21.
inline double contrast(Colour a, Colour b) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](double level) {
      return level <= 10 ? level / 255 / 12.92 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue) + 0.05;
  };
  return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

/// From the top of a capital to the baseline.
inline Rect boundsOf(const Text& text) {
  static const Measure measure = realMeasure();
  const auto& [size, colour, weight, align] = text.style;
  const float width = measure(text.utf8, static_cast<unsigned>(size), weight);
  const float left = text.anchor.x - width * static_cast<float>(align) / 2;
  return {left, text.anchor.y - size * 0.36F, width, size * 0.72F};
}

/// Comparing with this shows the flaws when a test fails.
inline const std::string noFlaws;

inline bool encloses(Rect outer, Rect inner) {
  return outer.contains({inner.x, inner.y}) && outer.contains({inner.right(), inner.bottom()});
}

/// What is disabled or fading is faint by design.
inline bool isTooFaint(const Tester& t, const Text& text, const std::vector<Box>& beneath) {
  const Point centre = boundsOf(text).centre();
  Colour behind = t.frame.ground;
  for (const Box& box : beneath) behind = box.area.contains(centre) ? box.colour : behind;
  const Control* control = t.app.page().controlAt(centre);
  const bool disabled =
      control != nullptr && control->kind == Control::Kind::Button && !control->enabled;
  return !disabled && !t.frame.animating && contrast(text.style.colour, behind) < 4.5;
}

/// A line for each flaw. A notice, which spans the window, lies over the screen by design.
inline std::string flawsIn(const Tester& t) {
  const Rect window{0, 0, static_cast<float>(t.app.windowSize().width),
                    static_cast<float>(t.app.windowSize().height)};
  std::string flaws;
  std::vector<Box> boxes;
  std::vector<Text> earlier;
  std::optional<Rect> clip;
  for (const auto& shape : t.frame.scene) {
    if (const auto* next = std::get_if<Clip>(&shape)) clip = next->area;
    const auto* box = std::get_if<Box>(&shape);
    if (box != nullptr && box->border == 0 && overlap(clip.value_or(window), box->area)) {
      boxes.push_back(*box);
      if (box->area.width >= window.width - 1) earlier.clear();
    }
    const auto* text = std::get_if<Text>(&shape);
    if (text == nullptr) continue;
    const Rect bounds = boundsOf(*text);
    const auto note = [&](bool flawed, const std::string& what) {
      if (flawed) flaws += "'" + text->utf8 + "' " + what + '\n';
    };
    note(text->utf8.ends_with("…"), "is cut short");
    if (clip && !encloses(*clip, bounds)) continue;
    note(!encloses(window, bounds), "leaves the window");
    note(isTooFaint(t, *text, boxes), "is too faint");
    for (const Text& other : earlier) {
      note(overlap(boundsOf(other), bounds), "overlaps '" + other.utf8 + "'");
    }
    earlier.push_back(*text);
  }
  return flaws;
}

}  // namespace support
