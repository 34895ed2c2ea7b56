// Background jobs on one thread, which starts with the first of them.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include "app/ports/jobs.hpp"
#include "platform/native/event_queue.hpp"

namespace chance::platform {

// The queue must not be run once this is gone.
class NativeJobs final : public app::Jobs {
 public:
  explicit NativeJobs(EventQueue& events) : events_(&events) {}
  NativeJobs(const NativeJobs&) = delete;
  NativeJobs& operator=(const NativeJobs&) = delete;
  ~NativeJobs() override;

  jobs::JobId start(std::string_view request, Listener listener) override;
  void cancel(jobs::JobId job) override;

 private:
  struct Order {
    jobs::JobId job = 0;
    std::optional<std::string> request;  // none to cancel
  };

  void send(Order order);
  void deliver(jobs::JobId job, jobs::Report report);

  // On the thread.
  void work();
  // Nothing when it is time to stop.
  std::optional<std::vector<Order>> take_orders(bool wait);

  EventQueue* events_;
  std::map<jobs::JobId, Listener> listeners_;
  jobs::JobId last_job_ = 0;

  std::mutex mutex_;  // guards orders_ and stopping_
  std::condition_variable ordered_;
  std::vector<Order> orders_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace chance::platform
