// Reading a file or running a job, without returning until it is done.
#include "cli/resources.hpp"

#include "embedded_files.hpp"
#include "games/job_registry.hpp"
#include "jobs/runner.hpp"

namespace chance::cli {

Resources terminal_resources() {
  // One runner for all jobs, so that each finds what the earlier ones have solved.
  const auto runner = std::make_shared<jobs::Runner>(all_job_kinds());
  return Resources([runner](const Resource& resource, const Resources::Listener& hear) {
    if (resource.origin == Resource::Origin::File) {
      return hear({jobs::Report::Kind::Finished, 1, std::string(embedded_file(resource.name))});
    }
    runner->start(1, resource.name);
    while (runner->step()) {
    }
    hear(std::move(runner->take_reports().back().report));
  });
}

}  // namespace chance::cli
