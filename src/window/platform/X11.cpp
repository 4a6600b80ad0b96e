// The desktop on X11, through a connection of its own, because SFML drops much of what X says.
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <clocale>
#include <map>

#include "window/Desktop.h"

// Last, because they define macros with names such as None and Status.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/extensions/Xrandr.h>

namespace tictactoe::window {
namespace {

using Code = sf::Keyboard::Key;

/// SFML's own codes miss letters that are not Latin and digits that need Shift, and from 2.6 a key
/// goes dead once it has followed an accent.
Code codeOf(const XKeyEvent& event) {
  static const std::map<KeySym, Code> named{
      {XK_Left, Code::Left},      {XK_Right, Code::Right},
      {XK_Up, Code::Up},          {XK_Down, Code::Down},
      {XK_Home, Code::Home},      {XK_End, Code::End},
      {XK_Prior, Code::PageUp},   {XK_Next, Code::PageDown},
      {XK_Tab, Code::Tab},        {XK_Return, Code::Enter},
      {XK_KP_Enter, Code::Enter}, {XK_space, Code::Space},
      {XK_Escape, Code::Escape},  {XK_BackSpace, Code::Backspace},
      {XK_Delete, Code::Delete},  {XK_F1, Code::F1},
      {XK_F11, Code::F11}};
  const auto symbolOn = [&](std::size_t key, unsigned modifiers = 0) {
    KeySym symbol = NoSymbol;
    const unsigned state = XkbBuildCoreState(modifiers, XkbGroupForCoreState(event.state));
    XkbLookupKeySym(event.display, static_cast<KeyCode>(key), state, nullptr, &symbol);
    return symbol;
  };
  // A layout with no Latin letter in the place of S borrows the American ones, by X's key codes.
  constexpr std::string_view american =
      "..........1234567890....qwertyuiop....asdfghjkl.....zxcvbnm";
  const bool borrows = symbolOn(american.find('s')) > XK_z && event.keycode < american.size();
  const KeySym plain = symbolOn(event.keycode);
  if (named.contains(plain)) return named.at(plain);
  for (const KeySym symbol :
       {plain, symbolOn(event.keycode, ShiftMask), symbolOn(event.keycode, Mod2Mask),
        static_cast<KeySym>(borrows ? american[event.keycode] : 0)}) {
    for (const auto& [first, last, code] : {std::tuple<KeySym, KeySym, Code>{XK_a, XK_z, Code::A},
                                            {XK_0, XK_9, Code::Num0},
                                            {XK_KP_0, XK_KP_9, Code::Numpad0}}) {
      if (symbol >= first && symbol <= last)
        return Code(static_cast<KeySym>(code) + symbol - first);
    }
  }
  return Code::Unknown;
}

/// Xlib ends the program if SFML is refused a context, so this asks first.
bool givesOpenGl(Display* display) {
  static bool refused = false;
  std::array wanted{GLX_RGBA, GLX_DOUBLEBUFFER, 0};
  XVisualInfo* visual = glXChooseVisual(display, XDefaultScreen(display), wanted.data());
  if (visual == nullptr) return false;
  const auto usual = XSetErrorHandler([](Display*, XErrorEvent*) { return refused = true, 0; });
  GLXContext context = glXCreateContext(display, visual, nullptr, True);
  if (context != nullptr) glXDestroyContext(display, context);
  XSync(display, False);
  XSetErrorHandler(usual);
  XFree(visual);
  return context != nullptr && !refused;
}

class X11 final : public Desktop {
 public:
  explicit X11(Display* display) : display_(display) {
    if (pipe2(alarm_.data(), O_NONBLOCK | O_CLOEXEC) != 0) throw NoWindow("too many open files");
    int count = 0;
    if (XRRQueryExtension(display, &count, &count) == False) return;
    XRRMonitorInfo* monitors = XRRGetMonitors(display, root_, True, &count);
    if (count > 0) monitor_ = *monitors;  // the primary one comes first
    XRRFreeMonitors(monitors);
    XRRScreenConfiguration* screen = XRRGetScreenInfo(display, root_);
    if (screen != nullptr) rate_ = XRRConfigCurrentRate(screen);
    XRRFreeScreenConfigInfo(screen);
  }

  sf::Vector2u monitorSize() override {
    return sf::Vector2u(sf::Vector2i(monitor_.width, monitor_.height));
  }
  int refreshRate() override { return rate_; }

  void open(sf::Vector2u size) override {
    sfml::open(window, size);
    sfmlDisplay_ = glXGetCurrentDisplay();
    id_ = sfml::handleOf(window);
    XkbSetDetectableAutoRepeat(display_, True, nullptr);
    XSelectInput(display_, id_,
                 keyEvents | ExposureMask | StructureNotifyMask | PropertyChangeMask);
    XSizeHints limits{};
    limits.flags = PMinSize;
    limits.min_width = ui::minWindowSize.width;
    limits.min_height = ui::minWindowSize.height;
    XSetWMNormalHints(display_, id_, &limits);
    if (XGetSelectionOwner(display_, atom("WM_S0")) != None) return;  // a window manager places it
    const sf::Vector2i room = (sf::Vector2i(monitorSize()) - sf::Vector2i(size)) / 2;
    window.setPosition({monitor_.x + std::max(0, room.x), monitor_.y + std::max(0, room.y)});
  }

  // Asking the window manager keeps the window, where SFML would make a new one.
  void setFullScreen(bool full) override { request(full, fullScreen_, None); }
  void maximise() override { request(true, tall_, atom("_NET_WM_STATE_MAXIMIZED_HORZ")); }

  ui::StyleChanged style() override {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long more = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display_, id_, state_, 0, 64, False, AnyPropertyType, &type, &format, &count,
                       &more, &data);
    const std::span states(reinterpret_cast<const Atom*>(data), count);
    const ui::StyleChanged found{std::ranges::count(states, fullScreen_) > 0,
                                 std::ranges::count(states, tall_) > 0};
    XFree(data);
    return found;
  }

  bool isVisible() override { return visible_; }

  std::optional<sfml::RawEvent> poll() override {
    XEvent event{};
    const auto isNoKey = [](Display*, XEvent* e, XPointer) -> Bool {
      return e->type > KeyRelease ? True : False;
    };
    while (XCheckIfEvent(display_, &event, isNoKey, nullptr) == True) {
      if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
      if (event.type == MapNotify || event.type == UnmapNotify) visible_ = event.type == MapNotify;
      if (event.type != PropertyNotify || event.xproperty.atom == state_)
        return sfml::Signal::Changed;
    }
    // Each of SFML's keys is swapped for ours, which keeps them in order with clicks and text.
    const auto raw = sfml::poll(window);
    if (raw && !std::holds_alternative<sfml::RawKey>(*raw)) return raw;
    if (XCheckMaskEvent(display_, keyEvents, &event) == False) {
      return raw ? std::optional(sfml::Signal::Ignored) : std::nullopt;
    }
    const auto with = [&](unsigned mask) { return (event.xkey.state & mask) != 0; };
    return sfml::RawKey{codeOf(event.xkey), event.type == KeyPress,    with(ControlMask),
                        with(ShiftMask),    with(Mod1Mask | Mod5Mask), with(Mod4Mask)};
  }

  void wait(std::chrono::milliseconds longest) override {
    // SFML reads its socket once more after its last look for events, so one may be in its queue.
    const auto isForSfml = [](Display*, XEvent* e, XPointer id) -> Bool {
      const bool ours = e->xany.window == *reinterpret_cast<const Window*>(id);
      return ours || e->type == ClientMessage || e->type == SelectionRequest ? True : False;
    };
    if (XEvent e;
        XCheckIfEvent(sfmlDisplay_, &e, isForSfml, reinterpret_cast<XPointer>(&id_)) == True) {
      XPutBackEvent(sfmlDisplay_, &e);
    } else if (XPending(display_) == 0) {
      std::array<pollfd, 3> sockets{{{XConnectionNumber(sfmlDisplay_), POLLIN, 0},
                                     {XConnectionNumber(display_), POLLIN, 0},
                                     {alarm_[0], POLLIN, 0}}};
      ::poll(sockets.data(), sockets.size(), static_cast<int>(longest.count()));
      for (char ring = 0; read(alarm_[0], &ring, 1) > 0;) continue;
    }
  }

  void interrupt() override { std::ignore = write(alarm_[1], "!", 1); }

 private:
  static constexpr long keyEvents = KeyPressMask | KeyReleaseMask;

  Atom atom(const char* name) const { return XInternAtom(display_, name, False); }

  void request(bool wanted, Atom first, Atom second) const {
    XEvent event{};
    event.xclient = {ClientMessage, 0, True, display_, id_, state_, 32, {}};
    std::ranges::copy(std::array<Atom, 3>{wanted ? 1U : 0U, first, second}, event.xclient.data.l);
    XSendEvent(display_, root_, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
  }

  Display* display_;  // open until the program ends, as the graphics driver expects
  Display* sfmlDisplay_ = nullptr;
  Window root_ = XDefaultRootWindow(display_);
  Window id_ = None;
  Atom state_ = atom("_NET_WM_STATE");
  Atom fullScreen_ = atom("_NET_WM_STATE_FULLSCREEN");
  Atom tall_ = atom("_NET_WM_STATE_MAXIMIZED_VERT");
  XRRMonitorInfo monitor_{};
  int rate_ = 0;
  bool visible_ = true;
  std::array<int, 2> alarm_{};  // a pipe
};

}  // namespace

std::unique_ptr<Desktop> connectToDesktop() {
  // SFML 2.5 drops accents beyond Latin-1 unless the locale is one of UTF-8.
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1)
    std::setlocale(LC_CTYPE, "C.UTF-8");
  const std::string name = XDisplayName(nullptr);
  if (name.empty()) throw NoWindow("there is no display");
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) throw NoWindow("display " + name + " does not answer");
  if (!givesOpenGl(display)) throw NoWindow("the display has no OpenGL (GLX)");
  // SFML 2.5 crashes on setting a title if the server did not know this name at its first event.
  XInternAtom(display, "UTF8_STRING", False);
  return std::make_unique<X11>(display);
}

void hushThisThread() {
#ifdef __linux__  // where a thread can have a table of open files to itself
  if (unshare(CLONE_FILES) == 0) dup2(::open("/dev/null", O_WRONLY), STDERR_FILENO);
#endif
}

}  // namespace tictactoe::window
