// Sets lines of text at their real size on whole pixels, and keeps them for the next frame.
#pragma once

#include <map>
#include <set>

#include "tictactoe/window/Sfml.h"

namespace tictactoe::window {

class Typesetter {
 public:
  Typesetter() { loadFonts(); }

  void draw(sf::RenderTarget& target, const ui::Text& text);
  /// Call between frames. A font keeps the glyphs of every size for good, so it is reloaded once
  /// resizing has left too many.
  void trim();

 private:
  struct Line {
    std::vector<sf::Text> words;
    float width = 0;
    float size = 0;
  };

  void loadFonts();
  Line set(const sf::String& string, ui::Weight weight, float size);
  Line fit(const ui::Text& text);

  std::map<ui::Weight, sf::Font> fonts_;
  std::set<std::pair<ui::Weight, unsigned>> sizes_;
  std::map<std::tuple<std::string, ui::Weight, float, float>, Line> lines_;
};

}  // namespace tictactoe::window
