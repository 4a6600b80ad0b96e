// The benchmark's parts, and how they report.
#pragma once

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>

#include "support/Xvfb.h"

namespace bench {

using support::Clock;
using support::Millis;

void measureWindows();
void measureMemory();
void measureFrames();
void measureLibrary();
void measureCoach();
void measureReasons();
void measureEngine();
void measureLevels();
void measureAdaptive();
void measureAgainstUct();
void measureHints();
void measurePercentages();

template <class Work>
double millisecondsFor(Work work) {
  const auto start = Clock::now();
  work();
  return Millis(Clock::now() - start).count();
}

/// The processor time of all threads, which other programs on the machine do not change.
template <class Work>
double processorMilliseconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline double percentile(std::vector<double> samples, double percent) {
  std::ranges::sort(samples);
  return samples.at(
      static_cast<std::size_t>(static_cast<double>(samples.size() - 1) * percent / 100));
}

inline double median(const std::vector<double>& samples) { return percentile(samples, 50); }

inline double mebibytes(const support::Process& process, const char* field = "VmRSS:") {
  return std::stod(process.status(field)) / 1024;
}

inline void report(const std::string& what, double figure, const std::string& unit) {
  std::cout << std::left << std::setw(62) << what << std::right << std::setw(10) << std::fixed
            << std::setprecision(figure < 1 ? 3 : 2) << figure << ' ' << unit << std::endl;
}

}  // namespace bench
