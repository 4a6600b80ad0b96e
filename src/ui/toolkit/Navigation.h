// Where Tab and the arrow keys lead.
#pragma once

#include "ui/toolkit/Page.h"

namespace tictactoe::ui {

enum class Order : std::uint8_t { Next, Previous };

const Control* tabFrom(const Page& page, const Control& from, Order order);

/// The nearest control in an arrow's direction, or null.
const Control* arrowFrom(const Page& page, const Control& from, Key arrow);

}  // namespace tictactoe::ui
