// A roll of any dice at the table, set beside its seed.
#pragma once

#include "games/dice/throw.hpp"
#include "play/fairness.hpp"

namespace chance::roll {

// `number` counts the seed's rolls from 1.
Draw check_roll(const Seed& seed, int number, const dice::Expression& set, const dice::Held& held,
                const dice::Throw& thrown);

}  // namespace chance::roll
