#include "ui/toolkit/Interaction.h"

#include <cmath>
#include <utility>

#include "ui/toolkit/Navigation.h"

namespace tictactoe::ui {
namespace {

using Kind = Control::Kind;

/// A press this soon, and this near, was meant for whatever was under the pointer before.
constexpr Time reactionTime{500};
constexpr float restingPixels = 8;

const Control* findIfAny(const Page& page, const std::optional<ControlId>& id) {
  return id ? page.find(*id) : nullptr;
}

std::optional<ControlId> idAt(const Page& page, const std::optional<Point>& pointer) {
  const Control* control = pointer ? page.controlAt(*pointer) : nullptr;
  return control != nullptr ? std::optional(control->id) : std::nullopt;
}

// A square that cannot be played is still pressed, so that the screen can say why.
void activate(const Control* control) {
  if (control != nullptr && control->press && (control->enabled || control->kind == Kind::Square)) {
    control->press();
  }
}

}  // namespace

bool Interaction::handle(const Event& event, const Page& page, Time now) {
  const Control* focus = findIfAny(page, pointing_.focus);
  if (focus != nullptr && focus->edit && focus->edit(event)) return true;

  if (const auto* moved = std::get_if<PointerMoved>(&event)) move(moved->at, page);
  if (const auto* down = std::get_if<PointerPressed>(&event)) press(down->at, page, now);
  if (const auto* up = std::get_if<PointerReleased>(&event)) release(up->at, page);
  if (std::holds_alternative<PointerLeft>(event)) pointing_.pointer.reset();
  if (const auto* pressed = std::get_if<KeyPressed>(&event)) key(*pressed, page);
  if (const auto* wheel = std::get_if<Scrolled>(&event); wheel != nullptr && page.onScroll) {
    page.onScroll(wheel->notches);
  }
  return false;
}

void Interaction::move(Point at, const Page& page) {
  pointing_.pointer = at;
  underPointer_ = idAt(page, at);
  const Control* held = findIfAny(page, pointing_.pressed);
  if (held != nullptr && held->drag) held->drag(page.toDesign(at), Control::Stage::Moved);
}

void Interaction::press(Point at, const Page& page, Time now) {
  pointing_ = {at, {}, page.firstFocus, false};
  underPointer_ = idAt(page, at);
  const Control* control = page.controlAt(at);
  if (control == nullptr) return;
  if (arrival_ && now < arrival_->time + reactionTime &&
      std::hypot(at.x - arrival_->at.x, at.y - arrival_->at.y) <= restingPixels) {
    return;
  }
  pointing_.pressed = control->id;
  if (control->kind == Kind::Square || control->kind == Kind::Field) pointing_.focus = control->id;
  if (control->drag) control->drag(page.toDesign(at), Control::Stage::Pressed);
}

// Nothing happens until the release, so that the user can slide off and think again.
void Interaction::release(Point at, const Page& page) {
  if (std::exchange(pointing_.pressed, {}) == idAt(page, at)) activate(page.controlAt(at));
}

void Interaction::key(const KeyPressed& key, const Page& page) {
  const bool focusWasShown = std::exchange(pointing_.keyboard, true);
  pointing_.pointer.reset();
  arrival_.reset();
  const Control* focus = findIfAny(page, pointing_.focus);
  if (page.handle(key) || focus == nullptr) return;
  switch (key.key) {
    case Key::Left:
    case Key::Right:
    case Key::Up:
    case Key::Down: return moveFocus(*focus, arrowFrom(page, *focus, key.key));
    case Key::Tab:
      return moveFocus(*focus, tabFrom(page, *focus, key.shift ? Order::Previous : Order::Next));
    case Key::Enter:
      if (key.held || (focus->kind == Kind::Square && !focusWasShown)) return;
      if (focus->kind == Kind::Field) return moveFocus(*focus, tabFrom(page, *focus, Order::Next));
      return activate(focus->kind == Kind::Choice ? page.find(page.firstFocus) : focus);
    case Key::Space:
      if (!key.held) activate(focus);
      return;
    default: return;
  }
}

void Interaction::moveFocus(const Control& from, const Control* to) {
  if (to == nullptr) return;
  pointing_.focus = to->id;
  if (to->kind == Kind::Choice && to->id.name == from.id.name) activate(to);
}

void Interaction::turnPage() {
  pointing_.focus.reset();
  pointing_.pressed.reset();
}

bool Interaction::follow(const Page& page) {
  const auto under = idAt(page, pointing_.pointer);
  const bool arrived = std::exchange(underPointer_, under) != under && under;
  // The rows of a list pass under the pointer because the user is scrolling them.
  const bool scrolled = arrived && pointing_.focus && page.find(*under)->clip;
  if (arrived && !scrolled) arrival_ = {*pointing_.pointer, page.now()};

  const bool firstFocusMoved = std::exchange(firstFocus_, page.firstFocus) != page.firstFocus;
  const Control* focus = findIfAny(page, pointing_.focus);
  const bool movesWithIt = focus == nullptr || focus->kind == Kind::Square || !pointing_.keyboard;
  if (focus != nullptr && !(firstFocusMoved && movesWithIt)) return false;
  if (focus != nullptr && focus->kind == Kind::Field) return false;
  return std::exchange(pointing_.focus, page.firstFocus) != page.firstFocus;
}

}  // namespace tictactoe::ui
