#include "ui/toolkit/Navigation.h"

#include <cmath>
#include <tuple>

namespace tictactoe::ui {
namespace {

using Kind = Control::Kind;

bool sameGroup(const Control& a, const Control& b) { return a.id.name == b.id.name; }

/// A row of choices is entered at its chosen one, so that passing through it changes nothing.
const Control* entryTo(const Page& page, const Control& member) {
  for (const Control& control : page.controls()) {
    if (sameGroup(control, member) && control.chosen) return &control;
  }
  return &member;
}

/// A row that is scrolled out of sight can be reached only from within its list.
bool canReach(const Control& from, const Control& to) {
  const bool inSight = to.covers(to.area.centre());
  return (to.enabled || to.kind == Kind::Square) && (inSight || to.clip == from.clip);
}

}  // namespace

const Control* tabFrom(const Page& page, const Control& from, Order order) {
  const auto& all = page.controls();
  const std::size_t step = order == Order::Next ? 1 : all.size() - 1;
  auto index = static_cast<std::size_t>(&from - all.data());
  for (std::size_t tried = 0; tried < all.size(); ++tried) {
    index = (index + step) % all.size();
    const Control& to = all[index];
    if (sameGroup(to, from) || !canReach(from, to)) continue;
    if (to.clip) return &to;  // in a list, going to the first focus would lead round in a circle
    return to.id.name == page.firstFocus.name ? page.find(page.firstFocus) : entryTo(page, to);
  }
  return nullptr;
}

const Control* arrowFrom(const Page& page, const Control& from, Key arrow) {
  const bool level = arrow == Key::Left || arrow == Key::Right;
  const float sign = arrow == Key::Right || arrow == Key::Down ? 1 : -1;
  const Control* nearest = nullptr;
  std::tuple<bool, bool, float, float> least;
  for (const Control& to : page.controls()) {
    if (!canReach(from, to) || (to.kind == Kind::Corner && from.kind != Kind::Corner)) continue;
    const Point offset = to.area.centre() - from.area.centre();
    const bool sameRow = std::abs(offset.y) < std::max(from.area.height, to.area.height) / 2;
    const float ahead = sign * (level ? offset.x : offset.y);
    if (sameRow != level || ahead <= 0) continue;
    // The cursor crosses a list or a board before it leaves. Then the nearest row comes first.
    const std::tuple distance(from.clip && to.clip != from.clip,
                              from.kind == Kind::Square && to.kind != Kind::Square, ahead,
                              std::abs(offset.x));
    if (nearest == nullptr || distance < least) {
      least = distance;
      nearest = &to;
    }
  }
  const bool entersChoices =
      nearest != nullptr && nearest->kind != Kind::Square && !sameGroup(*nearest, from);
  return entersChoices ? entryTo(page, *nearest) : nearest;
}

}  // namespace tictactoe::ui
