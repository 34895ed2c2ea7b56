// Checking house rules, and turning them into options and back.
#include "games/farkle/rules/house_rules.hpp"

#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "base/memo.hpp"
#include "games/farkle/rules/farkle.hpp"
#include "games/farkle/turn/turn_values.hpp"

namespace chance::farkle {
namespace {

// Past these, a game would hardly start, or hardly end.
constexpr double least_first_bank_chance = 0.05;
constexpr int most_turns_each = 100;

Status check_pace(const HouseRules& rules) {
  const auto rolls = roll_kinds(rules);
  const int first_bank = rules.least_bank(0);
  if (turn_to_reach(rolls, steps_of(first_bank)).at_start() < least_first_bank_chance) {
    return refuse(
        "Fewer than 1 turn in 20 could make a first bank of {points}. Lower it, or raise the "
        "scores.",
        grouped(first_bank));
  }
  const double turns = rules.target() / turn_for_points(rolls).at_start();
  if (turns <= most_turns_each) return {};
  return Error{tr_n(
      "Reaching {target} would take about {count} turn each, and the most is {most}. Lower the "
      "target, or raise the scores.",
      "Reaching {target} would take about {count} turns each, and the most is {most}. Lower the "
      "target, or raise the scores.",
      static_cast<int>(std::ceil(turns)), grouped(rules.target()), most_turns_each)};
}

}  // namespace

Status check_limits(const RuleInfo& rule, int points) {
  if (points >= rule.least && points <= rule.most && points % point_step == 0) return {};
  // Translators: {rule} is the title of a house rule, such as "Three pairs" or "Target".
  return refuse("{rule}: choose a multiple of 50 from {least} to {most}, not {points}.", rule.title,
                grouped(rule.least), grouped(rule.most), grouped(points));
}

Status check_rules(const HouseRules& rules) {
  if (rules == preset_rules(rules.preset)) return {};
  for (const RuleInfo& rule : all_rules) {
    if (Status within = check_limits(rule, rules[rule.rule]); !within) return within;
  }
  if (rules[Rule::One] == 0 && rules[Rule::Five] == 0) {
    return refuse("A single 1 or a single 5 must score, or most rolls would be a farkle.");
  }
  if (rules[Rule::FirstBank] > rules.target()) {
    return refuse("The first bank, {points}, cannot be more than the target, {target}.",
                  grouped(rules[Rule::FirstBank]), grouped(rules.target()));
  }
  // It solves two turns, and is asked again for each message or record of a game.
  thread_local const Memo<Status, HouseRules> latest;
  return latest.of(rules, [&] { return check_pace(rules); });
}

std::vector<Option> to_options(const HouseRules& rules) {
  const HouseRules& preset = preset_rules(rules.preset);
  std::vector<Option> changed = {
      {"rules", std::string(preset_ids[static_cast<std::size_t>(rules.preset)])}};
  for (const RuleInfo& rule : all_rules) {
    if (rules[rule.rule] == preset[rule.rule]) continue;
    changed.push_back({std::string(rule.option), concat(rules[rule.rule])});
  }
  if (rules.last_round != preset.last_round) {
    changed.push_back({std::string(last_round_option), rules.last_round ? "yes" : "no"});
  }
  return changed;
}

Result<HouseRules> read_house_rules(std::span<const Option> given) {
  Setup setup;
  if (const Status set = set_options(Farkle::info, given, setup); !set) return set.error();
  return house_rules_of(setup);
}

HouseRules house_rules_of(const Setup& setup) {
  HouseRules rules = setup.option("rules") == preset_ids.back() ? simple_rules : standard_rules;
  for (const RuleInfo& rule : all_rules) {
    if (const auto points = parse_integer(setup.option(rule.option))) {
      rules[rule.rule] = static_cast<int>(*points);
    }
  }
  if (const auto last = setup.option(last_round_option); !last.empty()) {
    rules.last_round = last == "yes";
  }
  return rules;
}

Status settle_options(Setup& setup) {
  const HouseRules rules = house_rules_of(setup);
  setup.options = to_options(rules);
  return check_rules(rules);
}

}  // namespace chance::farkle
