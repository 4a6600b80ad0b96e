// A piece of thinking that runs off the render loop, with a result slot of its own.
#pragma once

#include <future>
#include <stop_token>

namespace tictactoe::ui {

/// Destroying a task stops it and drops its result, so a stale answer has nowhere to land.
template <class Result>
class Task {
 public:
  /// `work` takes a stop token. A deferred task runs in `take()`, which makes a test repeatable.
  template <class Work>
  Task(std::launch policy, Work work)
      : result_(std::async(policy, std::move(work), stop_.get_token())) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { stop_.request_stop(); }

  bool isReady() const {
    return result_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
  }
  Result take() { return result_.get(); }

 private:
  std::stop_source stop_;
  std::future<Result> result_;
};

}  // namespace tictactoe::ui
