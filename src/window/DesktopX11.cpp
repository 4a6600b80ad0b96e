// The desktop on X11. This is the only file that speaks to X.
#include <poll.h>

#include <cmath>

#include "tictactoe/window/Desktop.h"
#include "tictactoe/window/Window.h"

// Last, because they define macros with names such as None and Status.
#include <GL/glx.h>
#include <X11/Xutil.h>

namespace tictactoe::window {

struct Desktop::State {
  // A connection of our own, because SFML drops the events that say a window was uncovered.
  std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
  Window window = 0;
  int sfmlSocket = -1;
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

void Desktop::attach(sf::RenderWindow& window, sf::Vector2u minSize) {
  Display* display = state_->display.get();
  state_->window = sfml::handleOf(window);
  state_->sfmlSocket = XConnectionNumber(glXGetCurrentDisplay());

  XSizeHints hints{};
  hints.flags = PMinSize;
  hints.min_width = static_cast<int>(minSize.x);
  hints.min_height = static_cast<int>(minSize.y);
  XSetWMNormalHints(display, state_->window, &hints);
  XSelectInput(display, state_->window, ExposureMask | StructureNotifyMask);
  XSync(display, False);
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
  while (XPending(state_->display.get()) > 0) {
    XEvent event{};
    XNextEvent(state_->display.get(), &event);
    if (event.type == MapNotify || event.type == UnmapNotify) {
      state_->visible = event.type == MapNotify;
    }
    if (event.type == MapNotify || event.type == Expose) needsPaint = true;
  }
  return {state_->visible, needsPaint};
}

void Desktop::wait(std::optional<ui::Time> timeout) {
  std::array<pollfd, 2> sockets{
      {{state_->sfmlSocket, POLLIN, 0}, {XConnectionNumber(state_->display.get()), POLLIN, 0}}};
  poll(sockets.data(), sockets.size(),
       timeout ? static_cast<int>(std::ceil(timeout->count())) : -1);
}

}  // namespace tictactoe::window
