// One sheet that holds every sprite and glyph in use, so that a frame needs a single texture.
#pragma once

#include <cstdint>
#include <vector>

#include "tictactoe/ui/Geometry.h"

namespace tictactoe::window {

/// How much of each pixel of a picture is inked, row by row.
struct Stencil {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint8_t> ink = std::vector<std::uint8_t>(width * height);
};

class Atlas {
 public:
  /// The clear pixels around every stencil, which keep a turned edge smooth.
  static constexpr std::size_t margin = 1;

  explicit Atlas(std::size_t width = 0) : sheet_{width} {}

  /// Gives the stencil's place on the sheet, which grows downwards to make room.
  /// Throws `std::length_error` for one that is wider than the sheet.
  ui::Rect add(const Stencil& stencil);
  const Stencil& sheet() const { return sheet_; }

  struct Rows {
    std::size_t from = 0;
    std::size_t to = 0;
  };
  /// The rows that have changed since the last call.
  Rows takeChanges();

 private:
  /// A band of the sheet that fills from the left with stencils of about one height.
  struct Shelf {
    std::size_t top = 0;
    std::size_t height = 0;
    std::size_t filled = 0;
  };

  Shelf& shelfFor(std::size_t width, std::size_t height);

  Stencil sheet_;
  std::vector<Shelf> shelves_;
  Rows changed_;
};

}  // namespace tictactoe::window
