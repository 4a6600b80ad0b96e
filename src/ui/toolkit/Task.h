// A piece of thinking that runs off the render loop, and wakes the loop when it is done.
#pragma once

#include <thread>

#include "ui/toolkit/Scheduler.h"

namespace tictactoe::ui {

/// Destroying or replacing a task stops it and drops its result, so a stale answer cannot land.
template <class Result>
class Task {
 public:
  /// Starts `work`, which takes a stop token, unless it has been started already. Gives the result
  /// once there is one. Deferred thinking runs on the spot, which makes a test repeatable.
  template <class Work>
  const std::optional<Result>& run(const Scheduler& scheduler, Work work) {
    if (!result_ && !pending_.valid()) start(scheduler, Job(std::move(work)));
    if (!result_ && pending_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      result_ = pending_.get();
    }
    return result_;
  }

  const std::optional<Result>& result() const { return result_; }
  void reset() { *this = {}; }

 private:
  using Job = std::packaged_task<Result(std::stop_token)>;

  void start(const Scheduler& scheduler, Job job) {
    pending_ = job.get_future();
    if (scheduler.thinking == std::launch::deferred) return job({});
    thread_ = std::jthread(
        [job = std::move(job), wake = scheduler.wake](const std::stop_token& stop) mutable {
          job(stop);
          wake();
        });
  }

  std::optional<Result> result_;
  std::future<Result> pending_;
  std::jthread thread_;
};

}  // namespace tictactoe::ui
