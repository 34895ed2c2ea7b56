// Runs jobs on the test's own thread.
#include "support/fake_jobs.hpp"

#include <utility>

namespace chance::test {

jobs::JobId FakeJobs::start(std::string_view request, Listener listener) {
  waiting_[++last_job_] = {std::string(request), std::move(listener)};
  return last_job_;
}

void FakeJobs::cancel(jobs::JobId job) {
  waiting_.erase(job);
  runner_.cancel(job);
}

std::vector<std::string> FakeJobs::requests() const {
  std::vector<std::string> requests;
  requests.reserve(waiting_.size());
  for (const auto& [job, waiting] : waiting_) requests.push_back(waiting.request);
  return requests;
}

void FakeJobs::report(const jobs::Report& report) {
  for (const auto& [job, waiting] : std::map(waiting_)) deliver(job, report);
}

void FakeJobs::report_to(std::string_view request, const jobs::Report& report) {
  for (const auto& [job, waiting] : std::map(waiting_)) {
    if (waiting.request == request) deliver(job, report);
  }
}

void FakeJobs::run(int steps) {
  for (auto& [job, waiting] : waiting_) {
    if (!std::exchange(waiting.started, true)) runner_.start(job, waiting.request);
  }
  for (int step = 0; step < steps; ++step) runner_.step();
  for (const auto& [job, report] : runner_.take_reports()) deliver(job, report);
}

void FakeJobs::finish() {
  while (!waiting_.empty()) run(64);
}

void FakeJobs::deliver(jobs::JobId job, const jobs::Report& report) {
  if (!waiting_.contains(job)) return;
  const Listener listener = waiting_[job].listener;
  if (report.kind != jobs::Report::Kind::Running) cancel(job);
  if (report.kind == jobs::Report::Kind::Failed) failures_ += report.bytes + ' ';
  listener(report);
}

}  // namespace chance::test
