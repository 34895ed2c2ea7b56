// docs/coach.md has the method, and how often the margin holds.
#include "games/yahtzee/training/skill.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/yahtzee/training/named_rules.hpp"

namespace chance::yahtzee {
namespace {

// By named_rules, then by level. They are written down so that History need not wait for a solve.
// `yahtzee --skill` among the benchmarks measures them, and a test keeps them true.
constexpr auto bot_averages = std::to_array<std::array<double, rated_levels.size()>>({
    {196.8, 225.0, 245.6, 254.59},
    {192.0, 222.2, 242.2, 250.77},
    {178.4, 191.4, 239.1, 248.44},
    {138.8, 163.7, 183.6, 191.77},
});
static_assert(bot_averages.size() == named_rules.size());

struct MeanLoss {
  double mean = 0;
  double margin = 0;
};

// Student's interval fails here. Losses are skewed, so a run without a rare blunder has both too
// low a mean and too small a spread. So the spread is pooled with the one that is usual for such a
// mean, which weighs as much as a few games.
MeanLoss mean_loss(std::span<const double> losses) {
  constexpr double usual_weight = 6;
  const auto games = static_cast<double>(losses.size());
  const double mean = std::accumulate(losses.begin(), losses.end(), 0.0) / games;
  const double usual_spread = 3 + 0.27 * mean;
  double squares = usual_weight * usual_spread * usual_spread;
  for (const double loss : losses) squares += (loss - mean) * (loss - mean);
  const double freedom = usual_weight + games - 1;
  const double quantile = 1.96 + 2.4 / freedom + 3 / (freedom * freedom);  // Student's, at 97.5%
  return {mean, quantile * std::sqrt(squares / freedom / games)};
}

int whole_points(double points) { return static_cast<int>(std::lround(points)); }

}  // namespace

int score_with_loss(RuleSet rules, double loss) {
  const double perfect = average_of_bot(rules, expert_level);
  return whole_points(std::clamp(perfect - loss, 0.0, perfect));
}

std::optional<Skill> skill_of(RuleSet rules, std::span<const double> losses) {
  // About the step from one bot to the next. More games could not narrow a full run's margin.
  constexpr double widest_margin = 30;
  if (losses.size() < fewest_skill_games) return std::nullopt;
  losses = losses.last(std::min(losses.size(), skill_games));
  const auto [mean, margin] = mean_loss(losses);
  if (margin > widest_margin && losses.size() < skill_games) return std::nullopt;
  return Skill{score_with_loss(rules, mean), score_with_loss(rules, mean + margin),
               score_with_loss(rules, mean - margin), static_cast<int>(losses.size())};
}

std::optional<int> skill_change(std::span<const double> losses) {
  const std::size_t half = trend_games(losses.size());
  if (half < fewest_skill_games) return std::nullopt;
  const MeanLoss before = mean_loss(losses.last(2 * half).first(half));
  const MeanLoss after = mean_loss(losses.last(half));
  const double gain = before.mean - after.mean;
  return std::abs(gain) > std::hypot(before.margin, after.margin) ? whole_points(gain) : 0;
}

double average_of_bot(RuleSet rules, std::string_view level) {
  if (level == champion_level) level = expert_level;
  const auto place = std::ranges::find(rated_levels, level) - rated_levels.begin();
  return bot_averages[place_of_name(rules)][static_cast<std::size_t>(place)];
}

std::string_view fitting_rival(RuleSet rules, int score) {
  return std::ranges::min(rated_levels, {}, [&](std::string_view level) {
    return std::abs(average_of_bot(rules, level) - score);
  });
}

}  // namespace chance::yahtzee
