// What a simulation is of. A plan and a number of trials fix every figure, on every platform.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "core/random.hpp"
#include "games/deck/shuffles.hpp"

namespace chance::odds {

enum class Experiment : std::uint8_t { Roll, Deck, Lottery, War, Yahtzee };

// Indexed by Experiment: the game that each runs.
inline constexpr std::array<std::string_view, 5> experiment_ids = {"roll", "deck", "lottery", "war",
                                                                   "yahtzee"};

constexpr std::string_view id_of(Experiment experiment) {
  return experiment_ids[static_cast<std::size_t>(experiment)];
}

Result<Experiment> parse_experiment(std::string_view id);

// The deck's variant that runs every shuffle in each trial.
inline constexpr std::string_view all_shuffles = "all";

struct Plan {
  Experiment experiment;
  Seed seed;
  // The deck's shuffle, War's cards face down or Yahtzee's rules; "plain" for the others.
  std::string variant;

  // With the usual variant.
  static Plan usual(Experiment experiment, Seed seed);
  // Refuses a variant that the experiment does not have.
  static Result<Plan> make(Experiment experiment, Seed seed, std::string_view variant);

  bool operator==(const Plan&) const = default;
};

// Whether a plan for the deck runs this shuffle.
inline bool runs_shuffle(const Plan& plan, Shuffle kind) {
  return plan.variant == id_of(kind) || plan.variant == all_shuffles;
}

// Trials are numbered from 0, and each has luck of its own. So a run can be cut anywhere, and the
// tallies of its parts add up to the tally of the whole.
struct Batch {
  Plan plan;
  std::int64_t first = 0;
  std::int64_t count = 0;

  // The request for a background job, whose answers are Tally::to_bytes().
  std::string request() const;
  // Reads what follows the request's first word.
  static Result<Batch> parse(std::string_view argument);
};

// A number of trials from 1 to the limit.
Result<std::int64_t> parse_trials(std::string_view text);

}  // namespace chance::odds
