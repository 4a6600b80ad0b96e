// The sheet that a screen lays itself out on. Screens work in design units, which the page scales
// to the window without stretching. One pass yields both what is drawn and what can be hit.
#pragma once

#include "tictactoe/library/SavedState.h"
#include "tictactoe/ui/Frame.h"
#include "ui/toolkit/Command.h"

namespace tictactoe::ui {

struct Control {
  enum class Kind : std::uint8_t { Button, Choice, Field, Square, Corner };

  Kind kind = Kind::Button;
  Command command;
  Rect area;
  bool enabled = true;
  bool chosen = false;
};

/// Where the user's attention is.
struct Attention {
  std::optional<Point> pointer;  // forgotten at a key press, until it moves again

  std::optional<Command> pressed;
  std::optional<Command> focus;
  bool keyboard = false;  // the focus shows only once a key has been pressed
};

class Page {
 public:
  static constexpr Point wideSize{960, 680};
  static constexpr Point tallSize{560, 870};

  struct Touch {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
  };

  Page(WindowSize window, Time now, bool reducedMotion, const Attention& attention);

  bool isTall() const { return tall_; }
  Point size() const { return tall_ ? tallSize : wideSize; }
  /// The whole window, which reaches beyond `size()` in one direction.
  Rect window() const;
  const Attention& attention() const { return attention_; }

  /// From 0 to 1 over `span`, at a steady rate or easing out. Asks for frames until it gets there.
  float elapsed(Time since, Time span);
  float eased(Time since, Time span);
  /// Fades all that follows towards the ground.
  void setOpacity(float opacity) { opacity_ = opacity; }

  void box(Rect area, float radius, Colour colour, float border = 0);
  void stroke(Point from, Point to, float width, Colour colour);
  void sprite(Art art, Rect area, Colour colour, float drawn = 1);
  void text(std::string utf8, Point anchor, TextStyle style, float maxWidth = 0);
  Touch add(Control control);

  /// In pixels, in the order that Tab visits them.
  const std::vector<Control>& controls() const { return controls_; }
  const Control* controlAt(Point pixel) const;
  const Control* find(Command command) const;

  Scene scene;
  bool animating = false;
  /// Where the focus starts: the primary action, or the board's cursor.
  Command home;

 private:
  Point toPixels(Point point) const { return origin_ + point * scale_; }
  Rect toPixels(Rect area) const;
  Colour faded(Colour colour) const { return mix(theme::ground, colour, opacity_); }

  Time now_;
  bool reducedMotion_;
  Attention attention_;
  bool tall_;
  float scale_;
  Point origin_;
  float opacity_ = 1;
  std::vector<Control> controls_;
};

}  // namespace tictactoe::ui
