#include "ui/views/Celebration.h"

#include <cmath>
#include <numbers>

#include "ui/views/BoardView.h"

namespace tictactoe::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// From 0 to 1, and the same for the same piece in every frame.
float chance(Random& random) { return static_cast<float>(random.below(1000)) / 1000; }

/// A mark, or every third time a spark.
void drawPiece(Page& page, Side winner, int index, Point at, float strength) {
  const Palette& colours = page.colours();
  if (index % 3 == 2) return page.dot(at, 9, mix(colours.ground, colours.action, strength));
  page.sprite(artOf(winner), Rect::around(at, index % 3 == 0 ? 26 : 16),
              mix(colours.ground, colours.marks[winner], strength));
}

void drawBurst(Page& page, Side winner, Point centre, float radius, float strength) {
  constexpr int pieces = 36;
  for (int i = 0; i < pieces; ++i) {
    const float angle = 2 * pi * static_cast<float>(i) / pieces;
    const float reach = radius * (1 - 0.22F * static_cast<float>(i % 3));
    drawPiece(page, winner, i, centre + Point{std::sin(angle), std::cos(angle)} * reach, strength);
  }
}

}  // namespace

bool isCelebrated(const Match& match) {
  const auto leader = match.score().leader();
  return match.isOver() && leader && match.game().loneHuman() != other(*leader);
}

void drawConfetti(Page& page, Side winner, Time since) {
  const Rect window = page.window();
  Random random(1);
  for (int i = 0; i < 90; ++i) {
    const float flown =
        page.elapsed(since + Time{300 + 700 * chance(random)}, Time{1700 + 600 * chance(random)});
    const float across = window.width * (0.1F + 0.6F * chance(random)) * flown;
    const float up = window.height * (0.45F + 0.55F * chance(random)) * 4 * flown * (1 - flown);
    if (flown == 0 || flown == 1) continue;
    drawPiece(page, winner, i,
              {i % 2 == 0 ? window.x + across : window.right() - across, window.bottom() + 14 - up},
              1);
  }
}

void drawFireworks(Page& page, Side winner, Time since) {
  constexpr Time rocketClimbs{450};
  constexpr Time burstSpreads{1300};
  const Point size = page.size();
  if (page.reducesMotion()) {
    for (const float x : {0.12F, 0.88F}) {
      drawBurst(page, winner, {size.x * x, page.isTall() ? 64.F : 190.F}, page.isTall() ? 46 : 76,
                1);
    }
    return;
  }
  Random random(2);
  for (int rocket = 0; rocket < 8; ++rocket) {
    const float fromEdge = size.x * (0.08F + 0.24F * chance(random));
    const Point top{rocket % 2 == 0 ? fromEdge : size.x - fromEdge,
                    size.y * (0.12F + 0.3F * chance(random))};
    const Time launched = since + Time{380} * rocket;
    const float climbed = page.eased(launched, rocketClimbs);
    const float spread = page.eased(launched + rocketClimbs, burstSpreads);
    const float aged = page.elapsed(launched + rocketClimbs, burstSpreads);
    if (climbed > 0 && climbed < 1) {
      const Point at{top.x, std::lerp(size.y, top.y, climbed)};
      page.stroke(at, at + Point{0, 70 * (1 - climbed)}, 5, page.colours().action);
    } else if (spread > 0 && spread < 1) {
      drawBurst(page, winner, top + Point{0, 50 * aged * aged}, 150 * spread,
                1 - aged * aged * aged);
    }
  }
}

void drawCrown(Page& page, Point head, Time since) {
  const Point base = head - Point{0, 40 * (1 - page.eased(since, Time{600}))};
  constexpr std::array<Point, 7> outline{
      {{-20, 0}, {-26, -24}, {-11, -12}, {0, -30}, {11, -12}, {26, -24}, {20, 0}}};
  for (std::size_t i = 0; i < outline.size(); ++i) {
    page.stroke(base + outline[i], base + outline[(i + 1) % outline.size()], 6,
                page.colours().advice);
  }
}

}  // namespace tictactoe::ui
