// Chances of winning for builds that are too slow to work them all out.
#pragma once

#include "support/fake_jobs.hpp"

namespace chance::test {

// Answers each waiting job for a turn's chances: truly with two boxes or fewer on each card, and
// before that with an "estimate" from the lead alone.
void answer_win_jobs(FakeJobs& jobs);

}  // namespace chance::test
