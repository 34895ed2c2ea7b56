// The experiment: where each card lands under the right shuffle and two wrong ones.
#pragma once

#include "odds/experiment.hpp"

namespace chance::deck {

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::deck
