// Checking plans, and passing batches as text.
#include "odds/plan.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"

namespace chance::odds {
namespace {

constexpr std::string_view pupil_word = "pupil";
constexpr std::string_view pupils_word = "pupils";

Error no_class() { return refuse("A class can pool only coins and dice."); }

Result<Batch> in_class(Batch batch, std::string_view word, std::string_view text) {
  if (word != pupil_word && word != pupils_word)
    return Error{english("A simulation may end in pupil N or pupils N.")};
  const auto number = parse_pupil(*batch.plan.design, text);
  if (!number) return number.error();
  (word == pupil_word ? batch.plan.pupil : batch.pupils) = *number;
  if (const Status fits = check_class(batch.pupils, batch.count); !fits) return fits.error();
  return batch;
}

}  // namespace

std::string Option::choices() const {
  return join(std::vector<std::string>(values.begin(), values.end()), ", ");
}

Plan Plan::usual(const Design& design, Seed seed) {
  return {&design, std::move(seed), std::string(design.option.values.front())};
}

Result<Plan> Plan::make(const Design& design, Seed seed, std::string_view variant) {
  if (design.option.read != nullptr) {
    auto written = design.option.read(variant);
    if (!written) return written.error();
    return Plan{&design, std::move(seed), *std::move(written)};
  }
  for (const std::string_view value : design.option.values) {
    if (value == ascii_lower(variant)) return Plan{&design, std::move(seed), std::string(value)};
  }
  return Error{english("{text} is not a variant of {experiment}. Choose one of: {variants}.",
                       in_quotes(variant), design.id, design.option.choices())};
}

std::string Plan::luck_label() const {
  return concat("odds:", design->id, pupil > 0 ? concat(":pupil-", pupil) : "");
}

std::string Batch::request() const {
  std::string text = concat("simulate ", plan.design->id, ' ', plan.variant, ' ', plan.seed.text(),
                            ' ', first, ' ', count);
  if (plan.pupil > 0) text += concat(' ', pupil_word, ' ', plan.pupil);
  if (pupils > 0) text += concat(' ', pupils_word, ' ', pupils);
  return text;
}

Result<Batch> Batch::parse(const Design& design, std::string_view text) {
  const auto words = split(text);
  if (words.size() != 4 && words.size() != 6)
    return Error{english("A simulation is GAME VARIANT SEED FIRST COUNT.")};
  const auto seed = Seed::parse(words[1]);
  if (!seed) return seed.error();
  const auto plan = Plan::make(design, *seed, words[0]);
  if (!plan) return plan.error();
  // A batch of no trials still gives the exact chances.
  const Result<std::int64_t> count = words[3] == "0" ? 0 : parse_trials(words[3]);
  if (!count) return count.error();
  const auto first = parse_integer(words[2]);
  if (!first || *first < 0 || *first > limits::simulation_trials - *count) {
    return Error{
        english("A simulation has at most {most} trials.", grouped(limits::simulation_trials))};
  }
  const Batch batch{*plan, *first, *count};
  return words.size() == 4 ? batch : in_class(batch, words[4], words[5]);
}

Result<std::int64_t> parse_trials(std::string_view text) {
  const auto trials = parse_integer(trim(text));
  if (trials && *trials >= 1 && *trials <= limits::simulation_trials) return *trials;
  return refuse("The number of trials must be a whole number from 1 to {most}, not {text}.",
                grouped(limits::simulation_trials), in_quotes(text));
}

Result<int> parse_pupil(const Design& design, std::string_view text) {
  if (!design.pools) return no_class();
  if (const auto pupil = parse_between(trim(text), 1, limits::pupils)) return *pupil;
  return refuse("A pupil’s number must be from 1 to {most}, not {text}.", limits::pupils,
                in_quotes(text));
}

Result<int> parse_pupils(const Design& design, std::string_view text) {
  Result<int> pupils = parse_pupil(design, text);
  if (pupils || !design.pools) return pupils;
  return refuse("The number of pupils must be from 1 to {most}, not {text}.", limits::pupils,
                in_quotes(text));
}

Status check_class(int pupils, std::int64_t each) {
  if (pupils * each <= limits::simulation_trials) return {};
  return refuse("A whole class can have at most {most} trials.",
                grouped(limits::simulation_trials));
}

}  // namespace chance::odds
