#include "window/Speaker.h"

#include <condition_variable>
#include <list>
#include <thread>

#include "window/Desktop.h"

namespace tictactoe::window {
namespace {

using namespace std::chrono_literals;

struct Mailbox {
  std::mutex mutex;
  std::condition_variable posted;
  std::vector<ui::Sound> sounds;
};

/// The device is open for as long as any voice exists, and costs CPU even when it is silent.
struct Voice {
  sf::SoundBuffer buffer;
  std::optional<sf::Sound> sound;
};

[[noreturn]] void serve(const std::shared_ptr<Mailbox>& mailbox) {
  hushThisThread();
  for (std::list<Voice> voices;;) {
    std::unique_lock lock(mailbox->mutex);
    mailbox->posted.wait_for(lock, voices.empty() ? 1h : 1200ms,
                             [&] { return !mailbox->sounds.empty(); });
    const auto due = std::exchange(mailbox->sounds, {});
    lock.unlock();
    const sf::Clock delay;  // a sound that a slow device holds up no longer belongs to its move
    while (voices.size() > (due.empty() ? 0 : 8)) voices.pop_front();
    for (const ui::Sound which : due) {
      auto& [buffer, sound] = voices.emplace_back();
      const bool loaded =
          buffer.loadFromMemory(assets::fileOf(which).data(), assets::fileOf(which).size());
      if (loaded && delay.getElapsedTime() < sf::seconds(0.5F)) sound.emplace(buffer).play();
    }
  }
}

}  // namespace

void play(const std::vector<ui::Sound>& sounds) {
  static std::shared_ptr<Mailbox> mailbox;
  if (!mailbox) std::thread(serve, mailbox = std::make_shared<Mailbox>()).detach();
  const std::scoped_lock lock(mailbox->mutex);
  mailbox->sounds = sounds;
  mailbox->posted.notify_one();
}

}  // namespace tictactoe::window
