#include <algorithm>
#include <set>

#include "support/Catch.h"
#include "window/Sfml.h"

using namespace tictactoe;
using ui::Sound;

TEST_CASE("The sounds are distinct, short and soft, and start and end in silence") {
  std::set<std::vector<std::int16_t>> distinct;
  for (const Sound sound :
       {Sound::Cross, Sound::Ring, Sound::Win, Sound::Loss, Sound::Tie, Sound::Refused}) {
    const auto bytes = window::assets::fileOf(sound);
    sf::InputSoundFile file;
    REQUIRE(file.openFromMemory(bytes.data(), bytes.size()));
    std::vector<std::int16_t> samples(file.getSampleCount());
    REQUIRE(file.read(samples.data(), samples.size()) == samples.size());
    CHECK(samples.size() < file.getSampleRate());
    CHECK((std::ranges::max(samples) > 2'000 && std::ranges::max(samples) < 10'000));
    CHECK((samples.front() == 0 && samples.back() == 0));
    distinct.insert(samples);
  }
  CHECK(distinct.size() == 6);
}
