// Background jobs in the page's Worker. The other half is web/jobs.ts.
#pragma once

#include "app/ports/jobs.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {

class WebJobs final : public app::Jobs {
 public:
  explicit WebJobs(Bridge& bridge) : bridge_(&bridge) {}

  jobs::JobId start(std::string_view request, Listener listener) override;
  void cancel(jobs::JobId job) override { bridge_->cancel(job); }

 private:
  Bridge* bridge_;
};

}  // namespace chance::platform
