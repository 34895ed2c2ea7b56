// Takes jobs in turn.
#include "jobs/runner.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::jobs {

Result<std::unique_ptr<Job>> make_job(Kinds kinds, std::string_view request, Shared& shared) {
  for (const Kind* kind : kinds) {
    const std::string words = concat(kind->name, kind->subject.empty() ? "" : " ", kind->subject);
    if (!concat(request, ' ').starts_with(words + ' ')) continue;
    return kind->make(trim(request.substr(words.size())), shared);
  }
  return Error{english("There is no kind of job called {request}.", in_quotes(request))};
}

void Runner::start(JobId id, std::string_view request) {
  const bool quiet = request.starts_with(quiet_prefix);
  auto job = make_job(kinds_, request.substr(quiet ? quiet_prefix.size() : 0), shared_);
  if (job) {
    running_.push_back({id, *std::move(job), quiet});
  } else {
    ended_.push_back({id, {Report::Kind::Failed, 0, job.error().message}});
  }
}

void Runner::cancel(JobId id) {
  std::erase_if(running_, [id](const Running& running) { return running.id == id; });
  std::erase_if(ended_, [id](const JobReport& ended) { return ended.job == id; });
}

bool Runner::step() {
  if (running_.empty()) return false;
  auto next = std::find_if(running_.begin(), running_.end(),
                           [](const Running& running) { return running.job->urgent(); });
  if (next == running_.end()) {
    std::rotate(running_.begin(), running_.begin() + 1, running_.end());
    next = running_.end() - 1;
  }
  if (!next->job->finished()) next->job->step();
  next->advanced = true;
  if (next->job->finished()) {
    ended_.push_back({next->id, {Report::Kind::Finished, 1, next->job->answer()}});
    running_.erase(next);
  }
  return ended_.empty();
}

std::vector<JobReport> Runner::take_reports() {
  std::vector<JobReport> reports = std::exchange(ended_, {});
  for (Running& running : running_) {
    if (running.quiet || !std::exchange(running.advanced, false)) continue;
    reports.push_back(
        {running.id, {Report::Kind::Running, running.job->progress(), running.job->answer()}});
  }
  return reports;
}

}  // namespace chance::jobs
