// Plays sounds on a thread that nothing waits for, because a sound device can hang.
#pragma once

#include <memory>

#include "tictactoe/ui/Frame.h"

namespace tictactoe::window {

class Speaker {
 public:
  /// Returns at once. The device opens for the first sound and closes after a short silence.
  void play(const std::vector<ui::Sound>& sounds);

 private:
  struct Mailbox;
  std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace tictactoe::window
