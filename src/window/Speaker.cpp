#include "window/Speaker.h"

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <utility>

#include "window/Desktop.h"
#include "window/Tones.h"

namespace tictactoe::window {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// An open device costs CPU even when silent. This outlasts the longest sound.
constexpr auto silenceBeforeClosing = 1200ms;
/// A sound that a slow device has delayed this long no longer belongs to its move.
constexpr auto tooLate = 500ms;
constexpr std::size_t maxVoices = 8;

/// The device is open for as long as any voice exists.
struct Voice {
  sf::SoundBuffer buffer;
  std::optional<sf::Sound> sound;
};

}  // namespace

struct Speaker::Mailbox {
  std::mutex mutex;
  std::condition_variable posted;
  std::vector<ui::Sound> sounds;
  Clock::time_point postedAt;

  [[noreturn]] void serve() {
    hushThisThread();
    std::list<Voice> voices;
    while (true) {
      std::unique_lock lock(mutex);
      const auto hasPost = [&] { return !sounds.empty(); };
      if (voices.empty()) posted.wait(lock, hasPost);
      posted.wait_for(lock, silenceBeforeClosing, hasPost);
      const auto due = std::exchange(sounds, {});
      const auto deadline = postedAt + tooLate;
      lock.unlock();

      if (due.empty()) voices.clear();
      for (const ui::Sound sound : due) {
        Voice& voice = voices.emplace_back();
        if (sfml::load(voice.buffer, samplesOf(sound), sampleRate) && Clock::now() < deadline) {
          voice.sound.emplace(voice.buffer).play();
        }
        if (voices.size() > maxVoices) voices.pop_front();
      }
    }
  }
};

void Speaker::play(const std::vector<ui::Sound>& sounds) {
  if (sounds.empty()) return;
  if (!mailbox_) {
    mailbox_ = std::make_shared<Mailbox>();
    std::thread([mailbox = mailbox_] { mailbox->serve(); }).detach();
  }
  const std::scoped_lock lock(mailbox_->mutex);
  mailbox_->sounds = sounds;
  mailbox_->postedAt = Clock::now();
  mailbox_->posted.notify_one();
}

}  // namespace tictactoe::window
