// The experiment: when the first 1 comes, and what the classic game would pay.
#pragma once

#include "odds/experiment.hpp"

namespace chance::lottery {

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::lottery
