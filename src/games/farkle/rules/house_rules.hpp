// The rules that families differ on, as a value. They start from `standard` or `simple`, and travel
// as options: `rules`, and one more for each thing that was changed, such as `target=5000`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "core/game.hpp"
#include "core/options.hpp"

namespace chance::farkle {

// Every score is a multiple of this.
inline constexpr int point_step = 50;

// The house rules that are a number of points. The combinations come first.
enum class Rule : std::uint8_t {
  One,
  Five,
  ThreeOnes,
  ThreeTwos,
  ThreeThrees,
  ThreeFours,
  ThreeFives,
  ThreeSixes,
  FourAlike,
  FiveAlike,
  SixAlike,
  Straight,
  ThreePairs,   // of three different faces
  FourAndPair,  // of two
  TwoThrees,    // likewise
  FirstBank,    // the least that a player with no points may bank
  Target,
};

struct RuleInfo {
  Rule rule;
  std::string_view option;
  Message title;
  std::string_view example;  // a combination's dice: "222"; empty for the others
  // The limits keep a solved game within 200 KB, and its solving within seconds.
  int least = 0;  // a combination worth 0 is none: its dice score only as their parts
  int most = 10'000;
};

// In the order of Rule.
inline constexpr auto all_rules = std::to_array<RuleInfo>({
    {Rule::One, "one", msg("A single 1"), "1", 0, 1000},
    {Rule::Five, "five", msg("A single 5"), "5", 0, 1000},
    {Rule::ThreeOnes, "three-ones", msg("Three 1s"), "111"},
    {Rule::ThreeTwos, "three-twos", msg("Three 2s"), "222"},
    {Rule::ThreeThrees, "three-threes", msg("Three 3s"), "333"},
    {Rule::ThreeFours, "three-fours", msg("Three 4s"), "444"},
    {Rule::ThreeFives, "three-fives", msg("Three 5s"), "555"},
    {Rule::ThreeSixes, "three-sixes", msg("Three 6s"), "666"},
    {Rule::FourAlike, "four-alike", msg("Four alike"), "4444"},
    {Rule::FiveAlike, "five-alike", msg("Five alike"), "33333"},
    {Rule::SixAlike, "six-alike", msg("Six alike"), "222222"},
    {Rule::Straight, "straight", msg("1 to 6"), "123456"},
    {Rule::ThreePairs, "three-pairs", msg("Three pairs"), "224466"},
    {Rule::FourAndPair, "four-and-pair", msg("Four alike and a pair"), "333366"},
    {Rule::TwoThrees, "two-threes", msg("Two sets of three"), "222444"},
    // Translators: in Farkle, to bank is to end a turn and add its points to one's score.
    {Rule::FirstBank, "first-bank", msg("First bank"), "", 0, 5000},
    {Rule::Target, "target", msg("Target"), "", 500, 15'000},
});
inline constexpr auto combinations = std::span(all_rules).first<all_rules.size() - 2>();

constexpr const RuleInfo& info_of(Rule rule) { return all_rules[static_cast<std::size_t>(rule)]; }

enum class Preset : std::uint8_t { Standard, Simple };
inline constexpr std::array<std::string_view, 2> preset_ids = {"standard", "simple"};

struct HouseRules {
  Preset preset = Preset::Standard;  // what they started from
  std::array<int, all_rules.size()> points = {};
  // Once someone has banked the target, each other player has one more turn.
  bool last_round = false;

  constexpr int operator[](Rule rule) const { return points[static_cast<std::size_t>(rule)]; }
  constexpr int& operator[](Rule rule) { return points[static_cast<std::size_t>(rule)]; }
  constexpr int target() const { return (*this)[Rule::Target]; }
  // The least that a player who has this score may bank.
  constexpr int least_bank(int score) const {
    return score == 0 && (*this)[Rule::FirstBank] > 0 ? (*this)[Rule::FirstBank] : point_step;
  }

  bool operator==(const HouseRules&) const = default;
};

inline constexpr HouseRules standard_rules = {
    Preset::Standard,
    {100, 50, 300, 200, 300, 400, 500, 600, 1000, 2000, 3000, 1500, 1500, 1500, 2500, 500, 10'000},
    true};
inline constexpr HouseRules simple_rules = {
    Preset::Simple,
    {100, 50, 1000, 200, 300, 400, 500, 600, 0, 0, 0, 0, 0, 0, 0, 0, 10'000},
    false};

constexpr const HouseRules& preset_rules(Preset preset) {
  return preset == Preset::Simple ? simple_rules : standard_rules;
}

Status check_limits(const RuleInfo& rule, int points);
// Refuses a number past its limits, and rules that make no game, with the reason.
Status check_rules(const HouseRules& rules);

// `rules`, and then only what differs from that preset. So equal rules have equal options.
std::vector<Option> to_options(const HouseRules& rules);
// From options as people give them: in any order or case, and the last of a name stands.
Result<HouseRules> read_house_rules(std::span<const Option> given);
// From the options of a game that has started, which have been checked.
HouseRules house_rules_of(const Setup& setup);

inline constexpr std::string_view last_round_option = "last-round";

inline constexpr std::array options = [] {
  std::array<OptionInfo, all_rules.size() + 2> all = {{{.name = "rules", .values = preset_ids}}};
  for (std::size_t i = 0; i < all_rules.size(); ++i) {
    all[i + 1] = {.name = all_rules[i].option, .read = read_number_option};
  }
  all.back() = {.name = last_round_option, .read = read_yes_or_no_option};
  return all;
}();

// For GameInfo::settle_options.
Status settle_options(Setup& setup);

}  // namespace chance::farkle
