// Shares one thread between jobs. Its host, a worker or a thread, calls step() for a while, passes
// on the reports, looks for new orders, and repeats until it is idle.
#pragma once

#include <memory>
#include <vector>

#include "games/yahtzee/solver/table_cache.hpp"
#include "jobs/job.hpp"
#include "jobs/report.hpp"

namespace chance::jobs {

struct JobReport {
  JobId job = 0;
  Report report;
};

class Runner {
 public:
  // How long a host should work between reports.
  static constexpr int slice_milliseconds = 40;

  // A request that cannot be met gets a Failed report.
  void start(JobId id, std::string_view request);
  void start(JobId id, std::unique_ptr<Job> job, bool quiet = false);

  // Nothing more is reported of the job.
  void cancel(JobId id);

  bool idle() const { return running_.empty() && ended_.empty(); }

  // One step of the first urgent job, or else of each job in turn. False when there is no reason to
  // go on before taking the reports: a job has ended, or none is left.
  bool step();

  // One for each job that has advanced or ended since the last call.
  std::vector<JobReport> take_reports();

 private:
  struct Running {
    JobId id = 0;
    std::unique_ptr<Job> job;
    bool quiet = false;  // reports only its end
    bool advanced = false;
  };

  TableCache tables_;
  std::vector<Running> running_;  // the one that has waited longest first
  std::vector<JobReport> ended_;
};

}  // namespace chance::jobs
