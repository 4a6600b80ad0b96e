// Sets lines as sf::Text, word by word, because the font's own space all but vanishes when small.
#pragma once

#include <set>

#include "window/Sfml.h"

namespace tictactoe::window {

inline sf::String fromUtf8(std::string_view s) { return sf::String::fromUtf8(s.begin(), s.end()); }

class Typesetter {
 public:
  /// Gives the line's width. `place` gets each word, at its distance from the line's start.
  float set(std::string_view utf8, unsigned size, ui::Weight weight,
            const std::function<void(sf::Text&)>& place = {});

 private:
  struct Word {
    sf::Text text;
    float width;
  };
  Word& word(std::string_view utf8, unsigned size, ui::Weight weight);

  std::map<ui::Weight, sf::Font> fonts_;
  std::set<std::pair<ui::Weight, unsigned>> sizes_;
  std::map<std::tuple<unsigned, ui::Weight, std::string>, Word> words_;
};

}  // namespace tictactoe::window
