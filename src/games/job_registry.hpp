// Every kind of background job. Only the worker's module links them; the page sends requests.
#pragma once

#include "jobs/job.hpp"

namespace chance {

jobs::Kinds all_job_kinds();

}  // namespace chance
