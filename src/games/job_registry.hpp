// Turns a request into a job.
#pragma once

#include <memory>

#include "games/yahtzee/solver/table_cache.hpp"
#include "jobs/job.hpp"

namespace chance::jobs {

Result<std::unique_ptr<Job>> make_job(std::string_view request, TableCache& tables);

}  // namespace chance::jobs
