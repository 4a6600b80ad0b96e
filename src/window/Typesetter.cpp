#include "tictactoe/window/Typesetter.h"

#include <cmath>

namespace tictactoe::window {
namespace {

constexpr std::size_t maxSizes = 24;
constexpr std::size_t maxLines = 160;

/// A line that is too wide shrinks to this share of its size before it is cut short.
constexpr float leastShrink = 0.6F;

/// Words are set one by one, because the font's own space all but vanishes at small sizes.
constexpr float wordGap = 0.3F;

/// Manrope's capitals, as a share of the size.
constexpr float capHeight = 0.72F;

}  // namespace

void Typesetter::loadFonts() {
  fonts_.clear();
  sfml::load(fonts_[ui::Weight::Medium], assets::mediumFont);
  sfml::load(fonts_[ui::Weight::Bold], assets::boldFont);
}

Typesetter::Line Typesetter::set(const sf::String& string, ui::Weight weight, float size) {
  const unsigned pixels = std::max(1U, static_cast<unsigned>(size));
  sizes_.emplace(weight, pixels);
  Line line{{}, 0, static_cast<float>(pixels)};
  for (std::size_t from = 0; from < string.getSize();) {
    const std::size_t to = std::min(string.find(" ", from), string.getSize());
    if (from > 0) line.width += std::round(size * wordGap);
    sf::Text& word = line.words.emplace_back(
        sfml::makeText(fonts_.at(weight), string.substring(from, to - from), pixels));
    word.setPosition({line.width, 0});
    line.width += std::round(sfml::widthOf(word));
    from = to + 1;
  }
  return line;
}

Typesetter::Line Typesetter::fit(const ui::Text& text) {
  sf::String string = sf::String::fromUtf8(text.utf8.begin(), text.utf8.end());
  const float least = text.style.size * leastShrink;
  float size = text.style.size;
  Line line = set(string, text.style.weight, size);
  while (line.width > text.maxWidth && size > least) {
    // In coarse steps, because each size costs a page of glyphs.
    size = std::max(least, std::floor(size * 0.9F));
    line = set(string, text.style.weight, size);
  }
  while (line.width > text.maxWidth && !string.isEmpty()) {
    string.erase(string.getSize() - 1);
    line = set(string + L"…", text.style.weight, size);
  }
  return line;
}

void Typesetter::draw(sf::RenderTarget& target, const ui::Text& text) {
  const ui::TextStyle& style = text.style;
  const std::tuple key{text.utf8, style.weight, style.size, text.maxWidth};
  auto entry = lines_.find(key);
  if (entry == lines_.end()) entry = lines_.emplace(key, fit(text)).first;
  Line& line = entry->second;

  float left = text.anchor.x;
  if (style.align != ui::Align::Left) {
    left -= style.align == ui::Align::Right ? line.width : line.width / 2;
  }
  // SFML puts the baseline one character size below a text's position.
  const float top = text.anchor.y + line.size * capHeight / 2 - line.size;
  sf::Transform place;
  place.translate({std::round(left), std::round(top)});
  for (sf::Text& word : line.words) {
    word.setFillColor({style.colour.red, style.colour.green, style.colour.blue});
    target.draw(word, place);
  }
}

void Typesetter::trim() {
  if (lines_.size() > maxLines || sizes_.size() > maxSizes) lines_.clear();
  if (sizes_.size() <= maxSizes) return;
  sizes_.clear();
  loadFonts();
}

}  // namespace tictactoe::window
