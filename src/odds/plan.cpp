// Checking plans, and passing batches as text.
#include "odds/plan.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"

namespace chance::odds {

std::string Option::choices() const {
  return join(std::vector<std::string>(values.begin(), values.end()), ", ");
}

Plan Plan::usual(const Design& design, Seed seed) {
  return {&design, std::move(seed), std::string(design.option.values.front())};
}

Result<Plan> Plan::make(const Design& design, Seed seed, std::string_view variant) {
  for (const std::string_view value : design.option.values) {
    if (value == ascii_lower(variant)) return Plan{&design, std::move(seed), std::string(value)};
  }
  return Error{english("{text} is not a variant of {experiment}. Choose one of: {variants}.",
                       in_quotes(variant), design.id, design.option.choices())};
}

std::string Batch::request() const {
  return concat("simulate ", plan.design->id, ' ', plan.variant, ' ', plan.seed.text(), ' ', first,
                ' ', count);
}

Result<Batch> Batch::parse(const Design& design, std::string_view text) {
  const auto words = split(text);
  if (words.size() != 4) return Error{english("A simulation is GAME VARIANT SEED FIRST COUNT.")};
  const auto seed = Seed::parse(words[1]);
  if (!seed) return seed.error();
  const auto plan = Plan::make(design, *seed, words[0]);
  if (!plan) return plan.error();
  const auto count = parse_trials(words[3]);
  if (!count) return count.error();
  const auto first = parse_integer(words[2]);
  if (!first || *first < 0 || *first > limits::simulation_trials - *count) {
    return Error{
        english("A simulation has at most {most} trials.", grouped(limits::simulation_trials))};
  }
  return Batch{*plan, *first, *count};
}

Result<std::int64_t> parse_trials(std::string_view text) {
  const auto trials = parse_integer(trim(text));
  if (trials && *trials >= 1 && *trials <= limits::simulation_trials) return *trials;
  return refuse("The number of trials must be a whole number from 1 to {most}, not {text}.",
                grouped(limits::simulation_trials), in_quotes(text));
}

}  // namespace chance::odds
