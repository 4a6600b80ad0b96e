#include <algorithm>
#include <set>

#include "support/Catch.h"
#include "window/Tones.h"

using namespace tictactoe;
using ui::Sound;

TEST_CASE("The sounds are distinct, short and soft, and start and end in silence") {
  std::set<std::vector<std::int16_t>> distinct;
  for (const Sound sound :
       {Sound::Cross, Sound::Ring, Sound::Win, Sound::Loss, Sound::Tie, Sound::Refused}) {
    const auto samples = window::samplesOf(sound);
    CHECK(samples.size() < window::sampleRate);
    CHECK((std::ranges::max(samples) > 2'000 && std::ranges::max(samples) < 10'000));
    CHECK((samples.front() == 0 && samples.back() == 0));
    distinct.insert(samples);
  }
  CHECK(distinct.size() == 6);
}
