#include "window/Sfml.h"

#include <stdexcept>

namespace tictactoe::window::sfml {
namespace {

constexpr const char* title = "Tic-Tac-Toe";

void require(bool loaded, const char* what) {
  if (!loaded) throw std::runtime_error(std::string("could not load ") + what);
}

ui::Point point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

sf::Cursor::Type typeOf(ui::Cursor shape) {
  if (shape == ui::Cursor::Arrow) return sf::Cursor::Type::Arrow;
  return shape == ui::Cursor::Hand ? sf::Cursor::Type::Hand : sf::Cursor::Type::Text;
}

}  // namespace

#if SFML_VERSION_MAJOR >= 3

sf::Vector2u desktopSize() { return sf::VideoMode::getDesktopMode().size; }

void open(sf::RenderWindow& window, sf::Vector2u size, Style style) {
  window.create(sf::VideoMode(size), title,
                style == Style::FullScreen ? sf::State::Fullscreen : sf::State::Windowed);
}

void setIcon(sf::Window& window) {
  const sf::Image icon = decode(assets::icon);
  window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

std::optional<sf::Cursor>& load(std::optional<sf::Cursor>& slot, ui::Cursor shape) {
  return slot = sf::Cursor::createFromSystem(typeOf(shape));
}

std::optional<RawEvent> poll(sf::Window& window) {
  using Event = sf::Event;
  const std::optional<Event> event = window.pollEvent();
  if (!event) return {};
  if (const auto* e = event->getIf<Event::MouseMoved>())
    return ui::PointerMoved{point(e->position.x, e->position.y)};
  if (const auto* e = event->getIf<Event::MouseButtonPressed>();
      e != nullptr && e->button == sf::Mouse::Button::Left) {
    return ui::PointerPressed{point(e->position.x, e->position.y)};
  }
  if (const auto* e = event->getIf<Event::MouseButtonReleased>();
      e != nullptr && e->button == sf::Mouse::Button::Left) {
    return ui::PointerReleased{point(e->position.x, e->position.y)};
  }
  if (const auto* e = event->getIf<Event::KeyPressed>())
    return RawKey{e->code, e->control && !e->alt, e->shift};
  if (const auto* e = event->getIf<Event::TextEntered>()) return ui::Typed{e->unicode};
  if (event->is<Event::KeyReleased>()) return KeyReleased{};
  if (event->is<Event::MouseLeft>()) return ui::PointerLeft{};
  if (event->is<Event::FocusGained>()) return ui::FocusChanged{true};
  if (event->is<Event::FocusLost>()) return ui::FocusChanged{false};
  if (event->is<Event::Closed>()) return Closed{};
  return Other{};
}

void resize(sf::Texture& texture, sf::Vector2u size) {
  require(texture.resize(size), "the sprites");
}

void updateRows(sf::Texture& texture, unsigned top, std::span<const std::uint8_t> rgba) {
  const unsigned width = texture.getSize().x;
  texture.update(rgba.data(), {width, static_cast<unsigned>(rgba.size() / 4 / width)}, {0, top});
}

#else

sf::Vector2u desktopSize() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}

void open(sf::RenderWindow& window, sf::Vector2u size, Style style) {
  window.create(sf::VideoMode(size.x, size.y), title,
                style == Style::FullScreen ? sf::Style::Fullscreen : sf::Style::Default);
}

void setIcon(sf::Window& window) {
  const sf::Image icon = decode(assets::icon);
  window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

std::optional<sf::Cursor>& load(std::optional<sf::Cursor>& slot, ui::Cursor shape) {
  if (!slot.emplace().loadFromSystem(typeOf(shape))) slot.reset();
  return slot;
}

std::optional<RawEvent> poll(sf::Window& window) {
  using Event = sf::Event;
  Event e{};
  if (!window.pollEvent(e)) return {};
  switch (e.type) {
    case Event::MouseMoved: return ui::PointerMoved{point(e.mouseMove.x, e.mouseMove.y)};
    case Event::MouseButtonPressed:
      if (e.mouseButton.button != sf::Mouse::Left) return Other{};
      return ui::PointerPressed{point(e.mouseButton.x, e.mouseButton.y)};
    case Event::MouseButtonReleased:
      if (e.mouseButton.button != sf::Mouse::Left) return Other{};
      return ui::PointerReleased{point(e.mouseButton.x, e.mouseButton.y)};
    case Event::KeyPressed: return RawKey{e.key.code, e.key.control && !e.key.alt, e.key.shift};
    case Event::TextEntered: return ui::Typed{e.text.unicode};
    case Event::KeyReleased: return KeyReleased{};
    case Event::MouseLeft: return ui::PointerLeft{};
    case Event::GainedFocus: return ui::FocusChanged{true};
    case Event::LostFocus: return ui::FocusChanged{false};
    case Event::Closed: return Closed{};
    default: return Other{};
  }
}

void resize(sf::Texture& texture, sf::Vector2u size) {
  require(texture.create(size.x, size.y), "the sprites");
}

void updateRows(sf::Texture& texture, unsigned top, std::span<const std::uint8_t> rgba) {
  const unsigned width = texture.getSize().x;
  texture.update(rgba.data(), width, static_cast<unsigned>(rgba.size() / 4 / width), 0, top);
}

#endif

sf::Image decode(assets::Bytes png) {
  sf::Image image;
  require(image.loadFromMemory(png.data(), png.size()), "the art");
  return image;
}

}  // namespace tictactoe::window::sfml
