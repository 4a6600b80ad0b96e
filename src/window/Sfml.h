// Everything in the game that differs between SFML 2.5, 2.6 and 3.
#pragma once

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "tictactoe/ui/Event.h"
#include "window/Assets.h"

namespace tictactoe::window::sfml {

struct RawKey {
  sf::Keyboard::Key code;
  bool down, control, shift, alt, system;
};
/// `Changed` says that the window was resized or uncovered.
enum class Signal : std::uint8_t { Ignored, Changed, Closed };
using RawEvent = std::variant<ui::Event, RawKey, Signal>;

std::optional<RawEvent> poll(sf::Window& window);
sf::WindowHandle handleOf(const sf::Window& window);
sf::Vector2u desktopSize();
/// Without a size, the window fills the screen.
void open(sf::RenderWindow& window, std::optional<sf::Vector2u> size);
void setIcon(sf::RenderWindow& window, const sf::Image& icon);
sf::Image imageOf(unsigned side, const std::uint8_t* rgba);
sf::Text textOf(const sf::Font& font, const sf::String& string, unsigned size);
bool load(sf::Font& font, assets::Bytes ttf);
bool load(std::optional<sf::Cursor>& cursor, sf::Cursor::Type type);

}  // namespace tictactoe::window::sfml
