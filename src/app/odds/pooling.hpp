// The teacher's run of everybody's trials, in the background.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/ports/jobs.hpp"
#include "odds/pool.hpp"

namespace chance::app {

class Pooling {
 public:
  // `watched` says whether anybody is looking. If not, a run is given up.
  Pooling(Jobs& jobs, std::function<bool()> watched) : jobs_(jobs), watched_(std::move(watched)) {}
  Pooling(const Pooling&) = delete;
  Pooling& operator=(const Pooling&) = delete;
  ~Pooling() { forget(); }

  // Starts the batch, unless it has been started already.
  void run(const odds::Batch& batch);
  void forget();

  // The pupils so far; null before the first.
  const odds::Pool* pool() const { return pool_ ? &*pool_ : nullptr; }
  const std::string& request() const { return request_; }
  bool running() const { return job_ != 0; }
  double progress() const { return progress_; }
  // Why the run has stopped before its end; otherwise empty.
  const std::string& failure() const { return failure_; }

 private:
  void hear(const odds::Design& design, const jobs::Report& report);

  Jobs& jobs_;
  std::function<bool()> watched_;
  std::string request_;
  jobs::JobId job_ = 0;
  double progress_ = 0;
  std::optional<odds::Pool> pool_;
  std::string failure_;
};

}  // namespace chance::app
