// The two sets of colours. Screens name a colour by its job, so either set can be swapped in.
#pragma once

#include "tictactoe/rules/Types.h"
#include "tictactoe/ui/Colour.h"

namespace tictactoe::ui {

struct Palette {
  Colour ground;
  Colour tile;
  Colour litTile;
  Colour inPlayTile;  // in the one small board that takes the next move
  Colour text;
  Colour quiet;  // lesser text
  PerSide<Colour> marks;
  Colour action;    // fills the primary button
  Colour onAction;  // and letters it
  Colour advice;    // outlines the square that the coach suggests
  Colour good;
  Colour bad;
};

inline constexpr Palette darkPalette{.ground{0x14, 0x18, 0x2b},
                                     .tile{0x22, 0x28, 0x42},
                                     .litTile{0x30, 0x38, 0x5c},
                                     .inPlayTile{0x29, 0x30, 0x4f},
                                     .text{0xf2, 0xf4, 0xfb},
                                     .quiet{0xa2, 0xab, 0xce},
                                     .marks{{{{0xff, 0x8a, 0x5c}, {0x4f, 0xd1, 0xe8}}}},
                                     .action{0xff, 0xd1, 0x66},
                                     .onAction{0x14, 0x18, 0x2b},
                                     .advice{0xff, 0xd1, 0x66},
                                     .good{0x5f, 0xd3, 0x9a},
                                     .bad{0xff, 0x6b, 0x81}};

inline constexpr Palette lightPalette{.ground{0xe8, 0xeb, 0xf5},
                                      .tile{0xff, 0xff, 0xff},
                                      .litTile{0xd2, 0xda, 0xf5},
                                      .inPlayTile{0xff, 0xff, 0xff},
                                      .text{0x14, 0x18, 0x2b},
                                      .quiet{0x4a, 0x53, 0x78},
                                      .marks{{{{0xb8, 0x38, 0x08}, {0x04, 0x66, 0x84}}}},
                                      .action{0xff, 0xc4, 0x38},
                                      .onAction{0x14, 0x18, 0x2b},
                                      .advice{0x8c, 0x5e, 0x00},
                                      .good{0x0c, 0x73, 0x46},
                                      .bad{0xc0, 0x1c, 0x40}};

}  // namespace tictactoe::ui
