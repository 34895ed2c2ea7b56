// The experiment: the scores of perfect play.
#pragma once

#include "odds/experiment.hpp"

namespace chance::yahtzee {

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

extern const odds::Experiment yatzy_experiment;
extern const jobs::Kind yatzy_trials_job;

// The tally's one table: games by final score.
enum Tallied : std::uint8_t { Scores };

}  // namespace chance::yahtzee
