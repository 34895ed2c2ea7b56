// Orders go to the thread under a lock; reports come back through the event queue.
#include "platform/native/native_jobs.hpp"

#include <chrono>
#include <utility>

#include "games/job_registry.hpp"
#include "jobs/runner.hpp"

namespace chance::platform {

NativeJobs::~NativeJobs() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  ordered_.notify_one();
  if (thread_.joinable()) thread_.join();
}

jobs::JobId NativeJobs::start(std::string_view request, Listener listener) {
  if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  listeners_[++last_job_] = std::move(listener);
  send({last_job_, std::string(request)});
  return last_job_;
}

void NativeJobs::cancel(jobs::JobId job) {
  if (listeners_.erase(job) > 0) send({job, std::nullopt});
}

void NativeJobs::send(Order order) {
  const std::scoped_lock lock(mutex_);
  orders_.push_back(std::move(order));
  ordered_.notify_one();
}

void NativeJobs::deliver(jobs::JobId job, jobs::Report report) {
  const auto found = listeners_.find(job);
  if (found == listeners_.end()) return;
  const Listener listener = found->second;  // a copy, since it may start or cancel jobs
  if (report.kind != jobs::Report::Kind::Running) listeners_.erase(found);
  listener(std::move(report));
}

std::optional<std::vector<NativeJobs::Order>> NativeJobs::take_orders(bool wait) {
  std::unique_lock lock(mutex_);
  if (wait) ordered_.wait(lock, [this] { return stopping_ || !orders_.empty(); });
  if (stopping_) return std::nullopt;
  return std::exchange(orders_, {});
}

void NativeJobs::work() {
  using Clock = std::chrono::steady_clock;
  jobs::Runner runner(all_job_kinds());
  while (const auto orders = take_orders(runner.idle())) {
    for (const Order& order : *orders) {
      if (order.request) {
        runner.start(order.job, *order.request);
      } else {
        runner.cancel(order.job);
      }
    }
    const auto end = Clock::now() + std::chrono::milliseconds(jobs::Runner::slice_milliseconds);
    while (runner.step() && Clock::now() < end) {
    }
    for (jobs::JobReport& report : runner.take_reports()) {
      events_->post([this, posted = std::move(report)]() mutable {
        deliver(posted.job, std::move(posted.report));
      });
    }
  }
}

}  // namespace chance::platform
