#include "window/Tones.h"

#include <cmath>
#include <numbers>

namespace tictactoe::window {
namespace {

struct Note {
  float hertz;
  float start;  // in seconds, as is the length
  float length;
};

constexpr float volume = 0.16F;
constexpr float attack = 0.006F;

// A result starts late, so that the mark which caused it is heard first.
std::vector<Note> notesOf(ui::Sound sound) {
  switch (sound) {
    case ui::Sound::Cross: return {{659, 0, 0.08F}, {784, 0.06F, 0.11F}};
    case ui::Sound::Ring: return {{440, 0, 0.2F}};
    case ui::Sound::Win:
      return {{523, 0.18F, 0.25F}, {659, 0.27F, 0.25F}, {784, 0.36F, 0.25F}, {1047, 0.45F, 0.4F}};
    case ui::Sound::Loss: return {{392, 0.2F, 0.25F}, {330, 0.34F, 0.25F}, {262, 0.48F, 0.4F}};
    case ui::Sound::Tie: return {{494, 0.2F, 0.2F}, {494, 0.38F, 0.3F}};
    case ui::Sound::Refused: break;
  }
  return {{165, 0, 0.12F}};
}

std::size_t samplesIn(float seconds) { return static_cast<std::size_t>(seconds * sampleRate); }

}  // namespace

std::vector<std::int16_t> samplesOf(ui::Sound sound) {
  std::vector<std::int16_t> samples;
  for (const Note note : notesOf(sound)) {
    const std::size_t first = samplesIn(note.start);
    samples.resize(std::max(samples.size(), first + samplesIn(note.length)));
    for (std::size_t i = 0; i < samplesIn(note.length); ++i) {
      const float time = static_cast<float>(i) / sampleRate;
      const float left = 1 - time / note.length;
      const float phase = 2 * std::numbers::pi_v<float> * note.hertz * time;
      // It rises from silence and dies away to it, so that there is no click at either end.
      const float level = volume * std::min(1.F, time / attack) * left * left * left;
      const float wave = std::sin(phase) + 0.25F * left * std::sin(2 * phase);
      samples[first + i] =
          static_cast<std::int16_t>(static_cast<float>(samples[first + i]) + level * wave * 32767);
    }
  }
  return samples;
}

}  // namespace tictactoe::window
