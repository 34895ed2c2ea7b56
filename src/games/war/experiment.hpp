// The experiment: how long a game of War lasts, and what the aces are worth.
#pragma once

#include "odds/experiment.hpp"

namespace chance::war {

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::war
