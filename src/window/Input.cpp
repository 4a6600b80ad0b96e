#include "window/Input.h"

#include <map>

namespace tictactoe::window {
namespace {

using Code = sf::Keyboard::Key;
using ui::Key;

#ifdef __APPLE__
constexpr bool shortcutsUseCmd = true;
#else
constexpr bool shortcutsUseCmd = false;
#endif

std::optional<ui::KeyPressed> keyOf(Code code) {
  static const std::map<Code, Key> named{{Code::Left, Key::Left},
                                         {Code::Right, Key::Right},
                                         {Code::Up, Key::Up},
                                         {Code::Down, Key::Down},
                                         {Code::Home, Key::Home},
                                         {Code::End, Key::End},
                                         {Code::PageUp, Key::PageUp},
                                         {Code::PageDown, Key::PageDown},
                                         {Code::Tab, Key::Tab},
                                         {Code::Enter, Key::Enter},
                                         {Code::Space, Key::Space},
                                         {Code::Escape, Key::Escape},
                                         {Code::Backspace, Key::Backspace},
                                         {Code::Delete, Key::Delete},
                                         {Code::F1, Key::F1},
                                         {Code::F11, Key::F11}};
  for (const auto& [key, first, last, symbol] :
       {std::tuple{Key::Letter, Code::A, Code::Z, 'A'},
        {Key::Digit, Code::Num0, Code::Num9, '0'},
        {Key::KeypadDigit, Code::Numpad0, Code::Numpad9, '0'}}) {
    const int place = static_cast<int>(code) - static_cast<int>(first);
    if (code >= first && code <= last) return {{key, static_cast<char>(symbol + place)}};
  }
  return named.contains(code) ? std::optional(ui::KeyPressed{named.at(code)}) : std::nullopt;
}

ui::Pasted fromClipboard() {
  constexpr std::size_t maxCharacters = ui::Pasted::maxBytes / 4;
  const sf::String text = sf::Clipboard::getString().substring(0, maxCharacters);
  ui::Pasted pasted;
  sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(pasted.utf8));
  return pasted;
}

}  // namespace

std::optional<ui::Event> Input::translate(const sfml::RawKey& raw) {
  const bool held = held_ == raw.code;
  if (held && !raw.down) letGo();
  auto pressed = keyOf(raw.code);
  if (!raw.down || !pressed) return {};
  held_ = raw.code;
  if (raw.alt || (shortcutsUseCmd ? raw.control : raw.system)) return {};
  const bool control = shortcutsUseCmd ? raw.system : raw.control;
  if (control && raw.code == Code::V) return held ? std::nullopt : std::optional(fromClipboard());
  return ui::KeyPressed{pressed->key, pressed->symbol, control, raw.shift, held};
}

}  // namespace tictactoe::window
