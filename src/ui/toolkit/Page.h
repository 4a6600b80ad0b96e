// The sheet that a screen lays itself out on. Screens work in design units, which the page scales
// to the window without stretching. One pass yields what is drawn, what can be hit and what each
// key does.
#pragma once

#include "tictactoe/library/Preferences.h"
#include "tictactoe/ui/Frame.h"
#include "ui/toolkit/Control.h"
#include "ui/toolkit/Palette.h"

namespace tictactoe::ui {

/// How words look, in design units. With no colour they take the palette's for text.
struct Lettering {
  float size = 16;
  std::optional<Colour> colour{};
  Weight weight = Weight::Medium;
  Align align = Align::Centre;
};

class Page {
 public:
  static constexpr Point wideSize{960, 680};
  static constexpr Point tallSize{560, 870};

  struct Surface {
    library::WindowSize window;
    Measure measure;
    Palette colours = darkPalette;
    bool reducedMotion = false;
  };

  struct Touch {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
  };

  /// Tells whether it used the key.
  using KeyHandler = std::function<bool(const KeyPressed&)>;

  Page(Surface surface, Time now, const Pointing& pointing);

  bool isTall() const { return tall_; }
  Point size() const { return tall_ ? tallSize : wideSize; }
  /// The whole window, which reaches beyond `size()` in one direction.
  Rect window() const;
  Point toDesign(Point pixel) const { return (pixel - origin_) * (1 / scale_); }
  const Palette& colours() const { return surface_.colours; }
  const Pointing& pointing() const { return pointing_; }

  Time now() const { return now_; }
  bool reducesMotion() const { return surface_.reducedMotion; }
  /// From 0 to 1 over `span`, at a steady rate or easing out. Asks for frames until it gets there.
  float elapsed(Time since, Time span);
  float eased(Time since, Time span);

  /// How strongly all that follows stands out from the ground.
  float opacity = 1;
  /// Confines all that follows to an area, until it is called with none.
  void clip(std::optional<Rect> area);
  void box(Rect area, float radius, Colour colour, float border = 0);
  void dot(Point centre, float size, Colour colour) {
    box(Rect::around(centre, size), size, colour);
  }
  void stroke(Point from, Point to, float width, Colour colour);
  void sprite(Art art, Rect area, Colour colour, float drawn = 1);
  /// One line as it is, level with `anchor`. Words.h fits and wraps.
  void line(std::string utf8, Point anchor, const Lettering& lettering);
  float widthOf(std::string_view utf8, const Lettering& lettering) const;
  /// The size at which letters really show, which in a small window is more than was asked for.
  float shownSize(float size) const { return static_cast<float>(pixelSize(size)) / scale_; }

  Touch add(Control control);
  /// In pixels, in the order that Tab visits them.
  const std::vector<Control>& controls() const { return controls_; }
  const Control* controlAt(Point pixel) const;
  const Control* find(ControlId id) const;

  /// A screen's own keys come before the arrows, Enter and Space, and after a text field.
  void onKey(KeyHandler handler) { keys_.push_back(std::move(handler)); }
  /// Of these, only keys that step through something repeat while they are held.
  void onKey(Key key, Handler handler);
  void onKey(char letter, Handler handler);
  void onControlKey(char letter, Handler handler);
  bool handle(const KeyPressed& key) const;

  std::function<void(float notches)> onScroll;
  Scene scene;
  bool animating = false;
  /// Where the focus starts: the primary action, or the board's cursor.
  ControlId firstFocus;

 private:
  Point toPixels(Point point) const { return origin_ + point * scale_; }
  Rect toPixels(Rect area) const;
  unsigned pixelSize(float size) const;
  Colour faded(Colour colour) const { return mix(colours().ground, colour, opacity); }

  Surface surface_;
  Time now_;
  Pointing pointing_;
  bool tall_;
  float scale_;
  Point origin_;
  std::optional<Rect> clip_;
  std::vector<Control> controls_;
  std::vector<KeyHandler> keys_;
};

}  // namespace tictactoe::ui
