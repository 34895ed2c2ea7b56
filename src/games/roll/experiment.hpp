// The experiment: how often five dice give each result.
#pragma once

#include "odds/experiment.hpp"

namespace chance::roll {

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::roll
