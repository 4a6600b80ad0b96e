#include "tictactoe/window/Typesetter.h"

#include <cmath>

namespace tictactoe::window {
namespace {

constexpr std::size_t maxSizes = 24;
constexpr std::size_t maxLines = 400;

/// A line that is too wide shrinks to this share of its size before it is cut short.
constexpr float leastShrink = 0.6F;

/// Manrope's capitals, as a share of the size.
constexpr float capHeight = 0.72F;

}  // namespace

void Typesetter::loadFonts() {
  fonts_.clear();
  sfml::load(fonts_[ui::Weight::Medium], assets::mediumFont);
  sfml::load(fonts_[ui::Weight::Bold], assets::boldFont);
}

Typesetter::Line Typesetter::fit(const ui::Text& text) {
  sf::String string = sf::String::fromUtf8(text.utf8.begin(), text.utf8.end());
  const auto measure = [&](const sf::String& shown, float size) {
    const unsigned pixels = std::max(1U, static_cast<unsigned>(size));
    sizes_.emplace(text.style.weight, pixels);
    const sf::Text line = sfml::makeText(fonts_.at(text.style.weight), shown, pixels);
    return Line{line, sfml::widthOf(line)};
  };
  const float least = text.style.size * leastShrink;
  float size = text.style.size;
  Line line = measure(string, size);
  while (line.width > text.maxWidth && size > least) {
    size = std::max(least, std::floor(size * text.maxWidth / line.width));
    line = measure(string, size);
  }
  while (line.width > text.maxWidth && !string.isEmpty()) {
    string.erase(string.getSize() - 1);
    line = measure(string + L"…", size);
  }
  return line;
}

const sf::Text& Typesetter::set(const ui::Text& text) {
  const ui::TextStyle& style = text.style;
  const std::tuple key{text.utf8, style.weight, style.size, text.maxWidth};
  auto entry = lines_.find(key);
  if (entry == lines_.end()) entry = lines_.emplace(key, fit(text)).first;
  Line& line = entry->second;

  float left = text.anchor.x;
  if (style.align != ui::Align::Left)
    left -= style.align == ui::Align::Right ? line.width : line.width / 2;
  // SFML puts the baseline one character size below the text's position.
  const auto size = static_cast<float>(line.text.getCharacterSize());
  line.text.setPosition(
      {std::round(left), std::round(text.anchor.y + size * capHeight / 2 - size)});
  line.text.setFillColor({style.colour.red, style.colour.green, style.colour.blue});
  return line.text;
}

void Typesetter::trim() {
  if (lines_.size() > maxLines || sizes_.size() > maxSizes) lines_.clear();
  if (sizes_.size() <= maxSizes) return;
  sizes_.clear();
  loadFonts();
}

}  // namespace tictactoe::window
