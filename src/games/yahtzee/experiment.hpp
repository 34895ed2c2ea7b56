// The experiment: the scores of perfect play.
#pragma once

#include "games/yahtzee/variants/list.hpp"
#include "odds/experiment.hpp"

namespace chance::yahtzee {

// One of each for every game.
extern const std::array<odds::Experiment, game_count> experiments;
extern const std::array<jobs::Kind, game_count> trials_jobs;

// The tally's one row of counters: games by final score.
enum Tallied : std::uint8_t { Scores };

}  // namespace chance::yahtzee
