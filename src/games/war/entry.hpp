// War in the registries.
#pragma once

#include "games/war/war.hpp"
#include "odds/experiment.hpp"
#include "play/game_entry.hpp"

namespace chance::war {

const GameEntry& entry();

// The experiment: how long a game of War lasts, and what the aces are worth.
extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

struct PlayedOut {
  Pile hand;  // the first player's, as dealt
  int aces;   // in it
  int battles;
  std::optional<int> winner;
};

// Deals a game and plays it to its end.
PlayedOut play_out(State state, ByteSource& source);

}  // namespace chance::war
