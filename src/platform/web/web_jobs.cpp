// A job is one request over the bridge. Each answer is the job's bytes, then its progress.
#include "platform/web/web_jobs.hpp"

#include <cstring>

namespace chance::platform {
namespace {

using jobs::Report;

Report read_report(Result<std::string> answer, bool last) {
  if (!answer) return {Report::Kind::Failed, 0, answer.error().message};
  Report report{last ? Report::Kind::Finished : Report::Kind::Running, 0, *std::move(answer)};
  const std::size_t size = report.bytes.size() - sizeof report.progress;
  std::memcpy(&report.progress, &report.bytes[size], sizeof report.progress);
  report.bytes.resize(size);
  return report;
}

}  // namespace

jobs::JobId WebJobs::start(std::string_view request, Listener listener) {
  return bridge_->request("job", {request},
                          [heard = std::move(listener)](Result<std::string> answer, bool last) {
                            heard(read_report(std::move(answer), last));
                          });
}

}  // namespace chance::platform
