#include "window/Sfml.h"

namespace tictactoe::window::sfml {
namespace {

using sf::Event;
constexpr auto left = sf::Mouse::Button::Left;
constexpr auto wheel = sf::Mouse::Wheel{};  // the vertical one, by either of its names
constexpr const char* title = "Tic-Tac-Toe";

ui::Point point(const auto& at) { return {static_cast<float>(at.x), static_cast<float>(at.y)}; }
RawKey key(const auto& e, bool down) { return {e.code, down, e.control, e.shift, e.alt, e.system}; }

}  // namespace

#if SFML_VERSION_MAJOR >= 3
std::optional<RawEvent> poll(sf::Window& window) {
  const std::optional<Event> event = window.pollEvent();
  if (!event) return {};
  if (auto* e = event->getIf<Event::MouseMoved>()) return ui::PointerMoved{point(e->position)};
  if (auto* e = event->getIf<Event::MouseButtonPressed>(); e != nullptr && e->button == left) {
    return ui::PointerPressed{point(e->position)};
  }
  if (auto* e = event->getIf<Event::MouseButtonReleased>(); e != nullptr && e->button == left) {
    return ui::PointerReleased{point(e->position)};
  }
  if (auto* e = event->getIf<Event::MouseWheelScrolled>(); e != nullptr && e->wheel == wheel) {
    return ui::Scrolled{-e->delta};
  }
  if (auto* e = event->getIf<Event::KeyPressed>()) return key(*e, true);
  if (auto* e = event->getIf<Event::KeyReleased>()) return key(*e, false);
  if (auto* e = event->getIf<Event::TextEntered>()) return ui::Typed{e->unicode};
  if (event->is<Event::MouseLeft>()) return ui::PointerLeft{};
  if (event->is<Event::FocusGained>()) return ui::FocusChanged{true};
  if (event->is<Event::FocusLost>()) return ui::FocusChanged{false};
  if (event->is<Event::Resized>()) return Signal::Changed;
  return event->is<Event::Closed>() ? Signal::Closed : Signal::Ignored;
}

sf::WindowHandle handleOf(const sf::Window& window) { return window.getNativeHandle(); }
sf::Vector2u desktopSize() { return sf::VideoMode::getDesktopMode().size; }
void open(sf::RenderWindow& window, std::optional<sf::Vector2u> size) {
  window.create(sf::VideoMode(size ? *size : desktopSize()), title,
                size ? sf::State::Windowed : sf::State::Fullscreen);
}
void setIcon(sf::RenderWindow& window, const sf::Image& icon) { window.setIcon(icon); }
sf::Image imageOf(unsigned side, const std::uint8_t* rgba) { return {{side, side}, rgba}; }
sf::Text textOf(const sf::Font& font, const sf::String& string, unsigned size) {
  return {font, string, size};
}
bool load(sf::Font& font, assets::Bytes ttf) { return font.openFromMemory(ttf.data(), ttf.size()); }
bool load(std::optional<sf::Cursor>& cursor, sf::Cursor::Type type) {
  return (cursor = sf::Cursor::createFromSystem(type)).has_value();
}

#else
std::optional<RawEvent> poll(sf::Window& window) {
  Event e{};
  if (!window.pollEvent(e)) return {};
  if (e.type == Event::MouseMoved) return ui::PointerMoved{point(e.mouseMove)};
  if (e.type == Event::MouseButtonPressed && e.mouseButton.button == left) {
    return ui::PointerPressed{point(e.mouseButton)};
  }
  if (e.type == Event::MouseButtonReleased && e.mouseButton.button == left) {
    return ui::PointerReleased{point(e.mouseButton)};
  }
  if (e.type == Event::MouseWheelScrolled && e.mouseWheelScroll.wheel == wheel) {
    return ui::Scrolled{-e.mouseWheelScroll.delta};
  }
  if (e.type == Event::KeyPressed) return key(e.key, true);
  if (e.type == Event::KeyReleased) return key(e.key, false);
  if (e.type == Event::TextEntered) return ui::Typed{e.text.unicode};
  if (e.type == Event::MouseLeft) return ui::PointerLeft{};
  if (e.type == Event::GainedFocus) return ui::FocusChanged{true};
  if (e.type == Event::LostFocus) return ui::FocusChanged{false};
  if (e.type == Event::Resized) return Signal::Changed;
  return e.type == Event::Closed ? Signal::Closed : Signal::Ignored;
}

sf::WindowHandle handleOf(const sf::Window& window) { return window.getSystemHandle(); }
sf::Vector2u desktopSize() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}
void open(sf::RenderWindow& window, std::optional<sf::Vector2u> size) {
  window.create(size ? sf::VideoMode(size->x, size->y) : sf::VideoMode::getDesktopMode(), title,
                size ? sf::Style::Default : sf::Style::Fullscreen);
}
void setIcon(sf::RenderWindow& window, const sf::Image& icon) {
  window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}
sf::Image imageOf(unsigned side, const std::uint8_t* rgba) {
  sf::Image image;
  image.create(side, side, rgba);
  return image;
}
sf::Text textOf(const sf::Font& font, const sf::String& string, unsigned size) {
  return {string, font, size};
}
bool load(sf::Font& font, assets::Bytes ttf) { return font.loadFromMemory(ttf.data(), ttf.size()); }
bool load(std::optional<sf::Cursor>& cursor, sf::Cursor::Type type) {
  return cursor.emplace().loadFromSystem(type);
}
#endif

}  // namespace tictactoe::window::sfml
