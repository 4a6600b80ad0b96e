#include "support/Font.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <bit>
#include <cmath>
#include <map>
#include <stdexcept>
#include <tuple>

namespace support {
namespace {

using tictactoe::ui::Weight;

class Fonts {
 public:
  Fonts() {
    if (FT_Init_FreeType(&library_) != 0 ||
        FT_New_Face(library_, ASSETS "/font/Manrope-Medium.ttf", 0, &medium_) != 0 ||
        FT_New_Face(library_, ASSETS "/font/Manrope-Bold.ttf", 0, &bold_) != 0) {
      throw std::runtime_error("could not load the font");
    }
  }
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts() { FT_Done_FreeType(library_); }

  const FT_GlyphSlotRec& glyph(char32_t character, unsigned size, Weight weight) {
    FT_Face face = weight == Weight::Bold ? bold_ : medium_;
    FT_Set_Pixel_Sizes(face, 0, size);
    FT_Load_Char(face, character, FT_LOAD_FORCE_AUTOHINT | FT_LOAD_RENDER);
    return *face->glyph;
  }

  float advance(char32_t character, unsigned size, Weight weight) {
    const auto [entry, isNew] = advances_.try_emplace({character, size, weight});
    if (isNew) entry->second = static_cast<float>(glyph(character, size, weight).advance.x) / 64;
    return entry->second;
  }

 private:
  FT_Library library_ = nullptr;
  FT_Face medium_ = nullptr;
  FT_Face bold_ = nullptr;
  std::map<std::tuple<char32_t, unsigned, Weight>, float> advances_;
};

Fonts& fonts() {
  static Fonts loaded;
  return loaded;
}

char32_t takeCharacter(std::string_view& utf8) {
  const auto first = static_cast<unsigned char>(utf8.front());
  const int ones = std::countl_one(first);
  const std::string_view bytes = utf8.substr(0, static_cast<std::size_t>(std::max(1, ones)));
  utf8.remove_prefix(bytes.size());
  char32_t character = first & (0xFFU >> ones);
  for (const char next : bytes.substr(1)) {
    character = character << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  }
  return character;
}

// The gap between words, and the doubling of small text, are the window's Typesetter's.
float widthOf(std::string_view utf8, unsigned pixelSize, Weight weight) {
  const unsigned zoom = pixelSize < 13 ? 2 : 1;
  const unsigned size = pixelSize * zoom;
  float width = 0;
  while (!utf8.empty()) {
    const char32_t character = takeCharacter(utf8);
    width += character == ' ' ? std::round(static_cast<float>(size) * 0.3F)
                              : fonts().advance(character, size, weight);
  }
  return width / static_cast<float>(zoom);
}

}  // namespace

tictactoe::ui::Measure realMeasure() { return widthOf; }

std::vector<Letter> lettersOf(std::string_view utf8, unsigned size, Weight weight) {
  std::vector<Letter> letters;
  for (std::string_view rest = utf8; !rest.empty();) {
    const auto pen =
        static_cast<int>(widthOf(utf8.substr(0, utf8.size() - rest.size()), size, weight));
    const FT_GlyphSlotRec& glyph = fonts().glyph(takeCharacter(rest), size, weight);
    const FT_Bitmap& bitmap = glyph.bitmap;
    letters.push_back({pen + glyph.bitmap_left,
                       -glyph.bitmap_top,
                       {static_cast<int>(bitmap.width),
                        {bitmap.buffer, bitmap.buffer + std::size_t{bitmap.width} * bitmap.rows}}});
  }
  return letters;
}

}  // namespace support
