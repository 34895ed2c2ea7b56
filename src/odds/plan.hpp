// What a simulation is of. A plan and a number of trials fix every figure, on every platform.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "core/random.hpp"

namespace chance::odds {

inline constexpr std::array<std::string_view, 1> only_plain = {"plain"};

// What an experiment lets you vary. Its value is the plan's variant.
struct Option {
  std::string_view name;         // in a command, after "--"; empty if nothing can be varied
  std::string_view placeholder;  // these two are for the command's help
  std::string (*purpose)() = nullptr;
  std::span<const std::string_view> values = only_plain;  // the usual one first
  // If it takes any text and `values` are only examples: how that is written in a plan, without
  // spaces. Such an option is also in the page's address.
  Result<std::string> (*read)(std::string_view text) = nullptr;

  std::string choices() const;  // "3, 1"
};

// The part of an experiment that both the worker and the page need.
struct Design {
  std::string_view id;                 // its game's, if it has one
  std::span<const int> counter_sizes;  // of its tally; 0 where the plan decides
  Option option = {};
  // A class can pool its trials. Its first counters are then the rows of its report's first digest.
  bool pools = false;
};

struct Plan {
  const Design* design;
  Seed seed;
  std::string variant;
  int pupil = 0;  // from 1, for one of a class, who has luck of their own

  static Plan usual(const Design& design, Seed seed);
  // Refuses a variant that the experiment does not have.
  static Result<Plan> make(const Design& design, Seed seed, std::string_view variant);

  // Names the stream of the seed that its trials take their luck from.
  std::string luck_label() const;

  bool operator==(const Plan&) const = default;
};

// Trials are numbered from 0, and each has luck of its own. So a run can be cut anywhere, and the
// tallies of its parts add up to the tally of the whole.
struct Batch {
  Plan plan;
  std::int64_t first = 0;
  std::int64_t count = 0;
  int pupils = 0;  // if the batch is to be run for each pupil of a class

  // The request for a background job, whose answers are Tally::to_bytes(), or for a class
  // Pool::to_bytes().
  std::string request() const;
  // Reads what follows "simulate ID".
  static Result<Batch> parse(const Design& design, std::string_view text);
};

// A number of trials from 1 to the limit.
Result<std::int64_t> parse_trials(std::string_view text);
// A pupil's number, or the size of a class.
Result<int> parse_pupil(const Design& design, std::string_view text);
Result<int> parse_pupils(const Design& design, std::string_view text);
// Refuses a class whose trials together are past the limit.
Status check_class(int pupils, std::int64_t each);

}  // namespace chance::odds
