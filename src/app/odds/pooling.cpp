#include "app/odds/pooling.hpp"

namespace chance::app {

void Pooling::run(const odds::Batch& batch) {
  std::string request = batch.request();
  if (request == request_) return;
  forget();
  request_ = std::move(request);
  job_ = jobs_.start(request_, [this, design = batch.plan.design](const jobs::Report& report) {
    hear(*design, report);
  });
}

void Pooling::forget() {
  if (job_ != 0) jobs_.cancel(std::exchange(job_, 0));
  request_.clear();
  progress_ = 0;
  pool_.reset();
  failure_.clear();
}

void Pooling::hear(const odds::Design& design, const jobs::Report& report) {
  using Kind = jobs::Report::Kind;
  if (report.kind != Kind::Running) job_ = 0;
  progress_ = report.progress;
  auto answer = report.kind == Kind::Failed ? Error{report.bytes}
                                            : odds::Pool::from_bytes(design, report.bytes);
  if (answer) {
    pool_ = *std::move(answer);
  } else if (!running()) {
    failure_ = answer.error().message;
  }
  if (running() && !watched_()) forget();
}

}  // namespace chance::app
