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
  Colour neutral;  // between those two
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
                                     .bad{0xff, 0x6b, 0x81},
                                     .neutral{0xa2, 0xab, 0xce}};

inline constexpr Palette lightPalette{.ground{0xd8, 0xde, 0xee},
                                      .tile{0xff, 0xff, 0xff},
                                      .litTile{0xc4, 0xd2, 0xfa},
                                      .inPlayTile{0xff, 0xff, 0xff},
                                      .text{0x14, 0x18, 0x2b},
                                      .quiet{0x4a, 0x53, 0x78},
                                      .marks{{{{0xa8, 0x30, 0x04}, {0x04, 0x60, 0x7c}}}},
                                      .action{0xff, 0xc4, 0x38},
                                      .onAction{0x14, 0x18, 0x2b},
                                      .advice{0x80, 0x54, 0x00},
                                      .good{0x0a, 0x6a, 0x40},
                                      .bad{0xb8, 0x18, 0x3c},
                                      .neutral{0xb4, 0xbc, 0xd4}};

}  // namespace tictactoe::ui
