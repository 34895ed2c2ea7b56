// Background jobs for tests: nothing happens until the test says so.
#pragma once

#include <map>
#include <string>

#include "app/ports/jobs.hpp"
#include "games/job_registry.hpp"
#include "jobs/runner.hpp"

namespace chance::test {

class FakeJobs final : public app::Jobs {
 public:
  jobs::JobId start(std::string_view request, Listener listener) override;
  void cancel(jobs::JobId job) override;

  // The requests of the jobs that have not ended, oldest first.
  std::vector<std::string> requests() const;

  // Gives every job this report, without running it.
  void report(const jobs::Report& report);

  // Likewise, only the jobs with this request.
  void report_to(std::string_view request, const jobs::Report& report);

  // The reasons that jobs have failed for, which come from the system and are not translated.
  const std::string& failures() const { return failures_; }

  // Really runs the jobs, for some steps or to their end. A solve needs an optimised build.
  void run(int steps);
  void finish();

 private:
  struct Waiting {
    std::string request;
    Listener listener;
    bool started = false;
  };

  void deliver(jobs::JobId job, const jobs::Report& report);

  std::map<jobs::JobId, Waiting> waiting_;
  std::string failures_;
  jobs::JobId last_job_ = 0;
  jobs::Runner runner_{all_job_kinds()};
};

}  // namespace chance::test
