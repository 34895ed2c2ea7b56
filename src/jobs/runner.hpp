// Shares one thread between jobs. Its host, a worker or a thread, calls step() for a while, passes
// on the reports, looks for new orders, and repeats until it is idle.
#pragma once

#include <memory>
#include <vector>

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

  explicit Runner(Kinds kinds) : kinds_(kinds) {}

  // A request that cannot be met gets a Failed report.
  void start(JobId id, std::string_view request);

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

  Kinds kinds_;
  Shared shared_;
  std::vector<Running> running_;  // the one that has waited longest first
  std::vector<JobReport> ended_;
};

}  // namespace chance::jobs
