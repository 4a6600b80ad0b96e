#include "window/Typesetter.h"

#include <cmath>

namespace tictactoe::window {

Typesetter::Word& Typesetter::word(std::string_view utf8, unsigned size, ui::Weight weight) {
  const std::tuple key{size, weight, std::string(utf8)};
  if (const auto known = words_.find(key); known != words_.end()) return known->second;
  // A font keeps the glyphs of every size for good, so now and then the fonts go too.
  if (words_.size() > 2000 || sizes_.size() > 32) *this = {};
  if (!fonts_.contains(weight) && !sfml::load(fonts_[weight], assets::fileOf(weight))) {
    throw std::runtime_error("unreadable font");
  }
  sizes_.emplace(weight, size);
  const sf::Text text = sfml::textOf(fonts_[weight], fromUtf8(utf8), size);
  return words_.emplace(key, Word{text, text.findCharacterPos(SIZE_MAX).x}).first->second;
}

float Typesetter::set(std::string_view utf8, unsigned size, ui::Weight weight,
                      const std::function<void(sf::Text&)>& place) {
  // Whole pixels are too coarse to space small letters evenly, so those are set at twice the size.
  const unsigned zoom = size < 13 ? 2 : 1;
  const float scale = 1 / static_cast<float>(zoom);
  const float gap = std::round(0.3F * static_cast<float>(size * zoom)) * scale;
  float pen = 0;
  for (std::size_t from = 0; from <= utf8.size();) {
    const std::size_t to = std::min(utf8.find(' ', from), utf8.size());
    auto& [text, width] = word(utf8.substr(from, to - from), std::max(1U, size * zoom), weight);
    text.setPosition({std::round(pen / scale) * scale, 0});
    text.setScale({scale, scale});
    if (place) place(text);
    pen += width * scale + gap;
    from = to + 1;
  }
  return pen - gap;
}

}  // namespace tictactoe::window
