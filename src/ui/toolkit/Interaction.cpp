#include "ui/toolkit/Interaction.h"

#include <cmath>
#include <utility>

#include "ui/toolkit/Navigation.h"

namespace tictactoe::ui {
namespace {

using Kind = Control::Kind;

constexpr Time doubleClickTime{500};
constexpr float doubleClickPixels = 8;

std::optional<Action> shortcutFor(const KeyPressed& key) {
  if (key.control) {
    if (key.symbol == 'Z') return key.shift ? Action::Redo : Action::Undo;
    if (key.symbol == 'Y') return Action::Redo;
    if (key.symbol == 'Q') return Action::Quit;
    return {};
  }
  switch (key.symbol) {
    case 'U': return Action::Undo;
    case 'Y': return Action::Redo;
    case 'H': return Action::Hint;
    case 'V': return Action::Verdicts;
    case 'R': return Action::Review;
    case 'S': return Action::Step;
    case 'M': return Action::Mute;
    default: return {};
  }
}

std::optional<Command> activate(const Control& control, const Page& page) {
  if (control.kind == Kind::Choice) return page.home;
  if (control.enabled || control.kind == Kind::Square) return control.command;
  return {};
}

}  // namespace

std::optional<Command> Interaction::handle(const Event& event, const Page& page, Time now) {
  if (const auto* moved = std::get_if<PointerMoved>(&event)) attention_.pointer = moved->at;
  if (std::holds_alternative<PointerLeft>(event)) attention_.pointer.reset();
  if (const auto* down = std::get_if<PointerPressed>(&event)) return press(down->at, page, now);
  if (const auto* up = std::get_if<PointerReleased>(&event)) return release(up->at, page, now);
  if (const auto* pressed = std::get_if<KeyPressed>(&event)) return key(*pressed, page);
  if (const auto* typed = std::get_if<Typed>(&event)) return type(*typed, page);
  return {};
}

// A square answers the press, which is quickest. A button waits for the release, so that the
// user can slide off it.
std::optional<Command> Interaction::press(Point at, const Page& page, Time now) {
  attention_ = {at, {}, page.home, false};
  const Control* control = page.controlAt(at);
  if (control == nullptr) return {};
  if (lastClick_ && lastClick_->turnedPage && now < lastClick_->time + doubleClickTime) {
    const Point drift = at - lastClick_->at;
    const bool undoesOn =
        control->command.action == Action::Undo && lastClick_->action == Action::Undo;
    if (std::hypot(drift.x, drift.y) <= doubleClickPixels && !undoesOn) return {};
  }
  lastClick_.reset();
  if (control->kind == Kind::Square || control->kind == Kind::Field) {
    attention_.focus = control->command;
  }
  if (control->kind == Kind::Square) return control->command;
  if (control->enabled && control->kind != Kind::Field) attention_.pressed = control->command;
  return {};
}

std::optional<Command> Interaction::release(Point at, const Page& page, Time now) {
  const auto pressed = std::exchange(attention_.pressed, {});
  const Control* control = page.controlAt(at);
  if (control == nullptr || !control->enabled || control->command != pressed) return {};
  lastClick_ = {at, now, control->command.action};
  return pressed;
}

std::optional<Command> Interaction::key(const KeyPressed& key, const Page& page) {
  const bool focusWasShown = std::exchange(attention_.keyboard, true);
  attention_.pointer.reset();
  lastClick_.reset();
  const Control& focus = focused(page);
  const bool typing = focus.kind == Kind::Field;
  switch (key.key) {
    case Key::Left:
    case Key::Right:
    case Key::Up:
    case Key::Down: return moveFocus(focus, arrowFrom(page, focus, key.key));
    case Key::Tab:
      return moveFocus(focus, tabFrom(page, focus, key.shift ? Order::Previous : Order::Next));
    case Key::Backspace:
      return typing ? std::optional(Command{focus.command.action, backspace}) : std::nullopt;
    default: break;
  }

  const auto shortcut = typing && !key.control ? std::nullopt : shortcutFor(key);
  if (key.held && shortcut != Action::Undo && shortcut != Action::Redo) return {};
  if (shortcut) return Command{*shortcut};
  switch (key.key) {
    case Key::Digit:
    case Key::KeypadDigit:
      if (typing) return {};
      return Command{key.key == Key::Digit ? Action::Digit : Action::KeypadDigit,
                     static_cast<unsigned>(key.symbol - '0')};
    case Key::F1: return Command{Action::Help};
    case Key::F11: return Command{Action::FullScreen};
    case Key::Escape: return Command{Action::Menu};
    case Key::Enter:
      if (typing) return moveFocus(focus, tabFrom(page, focus, Order::Next));
      return focus.kind == Kind::Square && !focusWasShown ? std::nullopt : activate(focus, page);
    case Key::Space:
      if (page.find({Action::Pause}) != nullptr) return Command{Action::Pause};
      return typing || focus.kind == Kind::Choice ? std::nullopt : activate(focus, page);
    default: return {};
  }
}

std::optional<Command> Interaction::type(const Typed& typed, const Page& page) {
  if (typed.character < ' ') return {};  // these arrive as keys too
  const Control& focus = focused(page);
  if (focus.kind == Kind::Field) return Command{focus.command.action, typed.character};
  return {};
}

std::optional<Command> Interaction::moveFocus(const Control& from, const Control* to) {
  if (to == nullptr) return {};
  attention_.focus = to->command;
  const bool chooses = to->kind == Kind::Choice && to->command.action == from.command.action;
  return chooses ? attention_.focus : std::nullopt;
}

const Control& Interaction::focused(const Page& page) const {
  return *page.find(attention_.focus.value_or(page.home));
}

void Interaction::turnPage() {
  attention_.focus.reset();
  attention_.pressed.reset();
  if (lastClick_) lastClick_->turnedPage = true;
}

bool Interaction::settle(const Page& page) {
  const bool homeMoved = std::exchange(home_, page.home) != page.home;
  const Control* focus = attention_.focus ? page.find(*attention_.focus) : nullptr;
  if (focus != nullptr && !(homeMoved && focus->kind == Kind::Square)) return false;
  attention_.focus = page.home;
  return true;
}

}  // namespace tictactoe::ui
