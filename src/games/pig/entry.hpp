// Pig in the registry.
#pragma once

#include "games/pig/solver.hpp"
#include "play/game_entry.hpp"

namespace chance::pig {

const GameEntry& entry();

inline Resource solution() { return {Resource::Origin::Job, std::string(solve_request)}; }

// Null until the game is solved, which the first call sets going.
inline const Strategy* load_strategy(Resources& resources) {
  return resources.get<Strategy>(solution(), Strategy::from_bytes);
}

}  // namespace chance::pig
