#include "window/Typesetter.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <SFML/System/Utf.hpp>
#include <algorithm>
#include <cmath>
#include <iterator>
#include <stdexcept>

#include "window/Assets.h"

namespace tictactoe::window {
namespace {

/// As shares of the size. The font's own space all but vanishes when it is small.
constexpr float wordGap = 0.3F;
constexpr float capHeight = 0.72F;

constexpr float unitsPerPixel = 64;

/// Places for a glyph within one pixel. Whole pixels are sharpest, but too coarse to space small
/// letters evenly.
constexpr float stepsAt(unsigned size) { return size < 13 ? 4 : 1; }

void require(FT_Error error) {
  if (error != 0) throw std::runtime_error("could not load the font");
}

}  // namespace

struct Typesetter::Fonts {
  Fonts() {
    FT_Library opened = nullptr;
    require(FT_Init_FreeType(&opened));
    library.reset(opened);
    for (const auto& [weight, file] : {std::pair{ui::Weight::Medium, assets::mediumFont},
                                       {ui::Weight::Bold, assets::boldFont}}) {
      require(FT_New_Memory_Face(opened, file.data(), std::ssize(file), 0, &faces[weight]));
    }
  }

  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library{nullptr, FT_Done_FreeType};
  std::map<ui::Weight, FT_Face> faces;  // which the library owns
};

Typesetter::Typesetter(Atlas& atlas) : atlas_(atlas), fonts_(std::make_unique<Fonts>()) {}
Typesetter::~Typesetter() = default;

const Typesetter::Glyph& Typesetter::glyph(char32_t character, ui::Weight weight, unsigned size,
                                           unsigned shift) {
  const auto [entry, isNew] = glyphs_.try_emplace({character, weight, size, shift});
  Glyph& glyph = entry->second;
  if (!isNew) return glyph;

  const bool small = stepsAt(size) > 1;
  FT_Face face = fonts_->faces.at(weight);
  FT_Vector offset{std::lround(unitsPerPixel * static_cast<float>(shift) / stepsAt(size)), 0};
  FT_Set_Transform(face, nullptr, &offset);
  require(FT_Set_Pixel_Sizes(face, 0, size));
  require(FT_Load_Char(face, character,
                       FT_LOAD_RENDER | (small ? FT_LOAD_NO_HINTING : FT_LOAD_FORCE_AUTOHINT)));
  const FT_GlyphSlotRec& slot = *face->glyph;
  Stencil stencil{slot.bitmap.width, slot.bitmap.rows};
  std::copy_n(slot.bitmap.buffer, stencil.ink.size(), stencil.ink.begin());
  const ui::Rect place = atlas_.add(stencil);
  glyph.letter = {{static_cast<float>(slot.bitmap_left), static_cast<float>(-slot.bitmap_top),
                   place.width, place.height},
                  {place.x, place.y}};
  const float gap = std::round(static_cast<float>(size) * wordGap * stepsAt(size)) / stepsAt(size);
  glyph.advance = character == ' ' ? gap : static_cast<float>(slot.advance.x) / unitsPerPixel;
  return glyph;
}

std::vector<Letter> Typesetter::set(const ui::Text& text) {
  const ui::TextStyle& style = text.style;
  std::u32string string;
  sf::Utf8::toUtf32(text.utf8.begin(), text.utf8.end(), std::back_inserter(string));
  const auto size = std::max(1U, static_cast<unsigned>(style.size));
  const auto width = [&] {
    float sum = 0;
    for (const char32_t character : string) sum += glyph(character, style.weight, size).advance;
    return sum;
  };

  float left = text.anchor.x;
  if (style.align == ui::Align::Centre) left -= width() / 2;
  if (style.align == ui::Align::Right) left -= width();
  ui::Point pen{std::round(left),
                std::round(text.anchor.y + static_cast<float>(size) * capHeight / 2)};
  std::vector<Letter> letters;
  for (const char32_t character : string) {
    const float steps = std::round(pen.x * stepsAt(size));
    const float pixel = std::floor(steps / stepsAt(size));
    const auto& [letter, advance] =
        glyph(character, style.weight, size, static_cast<unsigned>(steps - pixel * stepsAt(size)));
    Letter& placed = letters.emplace_back(letter);
    placed.area.x += pixel;
    placed.area.y += pen.y;
    pen.x += advance;
  }
  return letters;
}

}  // namespace tictactoe::window
