// Sets lines of text at their real size. It asks FreeType for the glyphs, because
// sf::Font needs OpenGL and keeps a texture for each size for good.
#pragma once

#include <map>
#include <memory>

#include "tictactoe/ui/Frame.h"
#include "window/Atlas.h"

namespace tictactoe::window {

/// A glyph's place in the window, and its corner on the atlas.
struct Letter {
  ui::Rect area;
  ui::Point source;
};

class Typesetter {
 public:
  explicit Typesetter(Atlas& atlas);
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  std::vector<Letter> set(const ui::Text& text);
  /// Call when the atlas has been emptied.
  void forget() { glyphs_.clear(); }

 private:
  struct Fonts;
  struct Glyph {
    Letter letter;  // from the pen on the baseline
    float advance = 0;
  };

  /// `shift` moves it right by steps of less than a pixel.
  const Glyph& glyph(char32_t character, ui::Weight weight, unsigned size, unsigned shift = 0);

  Atlas& atlas_;
  std::unique_ptr<Fonts> fonts_;
  std::map<std::tuple<char32_t, ui::Weight, unsigned, unsigned>, Glyph> glyphs_;
};

}  // namespace tictactoe::window
