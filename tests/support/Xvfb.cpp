#include "support/Xvfb.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace support {
namespace {

constexpr Millis startPatience{60'000};

std::vector<std::string> serverCommand(const std::vector<std::string>& options) {
  std::vector<std::string> command{"Xvfb",         "-displayfd", "1",         "-screen", "0",
                                   "1920x1080x24", "-noreset",   "-nolisten", "tcp"};
  command.insert(command.end(), options.begin(), options.end());
  return command;
}

}  // namespace

struct Xvfb::Connection {
  std::unique_ptr<Display, int (*)(Display*)> owner{XOpenDisplay(nullptr), XCloseDisplay};
  Display* display = owner.get();
  Window window = 0;
  int damageEvents = 0;

  template <class Wanted>
  std::optional<XEvent> await(Wanted wanted, Millis patience) const {
    const auto deadline = Clock::now() + patience;
    while (true) {
      for (XEvent event; XPending(display) > 0;) {
        XNextEvent(display, &event);
        if (wanted(event)) return event;
      }
      const Millis left = deadline - Clock::now();
      pollfd socket{XConnectionNumber(display), POLLIN, 0};
      if (left.count() <= 0) return {};
      poll(&socket, 1, static_cast<int>(std::ceil(left.count())));
    }
  }

  XWindowAttributes attributes() const {
    XWindowAttributes found{};
    XGetWindowAttributes(display, window, &found);
    return found;
  }
};

Xvfb::Xvfb(const std::vector<std::string>& options) : server_(serverCommand(options)) {
  setenv("DISPLAY", (':' + std::to_string(std::stoi(server_.readUntil("\n")))).c_str(), 1);
  x_ = std::make_unique<Connection>();
  int errors = 0;
  XDamageQueryExtension(x_->display, &x_->damageEvents, &errors);
  XSelectInput(x_->display, XDefaultRootWindow(x_->display), SubstructureNotifyMask);
  XSync(x_->display, False);
}

Xvfb::~Xvfb() = default;

Clock::time_point Xvfb::awaitFirstFrame() {
  const auto isNew = [](const XEvent& event) { return event.type == MapNotify; };
  const auto mapped = x_->await(isNew, startPatience);
  if (!mapped) throw std::runtime_error("no window opened");
  x_->window = mapped->xmap.window;
  XDamageCreate(x_->display, x_->window, XDamageReportRawRectangles);
  const auto deadline = Clock::now() + startPatience;
  while (const auto painted = awaitPaint(deadline - Clock::now())) {
    const XWindowAttributes place = x_->attributes();
    const int width = place.width;
    const int height = place.height;
    if (place.y + height > XHeightOfScreen(place.screen)) continue;  // unreadable until it moves
    // A small part is enough, and copying it all would slow the program that is being timed.

    XImage* strip = XGetImage(x_->display, x_->window, width / 2 - 40, 0, 80,
                              static_cast<unsigned>(height), AllPlanes, ZPixmap);
    const bool plain =
        std::memcmp(strip->data, strip->data + 4,
                    static_cast<std::size_t>(strip->bytes_per_line * height - 4)) == 0;
    XDestroyImage(strip);
    if (!plain) return *painted;
  }
  throw std::runtime_error("the window stayed blank");
}

std::optional<Clock::time_point> Xvfb::awaitPaint(Millis patience) {
  const auto isPaint = [&](const XEvent& event) {
    return event.type == x_->damageEvents + XDamageNotify;
  };
  return x_->await(isPaint, patience) ? std::optional(Clock::now()) : std::nullopt;
}

std::string Xvfb::title() const {
  char* name = nullptr;
  XFetchName(x_->display, x_->window, &name);
  std::string text = name != nullptr ? name : "";
  XFree(name);
  return text;
}

bool Xvfb::hasIcon() const {
  XWMHints* hints = XGetWMHints(x_->display, x_->window);
  const bool found = hints != nullptr && (hints->flags & IconPixmapHint) != 0;
  XFree(hints);
  return found;
}

Pixel Xvfb::size() const {
  const XWindowAttributes found = x_->attributes();
  return {found.width, found.height};
}

std::vector<std::uint32_t> Xvfb::picture() const {
  const auto width = static_cast<unsigned>(size().x);
  const auto height = static_cast<unsigned>(size().y);
  XImage* image = XGetImage(x_->display, x_->window, 0, 0, width, height, AllPlanes, ZPixmap);
  std::vector<std::uint32_t> pixels(std::size_t{width} * height);
  std::memcpy(pixels.data(), image->data, pixels.size() * sizeof(std::uint32_t));
  XDestroyImage(image);
  for (std::uint32_t& pixel : pixels) pixel &= 0xFFFFFFU;
  return pixels;
}

void Xvfb::moveTo(Pixel at) {
  const XWindowAttributes found = x_->attributes();
  XTestFakeMotionEvent(x_->display, -1, found.x + at.x, found.y + at.y, CurrentTime);
  XFlush(x_->display);
}

void Xvfb::click() {
  for (const int down : {True, False}) {
    XTestFakeButtonEvent(x_->display, Button1, down, CurrentTime);
  }
  XFlush(x_->display);
}

void Xvfb::press(const char* key, bool control) {
  const auto send = [&](const char* name, int down) {
    XTestFakeKeyEvent(x_->display, XKeysymToKeycode(x_->display, XStringToKeysym(name)), down,
                      CurrentTime);
  };
  XSetInputFocus(x_->display, x_->window, RevertToPointerRoot, CurrentTime);
  if (control) send("Control_L", True);
  send(key, True);
  send(key, False);
  if (control) send("Control_L", False);
  XFlush(x_->display);
}

void Xvfb::resize(Pixel size) {
  XMoveResizeWindow(x_->display, x_->window, 0, 0, static_cast<unsigned>(size.x),
                    static_cast<unsigned>(size.y));
  XSync(x_->display, False);
}

void Xvfb::askToClose() {
  XEvent request{};
  request.xclient.type = ClientMessage;
  request.xclient.window = x_->window;
  request.xclient.message_type = XInternAtom(x_->display, "WM_PROTOCOLS", False);
  request.xclient.format = 32;
  request.xclient.data.l[0] =
      static_cast<long>(XInternAtom(x_->display, "WM_DELETE_WINDOW", False));
  XSendEvent(x_->display, x_->window, False, NoEventMask, &request);
  XFlush(x_->display);
}

void Xvfb::hideAndShow() {
  XUnmapWindow(x_->display, x_->window);
  XMapWindow(x_->display, x_->window);
  XSync(x_->display, False);
}

}  // namespace support
