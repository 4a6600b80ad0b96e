#include "ui/views/RecordCard.h"

#include <fmt/core.h>

#include "ui/toolkit/Widgets.h"

namespace tictactoe::ui {
namespace {

/// A level that has been beaten is green, and bold as well.
void drawTally(Page& page, Rect cell, const library::Tally& tally) {
  const Palette& colours = page.colours();
  const bool beaten = tally.wins > 0;
  page.box(cell, 8,
           mix(colours.tile, beaten ? colours.good : colours.litTile, beaten ? 0.25F : 0.6F));
  if (tally == library::Tally{}) return page.line("–", cell.centre(), {14, colours.quiet});
  paragraph(page, fmt::format("{} · {} · {}", tally.wins, tally.ties, tally.losses),
            {cell.x + 4, cell.y, cell.width - 8, cell.height},
            {14, {}, beaten ? Weight::Bold : Weight::Medium}, Placement::Middle);
}

void drawTable(Page& page, Rect area, const library::Record& record) {
  constexpr float headingHeight = 26;
  constexpr auto boards = valuesOf<Variant>();
  constexpr auto levels = valuesOf<Level>();
  const float namesWidth = page.isTall() ? 88 : 134;
  const float gap = page.isTall() ? 4 : 8;
  const float pitch = (area.height - headingHeight + 4) / boards.size();
  const auto cellOf = [&](Rect row, Level level) {
    return row.column(static_cast<unsigned>(level), levels.size(), gap);
  };
  Rect row{area.x + namesWidth, area.y, area.width - namesWidth, headingHeight - 4};
  for (const Level level : levels) {
    page.line(labelOf(level), cellOf(row, level).centre(), {14, page.colours().quiet});
  }
  row = {row.x, area.y + headingHeight, row.width, pitch - 4};
  for (const Variant variant : boards) {
    page.line(labelOf(variant), {area.x, row.centre().y}, {16, {}, Weight::Medium, Align::Left});
    for (const Level level : levels) drawTally(page, cellOf(row, level), record[variant][level]);
    row.y += pitch;
  }
}

}  // namespace

float RecordCard::heightOn(const Page& page) { return page.isTall() ? 298 : 176; }

void RecordCard::layOut(Page& page, Rect area) {
  const bool tall = page.isTall();
  const Rect inside{area.x + (tall ? 14.F : 22.F), area.y + 12, area.width - (tall ? 28.F : 38.F),
                    area.height - 26};
  const Rect reset = tall ? Rect{inside.right() - 104, inside.bottom() - 38, 104, 38}
                          : Rect{inside.right() - 104, inside.bottom() - 40, 104, 40};
  const Rect table = tall ? Rect{inside.x, inside.y, inside.width, inside.height - 48}
                          : Rect{inside.x, inside.y, inside.width - 120, inside.height};
  page.box(area, cardRadius, page.colours().tile);
  if (asking_) return layOutQuestion(page, inside, reset);

  const library::Record record = library_.record();
  drawTable(page, table, record);
  page.line("Won · tied · lost", {inside.x, tall ? reset.centre().y : inside.y + 11},
            {14, page.colours().quiet, Weight::Medium, Align::Left});
  button(page, reset,
         {{"reset"},
          "Reset",
          [this] { asking_ = true; },
          record == library::Record{} ? Button::Look::Disabled : Button::Look::Raised});
}

// The safe answer lies where Reset was, so that a double-click loses nothing.
void RecordCard::layOutQuestion(Page& page, Rect words, Rect resetButton) {
  const Handler keep = [this] { asking_ = false; };
  page.line("Reset your record?", {words.x, words.y + 26}, {24, {}, Weight::Bold, Align::Left});
  paragraph(page, "Every count goes back to 0, and this cannot be undone. Your games stay.",
            {words.x, words.y + 52, words.width, 52},
            {16, page.colours().quiet, Weight::Medium, Align::Left});
  button(page, {resetButton.x - 150, resetButton.y, 140, resetButton.height},
         {{"really reset"},
          "Yes, reset it",
          [this] {
            library_.resetRecord();
            asking_ = false;
          },
          Button::Look::Raised});
  button(page, resetButton, {{"keep record"}, "Keep it", keep, Button::Look::Primary});
  page.onKey(Key::Escape, keep);
}

}  // namespace tictactoe::ui
