// Dates as the player sees them: in the local time zone.
#pragma once

#include <chrono>
#include <ctime>

namespace tictactoe::ui {

using Day = std::chrono::sys_days;

/// Call it from the render loop's thread only, as `std::localtime` shares its result.
inline Day dayOf(std::chrono::system_clock::time_point moment) {
  using namespace std::chrono;
  const std::time_t seconds = system_clock::to_time_t(moment);
  const std::tm* local = std::localtime(&seconds);
  if (local == nullptr) return floor<days>(moment);
  return year(local->tm_year + 1900) / (local->tm_mon + 1) / local->tm_mday;
}

}  // namespace tictactoe::ui
