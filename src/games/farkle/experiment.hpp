// The experiment: turns played for the best average, and how often each number of dice farkles.
#pragma once

#include "odds/experiment.hpp"

namespace chance::farkle {

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

}  // namespace chance::farkle
