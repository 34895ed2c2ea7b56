// What is printed on the pad before anyone writes: the boxes of a five-dice game, or numbered
// rounds.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "core/options.hpp"
#include "games/farkle/rules/house_rules.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::pad {

inline constexpr int most_rounds = 300;
inline constexpr int most_round_points = 999'999;  // either way from 0
inline constexpr int most_farkle_turn = 100'000;

struct BoxCard {
  yahtzee::RuleSet rules = yahtzee::RuleSet::Forced;

  const yahtzee::Variant& variant() const { return variant_of(rules); }

  bool operator==(const BoxCard&) const = default;
};

// The blank card, and Farkle's.
struct RoundCard {
  std::optional<int> target = {};
  bool lowest_wins = false;
  std::optional<farkle::HouseRules> farkle = {};
  // By their number of steps, the totals that a turn of Farkle can make. Empty if it can make all.
  std::vector<bool> turn_totals = {};

  bool operator==(const RoundCard&) const = default;
};

using Card = std::variant<BoxCard, RoundCard>;

// From options that have been checked.
Card card_of(const Setup& setup);

inline constexpr std::string_view card_option = "card";
inline constexpr std::string_view farkle_card = "farkle";
inline constexpr std::string_view blank_card = "blank";

// What players choose for the blank card.
struct BlankRules {
  std::string name = {};  // of their game; it may have none
  bool lowest_wins = false;
  std::optional<int> target = {};
};

BlankRules blank_rules_of(const Setup& setup);
// Each with the option `card`.
std::vector<Option> to_options(const BlankRules& rules);
std::vector<Option> to_options(const farkle::HouseRules& rules);

Result<std::string> read_game_name(std::string_view text);
Result<std::string> read_who_wins(std::string_view text);

template <class Item, std::size_t First, std::size_t Second>
constexpr auto followed_by(const std::array<Item, First>& first,
                           const std::array<Item, Second>& second) {
  std::array<Item, First + Second> both;
  std::ranges::copy(second, std::ranges::copy(first, both.begin()).out);
  return both;
}

inline constexpr Message pad_title = msg("Score pad");
inline constexpr std::array card_ids =
    followed_by(yahtzee::game_ids, std::array{farkle_card, blank_card});
inline constexpr std::array card_titles = [] {
  std::array<Message, card_ids.size()> titles;
  std::ranges::transform(card_ids, titles.begin(), [](std::string_view id) {
    return id == farkle_card ? msg("Farkle pad") : pad_title;
  });
  return titles;
}();
inline constexpr std::array rules_ids = followed_by(yahtzee::rule_set_ids, farkle::preset_ids);

// Those of all the cards. Farkle's `target` also serves the blank one.
inline constexpr std::array options = [] {
  auto all = followed_by(
      followed_by(
          std::array{OptionInfo{
              .name = card_option, .values = card_ids, .titles = card_titles, .in_address = true}},
          farkle::options),
      std::array{OptionInfo{.name = name_option, .read = read_game_name},
                 OptionInfo{.name = "wins", .read = read_who_wins},
                 OptionInfo{.name = starters_option, .read = read_number_option}});
  std::ranges::find(all, "rules", &OptionInfo::name)->values = rules_ids;
  return all;
}();

// For GameInfo::settle_options: refuses the options of another card.
Status settle_options(Setup& setup);

}  // namespace chance::pad
