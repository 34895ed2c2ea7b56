// The layout of each experiment's counts.
#include "odds/tally.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "core/limits.hpp"
#include "games/roll/roll.hpp"

namespace chance::odds {
namespace {

constexpr int stages_to_double = 8;
constexpr std::size_t landing_count = std::size_t{deck_size} * deck_size;

// The parts of a tally as they lie in memory, for reading or for writing.
template <class T, class Visit>
void for_each_part(T& tally, auto& details, Visit visit) {
  visit(&tally.trials, sizeof tally.trials);
  visit(&tally.exact_mean, sizeof tally.exact_mean);
  for (auto* counts : {&tally.outcomes, &details}) {
    if (!counts->empty()) visit(counts->data(), counts->size() * sizeof(std::int64_t));
  }
}

}  // namespace

int stage_of(std::int64_t trial) {
  int doublings = 0;
  while (trial >> doublings >= std::int64_t{2} * stages_to_double) ++doublings;
  return doublings * stages_to_double + static_cast<int>(trial >> doublings);
}

std::int64_t stage_end(int stage) {
  const int doublings = std::max(stage / stages_to_double - 1, 0);
  return std::int64_t{stage - doublings * stages_to_double + 1} << doublings;
}

Tally::Tally(Experiment experiment) {
  switch (experiment) {
    case Experiment::Roll: outcomes.resize(roll::outcome_count); break;
    case Experiment::Deck: details_.resize(shuffle_kinds.size() * landing_count); break;
    case Experiment::Lottery:
      outcomes.resize(most_flips + 1);
      details_.resize(stage_of(limits::simulation_trials - 1) + 1);
      break;
    case Experiment::War:
      outcomes.resize(most_battles + 1);
      details_.resize(std::size_t{2} * (most_aces + 1));
      break;
    case Experiment::Yahtzee: outcomes.resize(most_score + 1); break;
  }
}

Result<Tally> Tally::from_bytes(Experiment experiment, std::string_view bytes) {
  Tally tally(experiment);
  std::size_t used = 0;
  for_each_part(tally, tally.details_, [&](void* part, std::size_t size) {
    if (used + size <= bytes.size()) std::memcpy(part, bytes.data() + used, size);
    used += size;
  });
  if (used != bytes.size()) return refuse("The simulation's answer is damaged.");
  return tally;
}

std::string Tally::to_bytes() const {
  std::string bytes;
  for_each_part(*this, details_, [&bytes](const void* part, std::size_t size) {
    bytes.append(static_cast<const char*>(part), size);
  });
  return bytes;
}

std::span<std::int64_t> Tally::landings(Shuffle kind) {
  return std::span(details_).subspan(static_cast<std::size_t>(kind) * landing_count, landing_count);
}

std::span<const std::int64_t> Tally::landings(Shuffle kind) const {
  return std::span(details_).subspan(static_cast<std::size_t>(kind) * landing_count, landing_count);
}

void Tally::count_deal(int aces, bool won) {
  ++details_[aces];
  if (won) ++details_[most_aces + 1 + aces];
}

void Tally::add(const Tally& other) {
  trials += other.trials;
  exact_mean = std::max(exact_mean, other.exact_mean);
  for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i] += other.outcomes[i];
  for (std::size_t i = 0; i < details_.size(); ++i) details_[i] += other.details_[i];
}

}  // namespace chance::odds
