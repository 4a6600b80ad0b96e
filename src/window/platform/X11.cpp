// The desktop on X11. This is the only file that speaks to X.
#include <poll.h>

#include <bit>
#include <cmath>

#include "tictactoe/window/Window.h"
#include "window/Desktop.h"
#include "window/Preview.h"

// Last, because they define macros with names such as None and Status.
#include <GL/glx.h>
#include <X11/Xutil.h>

namespace tictactoe::window {
namespace {

constexpr long paintEvents = ExposureMask | StructureNotifyMask;
constexpr long inputEvents = KeyPressMask | KeyReleaseMask | ButtonPressMask | ButtonReleaseMask |
                             PointerMotionMask | LeaveWindowMask | FocusChangeMask;

Display* connect() {
  XInitThreads();  // the graphics driver loads on another thread
  return XOpenDisplay(nullptr);
}

/// The server itself paints a background, as soon as the window manager shows the window.
void setBackground(Display* display, Window window, const Mesh& mesh) {
  constexpr int depth = 24;
  if (XDefaultDepth(display, XDefaultScreen(display)) != depth) return;
  const auto [width, height] = mesh.size;
  std::vector<std::uint32_t> pixels = previewOf(mesh);
  XImage* image = XCreateImage(display, nullptr, depth, ZPixmap, 0,
                               reinterpret_cast<char*>(pixels.data()), width, height, 32, 0);
  image->byte_order = std::endian::native == std::endian::little ? LSBFirst : MSBFirst;
  const Pixmap picture = XCreatePixmap(display, window, width, height, depth);
  XPutImage(display, picture, XDefaultGC(display, XDefaultScreen(display)), image, 0, 0, 0, 0,
            width, height);
  XSetWindowBackgroundPixmap(display, window, picture);
  XFreePixmap(display, picture);
  XFree(image);
}

void describe(Display* display, Window window, const std::string& title) {
  XSizeHints size{};
  size.flags = PMinSize;
  size.min_width = ui::minWindowSize.width;
  size.min_height = ui::minWindowSize.height;
  XWMHints focus{};
  focus.flags = InputHint;
  focus.input = True;
  std::string name = "tictactoe";  // as in the desktop entry
  XClassHint program{name.data(), name.data()};
  Xutf8SetWMProperties(display, window, title.c_str(), nullptr, nullptr, 0, &size, &focus,
                       &program);
  Atom closing = XInternAtom(display, "WM_DELETE_WINDOW", False);
  XSetWMProtocols(display, window, &closing, 1);
  // SFML 2.5 crashes on setting a title if the server did not know this name at its first event.
  XInternAtom(display, "UTF8_STRING", False);
}

}  // namespace

struct Desktop::State {
  // A connection of our own, because SFML drops the events that say a window was uncovered.
  std::unique_ptr<Display, int (*)(Display*)> display{connect(), XCloseDisplay};
  Display* sfmlDisplay = nullptr;
  Window window = 0;
  bool visible = true;
};

Desktop::Desktop() : state_(std::make_unique<State>()) {
  if (!state_->display) {
    const std::string name = XDisplayName(nullptr);
    throw NoWindow(name.empty() ? "there is no display" : "display " + name + " does not answer");
  }
  int unused = 0;
  if (XQueryExtension(state_->display.get(), "GLX", &unused, &unused, &unused) == False) {
    throw NoWindow("the display has no OpenGL (GLX)");
  }
}

Desktop::~Desktop() = default;

void Desktop::open(const Mesh& first, const std::string& title) {
  Display* display = state_->display.get();
  const Screen* screen = XDefaultScreenOfDisplay(display);
  const auto [width, height] = first.size;
  state_->window =
      XCreateSimpleWindow(display, screen->root, (screen->width - static_cast<int>(width)) / 2,
                          (screen->height - static_cast<int>(height)) / 2, width, height, 0, 0, 0);
  describe(display, state_->window, title);
  setBackground(display, state_->window, first);
  XSelectInput(display, state_->window, paintEvents | inputEvents);
  XMapWindow(display, state_->window);
  XFlush(display);
  sf::Joystick::update();  // SFML's first look is slow, and would otherwise come in the hand-over
}

void Desktop::handOver(sf::RenderWindow& window) {
  Display* display = state_->display.get();
  // Only one connection may listen for clicks.
  XSelectInput(display, state_->window, paintEvents);
  XSync(display, False);
  window.create(state_->window);
  state_->sfmlDisplay = glXGetCurrentDisplay();
  XSetWindowBackgroundPixmap(display, state_->window, None);
}

// Asking the window manager keeps the window, where SFML would make a new one and grab the pointer.
void Desktop::setFullScreen(bool full) {
  Display* display = state_->display.get();
  XEvent request{};
  request.xclient.type = ClientMessage;
  request.xclient.window = state_->window;
  request.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
  request.xclient.format = 32;
  request.xclient.data.l[0] = full ? 1 : 0;
  request.xclient.data.l[1] =
      static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
  XSendEvent(display, XDefaultRootWindow(display), False,
             SubstructureRedirectMask | SubstructureNotifyMask, &request);
  XFlush(display);
}

Desktop::Exposure Desktop::exposure() {
  bool needsPaint = false;
  std::vector<XEvent> forSfml;
  while (XPending(state_->display.get()) > 0) {
    XEvent event{};
    XNextEvent(state_->display.get(), &event);
    if (event.type == MapNotify || event.type == UnmapNotify) {
      state_->visible = event.type == MapNotify;
    }
    if (event.type == MapNotify || event.type == Expose) needsPaint = true;
    // Early input comes here, and so does the close button, because this connection made the
    // window.
    if (event.type <= FocusOut || event.type == ClientMessage) forSfml.push_back(event);
  }
  for (; !forSfml.empty(); forSfml.pop_back()) {
    forSfml.back().xany.display = state_->sfmlDisplay;
    XPutBackEvent(state_->sfmlDisplay, &forSfml.back());
  }
  return {state_->visible, needsPaint};
}

void Desktop::wait(std::optional<ui::Time> timeout) {
  // SFML reads its socket once more after its last look for events, so one may be in its queue.
  // NOLINTNEXTLINE(readability-non-const-parameter): Xlib fixes the signature
  const auto isOurs = [](Display*, XEvent* event, XPointer window) -> Bool {
    return event->xany.window == *reinterpret_cast<const Window*>(window) ? True : False;
  };
  if (XEvent event; XCheckIfEvent(state_->sfmlDisplay, &event, isOurs,
                                  reinterpret_cast<XPointer>(&state_->window)) == True) {
    XPutBackEvent(state_->sfmlDisplay, &event);
    return;
  }
  std::array<pollfd, 2> sockets{{{XConnectionNumber(state_->sfmlDisplay), POLLIN, 0},
                                 {XConnectionNumber(state_->display.get()), POLLIN, 0}}};
  poll(sockets.data(), sockets.size(),
       timeout ? static_cast<int>(std::ceil(timeout->count())) : -1);
}

}  // namespace tictactoe::window
