#include "ui/toolkit/Navigation.h"

#include <cmath>
#include <limits>

namespace tictactoe::ui {
namespace {

using Kind = Control::Kind;

bool sameStop(const Control& a, const Control& b) { return a.command.action == b.command.action; }

/// A row of choices is entered at its chosen one, so that passing through it changes nothing.
const Control* entryTo(const Page& page, const Control& stop) {
  for (const Control& control : page.controls()) {
    if (sameStop(control, stop) && control.chosen) return &control;
  }
  return &stop;
}

bool takesFocus(const Control& control) { return control.enabled || control.kind == Kind::Square; }

}  // namespace

const Control* tabFrom(const Page& page, const Control& from, Order order) {
  const auto& all = page.controls();
  const std::size_t step = order == Order::Next ? 1 : all.size() - 1;
  auto index = static_cast<std::size_t>(&from - all.data());
  for (std::size_t tried = 0; tried < all.size(); ++tried) {
    index = (index + step) % all.size();
    if (sameStop(all[index], from) || !takesFocus(all[index])) continue;
    return all[index].kind == Kind::Square ? page.find(page.home) : entryTo(page, all[index]);
  }
  return nullptr;
}

const Control* arrowFrom(const Page& page, const Control& from, Key arrow) {
  const bool level = arrow == Key::Left || arrow == Key::Right;
  const float sign = arrow == Key::Right || arrow == Key::Down ? 1 : -1;
  const Control* nearest = nullptr;
  float least = std::numeric_limits<float>::max();
  for (const Control& to : page.controls()) {
    if (!takesFocus(to) || (to.kind == Kind::Corner && from.kind != Kind::Corner)) continue;
    const Point offset = to.area.centre() - from.area.centre();
    const bool sameRow = std::abs(offset.y) < from.area.height / 2;
    const float ahead = sign * (level ? offset.x : offset.y);
    // The nearest row comes first, and only then the nearest control in it.
    const float distance = level ? ahead : ahead * 100 + std::abs(offset.x);
    if (sameRow == level && ahead > 0 && distance < least) {
      least = distance;
      nearest = &to;
    }
  }
  return nearest == nullptr || sameStop(*nearest, from) ? nearest : entryTo(page, *nearest);
}

}  // namespace tictactoe::ui
