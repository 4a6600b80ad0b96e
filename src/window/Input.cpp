#include "window/Input.h"

#include <utility>

namespace tictactoe::window {
namespace {

using Code = sf::Keyboard::Key;

constexpr std::array<std::pair<Code, ui::Key>, 11> namedKeys{{
    {Code::Left, ui::Key::Left},
    {Code::Right, ui::Key::Right},
    {Code::Up, ui::Key::Up},
    {Code::Down, ui::Key::Down},
    {Code::Tab, ui::Key::Tab},
    {Code::Enter, ui::Key::Enter},
    {Code::Space, ui::Key::Space},
    {Code::Escape, ui::Key::Escape},
    {Code::Backspace, ui::Key::Backspace},
    {Code::F1, ui::Key::F1},
    {Code::F11, ui::Key::F11},
}};

std::optional<int> placeIn(Code code, Code first, Code last) {
  if (code < first || code > last) return {};
  return static_cast<int>(code) - static_cast<int>(first);
}

}  // namespace

std::optional<ui::Event> Input::next(sf::Window& window) {
  while (const auto raw = sfml::poll(window)) {
    if (std::holds_alternative<sfml::Closed>(*raw)) closed_ = true;
    if (std::holds_alternative<sfml::KeyReleased>(*raw)) held_.reset();
    if (const auto* key = std::get_if<sfml::RawKey>(&*raw)) {
      if (auto event = translate(*key)) return event;
    }
    if (const auto* event = std::get_if<ui::Event>(&*raw)) {
      if (std::holds_alternative<ui::FocusChanged>(*event)) held_.reset();
      return *event;
    }
  }
  return {};
}

std::optional<ui::Event> Input::translate(const sfml::RawKey& key) {
  const bool held = std::exchange(held_, key.code) == key.code;
  const auto digit = placeIn(key.code, Code::Numpad0, Code::Numpad9);
  if (digit)
    return ui::KeyPressed{ui::Key::KeypadDigit, static_cast<char>('0' + *digit), key.control,
                          key.shift, held};
  if (const auto top = placeIn(key.code, Code::Num0, Code::Num9))
    return ui::KeyPressed{ui::Key::Digit, static_cast<char>('0' + *top), key.control, key.shift,
                          held};
  if (const auto letter = placeIn(key.code, Code::A, Code::Z)) {
    return ui::KeyPressed{ui::Key::Letter, static_cast<char>('A' + *letter), key.control, key.shift,
                          held};
  }
  for (const auto& [code, name] : namedKeys) {
    if (code == key.code) return ui::KeyPressed{name, 0, key.control, key.shift, held};
  }
  return {};
}

}  // namespace tictactoe::window
