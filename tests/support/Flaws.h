// Finds what a reader would wince at in a frame: words that are cut short, overlap, leave the
// window or are too faint.
#pragma once

#include <cmath>

#include "support/Tester.h"

namespace support {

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

/// A line for each flaw. A notice lies over the screen by design, and what is disabled or fading is
/// faint by design.
inline std::string flawsIn(const Tester& t) {
  const Rect window{0, 0, static_cast<float>(t.app.windowSize().width),
                    static_cast<float>(t.app.windowSize().height)};
  std::string flaws;
  std::vector<Box> boxes;
  std::vector<std::pair<std::string, Rect>> earlier;
  std::optional<Rect> clip;
  for (const auto& shape : t.frame.scene) {
    if (const auto* next = std::get_if<Clip>(&shape)) clip = next->area;
    if (const auto* box = std::get_if<Box>(&shape);
        box != nullptr && box->border == 0 && (!clip || clip->overlaps(box->area))) {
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
    if (clip && !(clip->contains({bounds.x, bounds.y}) &&
                  clip->contains({bounds.right(), bounds.bottom()})))
      continue;
    note(!window.contains({bounds.x, bounds.y}) ||
             !window.contains({bounds.right(), bounds.bottom()}),
         "leaves the window");
    for (const auto& [words, area] : earlier)
      note(area.overlaps(bounds), "overlaps '" + words + "'");
    earlier.emplace_back(text->utf8, bounds);

    Colour behind = t.frame.ground;
    for (const Box& box : boxes) behind = box.area.contains(bounds.centre()) ? box.colour : behind;
    const Control* control = t.app.page().controlAt(bounds.centre());
    const bool disabled =
        control != nullptr && control->kind == Control::Kind::Button && !control->enabled;
    note(!disabled && !t.frame.animating && contrast(text->style.colour, behind) < 4.5,
         "is too faint");
  }
  return flaws;
}

}  // namespace support
