// The real window's pixels, against the files in assets/.
#include <SFML/Graphics/Image.hpp>
#include <SFML/System/String.hpp>
#include <cmath>

#include "support/Pixels.h"
#include "support/RealWindow.h"

using namespace support;

namespace {

struct Picture {
  Pixels pixels;
  int width;

  /// Tells whether a stencil shows with its corner here: in its colour where it is solid, and not
  /// where it is clear.
  bool shows(const Stencil& stencil, Pixel corner, Colour colour) const {
    int solid = 0;
    int wrong = 0;
    int i = 0;
    for (const int ink : stencil.ink) {
      const int at = (corner.y + i / stencil.width) * width + corner.x + i % stencil.width;
      const int gap = distance(pixels.at(static_cast<std::size_t>(at)), colour);
      solid += ink > 220 ? 1 : 0;
      wrong += (ink > 220 && gap > 80) || (ink < 10 && gap < 20) ? 1 : 0;
      ++i;
    }
    return wrong * 25 <= solid;
  }

  bool shows(const Sprite& sprite) const {
    const std::map<Art, std::string> files{{Art::Cross, "cross"},
                                           {Art::Ring, "ring"},
                                           {Art::SoundOn, "sound-on"},
                                           {Art::SoundOff, "sound-off"}};
    sf::Image art;
    REQUIRE(art.loadFromFile(ASSETS "/art/" + files.at(sprite.art) + ".png"));
    const auto side = static_cast<std::size_t>(sprite.area.width);
    const std::size_t full = art.getSize().x;
    const auto inkNear = [&](std::size_t x, std::size_t y) {
      return art.getPixelsPtr()[((y * full - y) / side * full + (x * full - x) / side) * 4 + 3];
    };
    Stencil stencil{static_cast<int>(side)};
    for (std::size_t y = 0; y < side; ++y) {
      for (std::size_t x = 0; x < side; ++x) {
        stencil.ink.push_back(
            (inkNear(x, y) + inkNear(x + 1, y) + inkNear(x, y + 1) + inkNear(x + 1, y + 1)) / 4);
      }
    }
    return shows(stencil, {static_cast<int>(sprite.area.x), static_cast<int>(sprite.area.y)},
                 sprite.colour);
  }

  /// Each letter may be a little aside, because the versions of SFML space them differently.
  bool shows(const Text& text) const {
    const TextStyle& style = text.style;
    const auto size = static_cast<unsigned>(style.size);
    const float share = style.align == Align::Left ? 0 : static_cast<float>(style.align) / 2;
    const float left = text.anchor.x - share * realMeasure()(text.utf8, size, style.weight);
    const auto baseline = static_cast<int>(std::lround(text.anchor.y + style.size * 0.36F));
    return std::ranges::all_of(lettersOf(text.utf8, size, style.weight), [&](const Letter& letter) {
      return std::ranges::any_of(std::array{0, -1, 1, -2, 2, -3, 3}, [&](int aside) {
        const int x = static_cast<int>(std::lround(left)) + letter.left + aside;
        return shows(letter.stencil, {x, baseline + letter.top}, style.colour);
      });
    });
  }
};

}  // namespace

TEST_CASE("The window shows the right art and the right letters, before and after a resize") {
  const Scratch scratch;
  Xvfb x;
  Launch launch = inMatch(human, human);
  launch.mute = true;
  RealWindow window(x, {TICTACTOE, "--mute", "2", "1"}, launch);
  window.play({5, 1});
  for (const Pixel size : {x.size(), Pixel{1500, 1000}, Pixel{600, 950}}) {
    CAPTURE(size.x);
    window.resize(size);
    window.twin.wait(2000);
    const auto sprites = window.twin.drawn<Sprite>();
    auto texts = window.twin.drawn<Text>();
    std::erase_if(texts,
                  [](const Text& text) { return text.style.size < 13; });  // too soft to judge
    REQUIRE((sprites.size() >= 4 && texts.size() >= 6));
    Picture picture;
    const auto isShown = [&](const auto& shape) { return picture.shows(shape); };
    REQUIRE(eventually(x, [&] {
      picture = {x.picture(), size.x};
      return std::ranges::all_of(sprites, isShown) && std::ranges::all_of(texts, isShown);
    }));

    // And this eye can tell.
    for (Sprite other : sprites) {
      other.art = other.art == Art::Cross ? Art::Ring : Art::Cross;
      CHECK_FALSE(isShown(other));
    }
    Text other = std::ranges::max(texts, {}, [](const Text& text) { return text.style.size; });
    other.utf8.front() = 'E';
    CHECK_FALSE(isShown(other));
  }
}
