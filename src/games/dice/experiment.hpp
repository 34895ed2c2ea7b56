// The experiment of any dice: how often each total comes. Its variant is the expression.
#pragma once

#include <string_view>

#include "games/dice/expression.hpp"
#include "odds/experiment.hpp"

namespace chance::dice {

inline constexpr std::string_view experiment_id = "dice";

// The first lessons, as variants.
inline constexpr std::string_view one_coin = "d2>=2";
inline constexpr std::string_view one_die = "d6";
inline constexpr std::string_view two_dice = "2d6";

extern const odds::Experiment experiment;
extern const jobs::Kind trials_job;

Expression expression_of(const odds::Plan& plan);

}  // namespace chance::dice
