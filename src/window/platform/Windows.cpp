// The desktop on Windows.
#include <windows.h>

#include "window/Desktop.h"

namespace tictactoe::window {
namespace {

class Windows final : public Desktop {
 public:
  Windows() { refreshRate = GetDeviceCaps(GetDC(nullptr), VREFRESH); }
  void maximise() override { ShowWindow(id(), SW_MAXIMIZE); }
  ui::StyleChanged style() override { return {windowed_.has_value(), IsZoomed(id()) != 0}; }
  bool isVisible() override { return IsIconic(id()) == 0; }
  void interrupt() override { PostThreadMessageW(thread_, WM_NULL, 0, 0); }

  // A window with no frame that covers its monitor, where SFML would change the video mode.
  void setFullScreen(bool full) override {
    SetWindowLongW(id(), GWL_STYLE, GetWindowLongW(id(), GWL_STYLE) ^ WS_OVERLAPPEDWINDOW);
    MONITORINFO monitor{sizeof monitor, {}, {}, 0};
    GetMonitorInfoW(MonitorFromWindow(id(), MONITOR_DEFAULTTONEAREST), &monitor);
    if (full) GetWindowRect(id(), &windowed_.emplace());
    const auto [x, y, right, bottom] = full ? monitor.rcMonitor : *windowed_;
    if (!full) windowed_.reset();
    SetWindowPos(id(), HWND_TOP, x, y, right - x, bottom - y, SWP_FRAMECHANGED);
  }

  std::optional<sfml::RawEvent> poll() override {
    if (GetUpdateRect(id(), nullptr, FALSE) == 0) return sfml::poll(window);
    ValidateRect(id(), nullptr);
    return sfml::Signal::Changed;
  }

  void wait(int milliseconds) override {
    timeBeginPeriod(1);  // the usual tick is as long as a frame
    MsgWaitForMultipleObjectsEx(0, nullptr, static_cast<DWORD>(milliseconds), QS_ALLINPUT,
                                MWMO_INPUTAVAILABLE);
    timeEndPeriod(1);
  }

 private:
  HWND id() const { return sfml::handleOf(window); }

  DWORD thread_ = GetCurrentThreadId();
  std::optional<RECT> windowed_;  // its place, while it is full screen
};

}  // namespace

std::unique_ptr<Desktop> connectToDesktop() { return std::make_unique<Windows>(); }
void hushThisThread() {}

}  // namespace tictactoe::window
