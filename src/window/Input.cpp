#include "window/Input.h"

namespace tictactoe::window {
namespace {

using Code = sf::Keyboard::Key;
using ui::Key;

std::optional<ui::KeyPressed> keyOf(Code code) {
  using enum sf::Keyboard::Key;
  for (const auto& [key, first, last, symbol] : {std::tuple{Key::Letter, A, Z, 'A'},
                                                 {Key::Digit, Num0, Num9, '0'},
                                                 {Key::KeypadDigit, Numpad0, Numpad9, '0'}}) {
    const int place = static_cast<int>(code) - static_cast<int>(first);
    if (code >= first && code <= last) return {{key, static_cast<char>(symbol + place)}};
  }
  constexpr std::array inKeysOrder{Left, Right, Up,    Down,   Home,      End,    PageUp, PageDown,
                                   Tab,  Enter, Space, Escape, Backspace, Delete, F1,     F11};
  const auto place = std::ranges::find(inKeysOrder, code) - inKeysOrder.begin();
  if (place == std::ssize(inKeysOrder)) return {};
  return {{static_cast<Key>(static_cast<int>(Key::Left) + place)}};
}

}  // namespace

bool Input::admits(const ui::Event& event) {
  if (std::holds_alternative<ui::FocusChanged>(event)) *this = {};  // releases go elsewhere
  return !inShortcut_ || !std::holds_alternative<ui::Typed>(event);
}

std::optional<ui::Event> Input::translate(const sfml::RawKey& raw) {
  const bool held = held_ == raw.code;
  if (held && !raw.down) held_.reset();
  if (raw.down) inShortcut_ = raw.system || (raw.control && !raw.alt);
  auto key = keyOf(raw.code);
  if (!raw.down || !key) return {};
  held_ = raw.code;
#ifdef __APPLE__  // where shortcuts use Cmd
  const auto [control, other] = std::pair{raw.system, raw.control};
#else
  const auto [control, other] = std::pair{raw.control, raw.system};
#endif
  if (raw.alt || other) return {};
  *key = {key->key, key->symbol, control, raw.shift, held};
  if (!control || raw.code != Code::V) return *key;
  const sf::String text = sf::Clipboard::getString().substring(0, ui::Pasted::maxBytes / 4);
  ui::Pasted pasted;
  sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(pasted.utf8));
  return held ? std::nullopt : std::optional(pasted);
}

}  // namespace tictactoe::window
