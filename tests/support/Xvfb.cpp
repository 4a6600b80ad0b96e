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

  void send(const std::string& key, int down) const {
    const auto code = key[0] == '#' ? std::stoul(key.substr(1))
                                    : XKeysymToKeycode(display, XStringToKeysym(key.c_str()));
    if (down == True) XSetInputFocus(display, window, RevertToPointerRoot, CurrentTime);
    XTestFakeKeyEvent(display, static_cast<unsigned>(code), down, CurrentTime);
    XFlush(display);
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
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });  // the window may be gone
  int errors = 0;
  XDamageQueryExtension(x_->display, &x_->damageEvents, &errors);
  XSelectInput(x_->display, XDefaultRootWindow(x_->display), SubstructureNotifyMask);
  XSync(x_->display, False);
}

Xvfb::~Xvfb() = default;

Clock::time_point Xvfb::awaitFirstFrame() {
  // A window manager puts the window in a frame, and shows that.
  Window frame = None;
  const auto isShown = [&](const XEvent& event) {
    const bool framed = event.type == ReparentNotify;
    if (framed) frame = event.xreparent.parent, x_->window = event.xreparent.window;
    if (event.type == MapNotify && event.xmap.window != frame) x_->window = event.xmap.window;
    return event.type == MapNotify &&
           (event.xmap.window == frame || event.xmap.override_redirect == False);
  };
  if (!x_->await(isShown, startPatience)) throw std::runtime_error("no window opened");
  XDamageCreate(x_->display, x_->window, XDamageReportRawRectangles);
  const auto deadline = Clock::now() + startPatience;
  while (const auto painted = awaitPaint(deadline - Clock::now())) {
    const auto [width, height] = size();
    // A small part is enough, and copying it all would slow the program that is being timed.
    XImage* strip = XGetImage(x_->display, x_->window, width / 2 - 40, 0, 80,
                              static_cast<unsigned>(height), AllPlanes, ZPixmap);
    if (strip == nullptr) continue;  // it is partly off the screen, or its size is changing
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

Pixel Xvfb::place() const {
  Pixel corner;
  Window child = None;
  XTranslateCoordinates(x_->display, x_->window, XDefaultRootWindow(x_->display), 0, 0, &corner.x,
                        &corner.y, &child);
  return corner;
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
  const Pixel corner = place();
  XTestFakeMotionEvent(x_->display, -1, corner.x + at.x, corner.y + at.y, CurrentTime);
  XFlush(x_->display);
}

void Xvfb::click() {
  for (const int down : {True, False}) {
    XTestFakeButtonEvent(x_->display, Button1, down, CurrentTime);
  }
  XFlush(x_->display);
}

void Xvfb::press(const std::string& keys) {
  const std::size_t plus = keys.find('+');
  x_->send(keys.substr(0, plus), True);
  if (plus != std::string::npos) press(keys.substr(plus + 1));
  x_->send(keys.substr(0, plus), False);
}

void Xvfb::hold(const std::string& key, int repeats) {
  XSelectInput(x_->display, x_->window, KeyPressMask);
  x_->send(key, True);
  for (int seen = 0; seen <= repeats; ++seen) {
    x_->await([](const XEvent& event) { return event.type == KeyPress; }, startPatience).value();
  }
  x_->send(key, False);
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
