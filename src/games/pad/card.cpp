// Reading a card from its options.
#include "games/pad/card.hpp"

#include <set>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/record.hpp"
#include "games/farkle/rules/scoring.hpp"

namespace chance::pad {
namespace {

// By the number of dice, what they can be worth when they are set aside together, in steps.
using KeepValues = std::array<std::set<int>, farkle::all_dice + 1>;

void add_keeps(const farkle::HouseRules& rules, KeepValues& values, Frequencies dice = {},
               std::size_t face = 0, std::size_t count = 0) {
  if (const int points = count == 0 ? 0 : points_of(rules, dice); points > 0)
    values[count].insert(points / farkle::point_step);
  for (; face < dice.size() && count < farkle::all_dice; ++face) {
    Frequencies more = dice;
    ++more[face];
    add_keeps(rules, values, more, face, count + 1);
  }
}

std::vector<bool> turn_totals(const farkle::HouseRules& rules) {
  // One such die to a roll makes any total.
  if (rules[farkle::Rule::One] == farkle::point_step ||
      rules[farkle::Rule::Five] == farkle::point_step)
    return {};
  KeepValues values;
  add_keeps(rules, values);

  // For each total, a bit for each number of dice that can then be left to roll.
  std::vector<unsigned> dice_left(most_farkle_turn / farkle::point_step + 1);
  dice_left[0] = 1U << farkle::all_dice;
  for (std::size_t total = 0; total < dice_left.size(); ++total) {
    for (int rolled = 1; rolled <= farkle::all_dice; ++rolled) {
      for (int kept = 1; kept <= rolled && (dice_left[total] >> rolled & 1U) != 0; ++kept) {
        for (const int value : values[kept]) {
          if (total + value >= dice_left.size()) break;
          dice_left[total + value] |= 1U << farkle::dice_left_after(rolled, kept);
        }
      }
    }
  }
  return {dice_left.begin(), dice_left.end()};
}

bool takes_option(std::string_view card, std::string_view name) {
  if (name == card_option || name == starters_option || name == "rules") return true;
  if (card == blank_card) return name == name_option || name == "wins" || name == "target";
  return card == farkle_card && std::ranges::count(farkle::options, name, &OptionInfo::name) > 0;
}

// The first value is what `rules` has when it was not given, so it goes with any card.
bool takes_rules(std::string_view card, std::string_view rules) {
  if (rules == rules_ids.front()) return true;
  const bool of_farkle = std::ranges::count(farkle::preset_ids, rules) > 0;
  return card != blank_card && of_farkle == (card == farkle_card);
}

}  // namespace

Card card_of(const Setup& setup) {
  const std::string_view card = setup.option(card_option);
  if (card == blank_card) {
    const BlankRules rules = blank_rules_of(setup);
    return RoundCard{rules.target, rules.lowest_wins};
  }
  if (card == farkle_card) {
    const farkle::HouseRules rules = farkle::house_rules_of(setup);
    return RoundCard{rules.target(), false, rules, turn_totals(rules)};
  }
  const auto chosen = yahtzee::parse_rule_set(card, setup.option("rules"));
  return BoxCard{chosen ? *chosen : yahtzee::usual_rules(card)};
}

BlankRules blank_rules_of(const Setup& setup) {
  return {std::string(setup.option(name_option)), setup.option("wins") == "lowest",
          parse_between(setup.option("target"), 1, most_score)};
}

std::vector<Option> to_options(const BlankRules& rules) {
  std::vector<Option> chosen = {{std::string(card_option), std::string(blank_card)}};
  if (!rules.name.empty()) chosen.push_back({std::string(name_option), rules.name});
  if (rules.lowest_wins) chosen.push_back({"wins", "lowest"});
  if (rules.target) chosen.push_back({"target", concat(*rules.target)});
  return chosen;
}

std::vector<Option> to_options(const farkle::HouseRules& rules) {
  std::vector<Option> chosen = farkle::to_options(rules);
  chosen.insert(chosen.begin(), {std::string(card_option), std::string(farkle_card)});
  return chosen;
}

Result<std::string> read_game_name(std::string_view text) {
  const std::string_view name = trim(text);
  if (name.empty()) return std::string();
  if (const Status named = check_name(name); !named) return named.error();
  return printable(name);
}

Result<std::string> read_who_wins(std::string_view text) {
  std::string value = ascii_lower(trim(text));
  if (value == "highest" || value == "lowest") return value;
  return refuse("The choices are: {choices}.", english("highest, lowest"));
}

Status settle_options(Setup& setup) {
  const std::string card(setup.option(card_option));
  for (const Option& option : setup.options) {
    if (takes_option(card, option.name)) continue;
    return refuse("The card {card} has no option {option}.", in_quotes(card),
                  in_quotes(option.name));
  }
  if (!takes_rules(card, setup.option("rules"))) {
    return refuse("The card {card} has no rules called {rules}.", in_quotes(card),
                  in_quotes(setup.option("rules")));
  }
  const std::string starters(setup.option(starters_option));
  if (!starters.empty() && !parse_between(starters, 1, setup.players)) {
    return refuse("The number of players who began must be from 1 to {most}, not {number}.",
                  setup.players, starters);
  }

  if (card == farkle_card) {
    const farkle::HouseRules rules = farkle::house_rules_of(setup);
    if (Status playable = check_rules(rules); !playable) return playable;
    setup.options = pad::to_options(rules);
  } else if (card == blank_card) {
    const BlankRules rules = blank_rules_of(setup);
    if (!rules.target && !setup.option("target").empty())
      return refuse("A target must be above 0.");
    setup.options = to_options(rules);
  } else {
    return {};
  }
  if (!starters.empty()) setup.options.push_back({std::string(starters_option), starters});
  return {};
}

}  // namespace chance::pad
