// A standing's curve, from those of the standings that it leads to.
#include "games/yahtzee/winning/curves.hpp"

#include <algorithm>

#include "games/yahtzee/winning/endings.hpp"

namespace chance::yahtzee {
namespace {

constexpr int curve_padding = lane_count + 1;

// A curve ends with the first sixteen samples whose last is less likely than this.
constexpr float negligible_chance = 1e-3F;

}  // namespace

Curve::Curve(int spacing, std::span<const float> samples)
    : spacing_(spacing),
      size_(static_cast<int>(samples.size())),
      padded_(samples.size() + 2 * curve_padding) {
  std::copy(samples.begin(), samples.end(), std::fill_n(padded_.begin(), curve_padding, 1.0F));
}

template <std::size_t Count>
std::array<float, Count> Curve::read(int first_target) const {
  const int from_start = std::max(0, std::min(first_target, limit()) + curve_padding * spacing_);
  const float* const below = padded_.data() + from_start / spacing_;
  const float part = static_cast<float>(from_start % spacing_) / static_cast<float>(spacing_);
  std::array<float, Count> between;
  for (std::size_t i = 0; i < Count; ++i) between[i] = below[i] + part * (below[i + 1] - below[i]);
  return between;
}

float Curve::chance(int target) const { return read<1>(target).front(); }

LaneValues Curve::chances(int first_target) const { return read<lane_count>(first_target); }

const Curve& Curves::of(const Standing& standing) {
  const Standing simple = simplified(standing);
  const std::uint32_t key = simple.open.bits() << 7 | static_cast<unsigned>(simple.upper) << 1 |
                            (simple.yahtzee_scored ? 1U : 0U);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  return known_.emplace(key, work_out(simple)).first->second;
}

Curve Curves::work_out(const Standing& standing) {
  if (standing.open.empty()) return {spacing_, std::array{0.5F}};
  const std::vector<Ending> endings = endings_of(rules_, standing);
  std::vector<const Curve*> after;
  after.reserve(endings.size());
  Standing latest = standing;  // most endings lead where the one before them does
  for (const Ending& ending : endings) {
    Standing next = standing.after(ending.box, ending.points);
    next.upper = std::min(next.upper, upper_target);
    after.push_back(next == latest ? after.back() : &of(next));
    latest = next;
  }

  std::vector<float> samples;
  std::vector<LaneValues> chances(endings.size());
  while (samples.empty() || samples.back() >= negligible_chance) {
    const int first_target = static_cast<int>(samples.size()) * spacing_;
    for (std::size_t number = 0; number < endings.size(); ++number) {
      chances[number] = after[number]->chances(first_target - endings[number].gain);
    }
    const LaneValues solved = chances_before_rolling(lattice(rules_), endings, chances);
    samples.insert(samples.end(), solved.begin(), solved.end());
  }
  return {spacing_, samples};
}

}  // namespace chance::yahtzee
