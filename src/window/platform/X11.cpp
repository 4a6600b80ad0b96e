// The desktop on X11, through a connection of its own, because SFML drops much of what X says.
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <clocale>

#include "window/Desktop.h"

// Last, because they define macros with names such as None and Status.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/extensions/Xrandr.h>

namespace tictactoe::window {
namespace {

using sfml::Signal;
using Code = sf::Keyboard::Key;
constexpr long keys = KeyPressMask | KeyReleaseMask;

/// SFML's own codes miss letters that are not Latin and digits that need Shift, and from 2.6 a key
/// goes dead once it has followed an accent.
Code codeOf(const XKeyEvent& event) {
  using enum sf::Keyboard::Key;
  static const std::map<KeySym, Code> named{{XK_Left, Left},      {XK_Right, Right},
                                            {XK_Up, Up},          {XK_Down, Down},
                                            {XK_Home, Home},      {XK_End, End},
                                            {XK_Prior, PageUp},   {XK_Next, PageDown},
                                            {XK_Tab, Tab},        {XK_Return, Enter},
                                            {XK_KP_Enter, Enter}, {XK_space, Space},
                                            {XK_Escape, Escape},  {XK_BackSpace, Backspace},
                                            {XK_Delete, Delete},  {XK_F1, F1},
                                            {XK_F11, F11}};
  const auto symbolOn = [&](std::size_t key, unsigned modifiers = 0) {
    KeySym symbol = NoSymbol;
    const unsigned state = XkbBuildCoreState(modifiers, XkbGroupForCoreState(event.state));
    XkbLookupKeySym(event.display, static_cast<KeyCode>(key), state, nullptr, &symbol);
    return symbol;
  };
  // A layout with no Latin letter in the place of S borrows the USA's, by X's key codes.
  constexpr std::string_view usa = "..........1234567890....qwertyuiop....asdfghjkl.....zxcvbnm";
  const bool borrows = symbolOn(usa.find('s')) > XK_z && event.keycode < usa.size();
  const KeySym plain = symbolOn(event.keycode);
  if (named.contains(plain)) return named.at(plain);
  for (const KeySym symbol :
       {plain, symbolOn(event.keycode, ShiftMask), symbolOn(event.keycode, Mod2Mask),
        static_cast<KeySym>(borrows ? usa[event.keycode] : 0)}) {
    for (const auto& [first, last, code] : {std::tuple<KeySym, KeySym, Code>{XK_a, XK_z, A},
                                            {XK_0, XK_9, Num0},
                                            {XK_KP_0, XK_KP_9, Numpad0}}) {
      if (symbol - first <= last - first) return Code(static_cast<KeySym>(code) + symbol - first);
    }
  }
  return Unknown;
}

class X11 final : public Desktop {
 public:
  explicit X11(Display* display) : display_(display) {
    if (pipe2(alarm_.data(), O_NONBLOCK | O_CLOEXEC) != 0) throw NoWindow("too many open files");
    int count = 0;
    if (XRRQueryExtension(display, &count, &count) == False) return;
    XRRMonitorInfo* first = XRRGetMonitors(display, root_, True, &count);  // the primary one
    if (count > 0) monitorCorner = {first->x, first->y};
    if (count > 0) monitorSize = sf::Vector2u(sf::Vector2i(first->width, first->height));
    XRRFreeMonitors(first);
    XRRScreenConfiguration* screen = XRRGetScreenInfo(display, root_);
    if (screen != nullptr) refreshRate = XRRConfigCurrentRate(screen);
    XRRFreeScreenConfigInfo(screen);
  }

  void open(sf::Vector2u size) override {
    const bool placedByManager = XGetSelectionOwner(display_, atom("WM_S0")) != None;
    placedByManager ? sfml::open(window, size) : Desktop::open(size);
    sfmlDisplay_ = glXGetCurrentDisplay();
    id = sfml::handleOf(window);
    XkbSetDetectableAutoRepeat(display_, True, nullptr);
    XSelectInput(display_, id, keys | ExposureMask | StructureNotifyMask | PropertyChangeMask);
    XSizeHints limits{};
    limits.flags = PMinSize;
    limits.min_width = ui::minWindowSize.width;
    limits.min_height = ui::minWindowSize.height;
    XSetWMNormalHints(display_, id, &limits);
  }

  // Asking the window manager keeps the window, where SFML would make a new one.
  void setFullScreen(bool full) override { request(full, fullScreen_, None); }
  void maximise() override { request(true, tall_, atom("_NET_WM_STATE_MAXIMIZED_HORZ")); }

  ui::StyleChanged style() override {
    int format = 0;
    unsigned long count = 0;
    unsigned long unused = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display_, id, state_, 0, 64, False, AnyPropertyType, &unused, &format,
                       &count, &unused, &data);
    const std::unique_ptr<Atom, int (*)(void*)> all(reinterpret_cast<Atom*>(data), XFree);
    const auto has = [&](Atom state) { return std::count(all.get(), all.get() + count, state); };
    return {has(fullScreen_) > 0, has(tall_) > 0};
  }

  bool isVisible() override { return visible_; }

  std::optional<sfml::RawEvent> poll() override {
    XEvent event{};
    const auto isNoKey = [](Display*, XEvent* e, XPointer) { return Bool(e->type > KeyRelease); };
    while (XCheckIfEvent(display_, &event, isNoKey, nullptr) == True) {
      if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
      if (event.type == MapNotify || event.type == UnmapNotify) visible_ = event.type == MapNotify;
      if (event.type != PropertyNotify || event.xproperty.atom == state_) return Signal::Changed;
    }
    // Each of SFML's presses is swapped for ours, which keeps them in order with clicks and text.
    const bool keyWaits = XQLength(display_) > 0;
    if (keyWaits) XPeekEvent(display_, &event), XSync(sfmlDisplay_, False);
    auto raw = keyWaits && event.type == KeyRelease ? std::nullopt : sfml::poll(window);
    const auto* theirs = raw ? std::get_if<sfml::RawKey>(&*raw) : nullptr;
    if (raw ? theirs == nullptr : !keyWaits) return raw;
    XSync(display_, False);
    if (raw && !theirs->down) return Signal::Ignored;
    if (XCheckMaskEvent(display_, keys, &event) == False) return Signal::Ignored;
    const auto with = [&](unsigned mask) { return (event.xkey.state & mask) != 0; };
    return sfml::RawKey{codeOf(event.xkey), event.type == KeyPress,    with(ControlMask),
                        with(ShiftMask),    with(Mod1Mask | Mod5Mask), with(Mod4Mask)};
  }

  void wait(int milliseconds) override {
    // SFML reads its socket once more after its last look for events, so one may be in its queue.
    const auto isForSfml = [](Display*, XEvent* e, XPointer) {
      return Bool(e->xany.window == id || e->type == ClientMessage || e->type == SelectionRequest);
    };
    if (XEvent e; XCheckIfEvent(sfmlDisplay_, &e, isForSfml, nullptr) == True) {
      XPutBackEvent(sfmlDisplay_, &e);
    } else if (XPending(display_) == 0) {
      std::array sockets{pollfd{XConnectionNumber(sfmlDisplay_), POLLIN, 0},
                         pollfd{XConnectionNumber(display_), POLLIN, 0},
                         pollfd{alarm_[0], POLLIN, 0}};
      ::poll(sockets.data(), sockets.size(), milliseconds);
      for (char ring = 0; read(alarm_[0], &ring, 1) > 0;) continue;
    }
  }

  void interrupt() override { std::ignore = write(alarm_[1], "!", 1); }

 private:
  Atom atom(const char* name) const { return XInternAtom(display_, name, False); }

  void request(bool wanted, Atom first, Atom second) const {
    XEvent event{};
    event.xclient = {ClientMessage, 0, True, display_, id, state_, 32, {}};
    std::ranges::copy(std::array<Atom, 3>{wanted ? 1U : 0U, first, second}, event.xclient.data.l);
    XSendEvent(display_, root_, False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
  }

  Display* display_;  // open until the program ends, as the graphics driver expects
  Display* sfmlDisplay_ = nullptr;
  Window root_ = XDefaultRootWindow(display_);
  static inline Window id = None;  // there is one window
  Atom state_ = atom("_NET_WM_STATE");
  Atom fullScreen_ = atom("_NET_WM_STATE_FULLSCREEN");
  Atom tall_ = atom("_NET_WM_STATE_MAXIMIZED_VERT");
  bool visible_ = true;
  std::array<int, 2> alarm_{};  // a pipe
};

}  // namespace

std::unique_ptr<Desktop> connectToDesktop() {
  // SFML 2.5 drops accents beyond Latin-1 unless the locale is one of UTF-8.
  if (setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1) setlocale(LC_CTYPE, "C.UTF-8");
  // Reading that locale's table of accents takes 12 ms, unless Xlib may keep a digest of it.
  if (const char* folder = getenv("XDG_RUNTIME_DIR")) setenv("XCOMPOSECACHE", folder, 0);
  const std::string name = XDisplayName(nullptr);
  if (name.empty()) throw NoWindow("there is no display");
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) throw NoWindow("display " + name + " does not answer");
  if (glXQueryExtension(display, nullptr, nullptr) == False) {
    XCloseDisplay(display);
    throw NoWindow("GLX is missing");
  }
  // SFML 2.5 crashes on setting a title if the server did not know this name at its first event.
  XInternAtom(display, "UTF8_STRING", False);
  // Left to itself, Xlib ends the program when SFML is refused a context.
  static bool refused = false;
  XSetErrorHandler([](Display*, XErrorEvent*) { return refused = true, 0; });
  auto desktop = std::make_unique<X11>(display);
  std::ignore = sf::Mouse::getPosition();  // waits for the server's answers
  if (refused) throw NoWindow("the display gives no OpenGL context");
  return desktop;
}

void hushThisThread() {
#ifdef __linux__  // where a thread can have a table of open files to itself
  if (unshare(CLONE_FILES) == 0) dup2(::open("/dev/null", O_WRONLY), STDERR_FILENO);
#endif
}

}  // namespace tictactoe::window
