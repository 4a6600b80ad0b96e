// Scenes as pixels, with no window.
#include "support/Catch.h"
#include "support/Pixels.h"
#include "support/Tester.h"
#include "window/Painter.h"
#include "window/Preview.h"

using namespace support;

namespace {

constexpr WindowSize canvas{200, 100};

Pixels pixelsOf(const Scene& scene) {
  return window::previewOf(window::Painter().paint(scene, canvas));
}

Text lineOf(std::string words, float size = 20) { return {std::move(words), {100, 50}, {size}}; }

}  // namespace

TEST_CASE("A box fills its area but for its corners, and hides what was drawn before it") {
  const Box square{{20, 20, 160, 60}, 0, 0, theme::tile};
  constexpr int area = 160 * 60;
  Box rounded = square;
  rounded.radius = 10;
  CHECK(countOf(pixelsOf({square}), theme::tile) == area);
  CHECK(countOf(pixelsOf({rounded}), theme::tile) < area);
  CHECK(countOf(pixelsOf({rounded}), theme::tile) > area - 200);
  CHECK(pixelsOf({lineOf("Hidden"), rounded}) == pixelsOf({rounded}));
  CHECK(pixelsOf({rounded, lineOf("Shown")}) != pixelsOf({rounded}));
}

TEST_CASE("The atlas stays bounded under endless new letters") {
  window::Painter painter;
  for (int size = 10; size < 90; ++size) {
    const Scene scene{lineOf("MW", static_cast<float>(size)),
                      lineOf("QG@", static_cast<float>(size)),
                      lineOf("&%O", static_cast<float>(size))};
    const window::Mesh& mesh = painter.paint(scene, canvas);
    REQUIRE(mesh.atlas.sheet().height <= 3 * mesh.atlas.sheet().width);
    REQUIRE(window::previewOf(mesh) == pixelsOf(scene));
  }
}

TEST_CASE("What was painted before, at any size, leaves no trace in a frame") {
  Launch launch = atMenu();
  launch.plan.setup.simulations = 100;
  Tester t(launch);
  Random random(1);
  window::Painter painter;
  for (int step = 1; step <= 1500; ++step) {
    if (step % 50 == 0) t.send(Resized{1 + random.below(900), 1 + random.below(900)});
    clickAControl(t, random);
    t.wait(random.below(400));
    const window::Mesh& mesh = painter.paint(t.frame.scene, t.app.windowSize());
    if (step % 50 != 49) continue;
    CAPTURE(step);
    REQUIRE(differences(window::previewOf(mesh),
                        window::previewOf(window::Painter().paint(t.frame.scene, mesh.size))) == 0);
  }
}
