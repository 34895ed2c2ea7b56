// Work that runs in the background: in a Worker on the page, on a thread natively.
#pragma once

#include <functional>
#include <string_view>

#include "jobs/report.hpp"

namespace chance::app {

class Jobs {
 public:
  // Hears of progress any number of times, and last that the job has finished or failed.
  using Listener = std::function<void(jobs::Report)>;

  virtual ~Jobs() = default;

  // games/job_registry.cpp lists the requests. No job has the id 0.
  virtual jobs::JobId start(std::string_view request, Listener listener) = 0;

  // The listener is not called again. Does nothing for a job that has ended.
  virtual void cancel(jobs::JobId job) = 0;
};

}  // namespace chance::app
