#include "ui/toolkit/Words.h"

#include <algorithm>

#include "tictactoe/game/Names.h"

namespace tictactoe::ui {
namespace {

/// Few and coarse, because the window keeps a texture for each size that it is asked to measure.
constexpr std::array shrinkSteps{1.F, 0.875F, 0.75F, 0.625F};
constexpr float lineSpacing = 1.4F;

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// The first of the steps at which `fits` holds, or else the last.
template <class Test>
Lettering shrunkUntil(Lettering lettering, Test fits) {
  const float full = lettering.size;
  for (const float step : shrinkSteps) {
    lettering.size = full * step;
    if (fits(lettering)) break;
  }
  return lettering;
}

}  // namespace

std::size_t characterBefore(std::string_view utf8, std::size_t offset) {
  while (offset > 0 && continuesCharacter(utf8[--offset])) continue;
  return offset;
}

std::size_t characterAfter(std::string_view utf8, std::size_t offset) {
  while (++offset < utf8.size() && continuesCharacter(utf8[offset])) continue;
  return std::min(offset, utf8.size());
}

void label(Page& page, std::string text, Point anchor, Lettering lettering, float maxWidth) {
  const auto fits = [&](const Lettering& tried) { return page.widthOf(text, tried) <= maxWidth; };
  lettering = shrunkUntil(lettering, fits);
  for (std::size_t kept = text.size(); kept > 0 && !fits(lettering);) {
    kept = characterBefore(text, kept);
    text = text.substr(0, kept) + "…";
  }
  page.line(std::move(text), anchor, lettering);
}

std::vector<std::string> wrap(const Page& page, std::string_view text, const Lettering& lettering,
                              float maxWidth) {
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    const std::string_view word =
        text.substr(0, std::min(text.find_first_of(" -\n"), text.size()) + 1);
    text.remove_prefix(word.size());
    const std::string longer = lines.back() + std::string(word);
    if (lines.back().empty() || page.widthOf(trimmed(longer), lettering) <= maxWidth) {
      lines.back() = longer;
    } else {
      lines.emplace_back(word);
    }
    if (word.back() == '\n') lines.emplace_back();
  }
  for (std::string& line : lines) line = std::string(trimmed(line));
  return lines;
}

float paragraph(Page& page, std::string_view text, Rect area, Lettering lettering,
                Placement placement) {
  std::vector<std::string> lines;
  float pitch = 0;
  const auto height = [&] { return pitch * static_cast<float>(lines.size()); };
  lettering = shrunkUntil(lettering, [&](const Lettering& tried) {
    lines = wrap(page, text, tried, area.width);
    pitch = page.shownSize(tried.size) * lineSpacing;
    return height() <= area.height;
  });
  // Centred lines look best at about one length.
  for (float width = area.width * 0.9F; lettering.align == Align::Centre && lines.size() == 2;
       width *= 0.9F) {
    auto narrower = wrap(page, text, lettering, width);
    if (narrower.size() > 2 || width < area.width / 2) break;
    lines = std::move(narrower);
  }
  // What still has no room joins the last line, where it is cut short.
  for (; lines.size() > 1 && height() > area.height; lines.pop_back()) {
    lines[lines.size() - 2] += ' ' + lines.back();
  }

  Point at{area.centre().x, area.y + pitch / 2};
  if (lettering.align == Align::Left) at.x = area.x;
  if (lettering.align == Align::Right) at.x = area.right();
  if (placement == Placement::Middle) at.y += (area.height - height()) / 2;
  for (const std::string& line : lines) {
    label(page, line, at, lettering, area.width);
    at.y += pitch;
  }
  return height();
}

}  // namespace tictactoe::ui
