#include "window/Input.h"

namespace tictactoe::window {
namespace {

using Code = sf::Keyboard::Key;
using ui::Key;

std::optional<ui::KeyPressed> keyOf(Code code) {
  using enum Code;
  static const std::map<Code, Key> named{{Left, Key::Left},
                                         {Right, Key::Right},
                                         {Up, Key::Up},
                                         {Down, Key::Down},
                                         {Home, Key::Home},
                                         {End, Key::End},
                                         {PageUp, Key::PageUp},
                                         {PageDown, Key::PageDown},
                                         {Tab, Key::Tab},
                                         {Enter, Key::Enter},
                                         {Space, Key::Space},
                                         {Escape, Key::Escape},
                                         {Backspace, Key::Backspace},
                                         {Delete, Key::Delete},
                                         {F1, Key::F1},
                                         {F11, Key::F11}};
  for (const auto& [key, first, last, symbol] : {std::tuple{Key::Letter, A, Z, 'A'},
                                                 {Key::Digit, Num0, Num9, '0'},
                                                 {Key::KeypadDigit, Numpad0, Numpad9, '0'}}) {
    const int place = static_cast<int>(code) - static_cast<int>(first);
    if (code >= first && code <= last) return {{key, static_cast<char>(symbol + place)}};
  }
  return named.contains(code) ? std::optional(ui::KeyPressed{named.at(code)}) : std::nullopt;
}

}  // namespace

bool Input::admits(const ui::Event& event) {
  if (std::holds_alternative<ui::FocusChanged>(event)) *this = {};  // releases go elsewhere
  return !inShortcut_ || !std::holds_alternative<ui::Typed>(event);
}

std::optional<ui::Event> Input::translate(const sfml::RawKey& raw) {
  const bool held = held_ == raw.code;
  if (held && !raw.down) held_.reset();
  inShortcut_ = raw.down && (raw.system || (raw.control && !raw.alt));
  const auto named = keyOf(raw.code);
  if (!raw.down || !named) return {};
  held_ = raw.code;
#ifdef __APPLE__  // where shortcuts use Cmd
  const auto [control, other] = std::pair{raw.system, raw.control};
#else
  const auto [control, other] = std::pair{raw.control, raw.system};
#endif
  if (raw.alt || other) return {};
  if (!control || raw.code != Code::V)
    return ui::KeyPressed{named->key, named->symbol, control, raw.shift, held};
  const sf::String text = sf::Clipboard::getString().substring(0, ui::Pasted::maxBytes / 4);
  ui::Pasted pasted;
  sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(pasted.utf8));
  return held ? std::nullopt : std::optional(pasted);
}

}  // namespace tictactoe::window
