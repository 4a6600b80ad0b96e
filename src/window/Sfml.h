// Everything in the game that differs between SFML 2.5, 2.6 and 3.
#pragma once

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>
#include <memory>

#include "tictactoe/ui/Event.h"
#include "tictactoe/ui/Frame.h"
#include "window/Assets.h"

namespace tictactoe::window::sfml {

enum class Style : std::uint8_t { Windowed, FullScreen };

sf::Vector2u desktopSize();
/// Opens the window, or opens it anew in another style.
void open(sf::RenderWindow& window, sf::Vector2u size, Style style);
void setIcon(sf::Window& window);

std::optional<sf::Cursor>& load(std::optional<sf::Cursor>& slot, ui::Cursor shape);

struct RawKey {
  sf::Keyboard::Key code;
  bool control;
  bool shift;
};
struct KeyReleased {};
struct Closed {};
struct Other {};
using RawEvent = std::variant<ui::Event, RawKey, KeyReleased, Closed, Other>;

std::optional<RawEvent> poll(sf::Window& window);

sf::Image decode(assets::Bytes png);
void resize(sf::Texture& texture, sf::Vector2u size);
void updateRows(sf::Texture& texture, unsigned top, std::span<const std::uint8_t> rgba);

/// Tells whether the samples could be loaded, which takes a sound device on SFML 2.
/// It is inline so that a program without sound need not link the audio module.
inline bool load(sf::SoundBuffer& buffer, std::span<const std::int16_t> mono, unsigned rate) {
#if SFML_VERSION_MAJOR >= 3
  return buffer.loadFromSamples(mono.data(), mono.size(), 1, rate, {sf::SoundChannel::Mono});
#else
  return buffer.loadFromSamples(mono.data(), mono.size(), 1, rate);
#endif
}

}  // namespace tictactoe::window::sfml
