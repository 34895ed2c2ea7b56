// How any thread gets work done on the main one, between frames.
#pragma once

#include <functional>
#include <mutex>
#include <vector>

namespace chance::platform {

class EventQueue {
 public:
  // `wake` is called from the posting thread, to end the main loop's wait.
  explicit EventQueue(std::function<void()> wake) : wake_(std::move(wake)) {}

  void post(std::function<void()> task) {
    {
      const std::scoped_lock lock(mutex_);
      tasks_.push_back(std::move(task));
    }
    wake_();
  }

  // Runs what has been posted so far. For the main thread.
  void run() {
    std::vector<std::function<void()>> tasks;
    {
      const std::scoped_lock lock(mutex_);
      tasks.swap(tasks_);
    }
    for (const auto& task : tasks) task();
  }

 private:
  std::function<void()> wake_;
  std::mutex mutex_;
  std::vector<std::function<void()>> tasks_;
};

}  // namespace chance::platform
