// The games of five dice, as values. A variant is a scorecard, what each of its boxes scores, its
// bonuses and its joker; the rules, the solver and the screens read all of that from here.
//
// An extra Yahtzee is five alike once the Yahtzee box is filled, with 50 or with 0. Yahtzee's four
// variants differ only in what they do with one. A card without that box never has one.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "games/yahtzee/rules/box.hpp"

namespace chance::yahtzee {

// Names a variant.
enum class RuleSet : std::uint8_t { Forced, Free, Bonus, None, Yatzy };

inline constexpr std::size_t variant_count = 5;

// Where an extra Yahtzee may go. As a joker it makes a full house and either straight.
enum class Joker : std::uint8_t {
  Forced,  // its own upper box if open; else a lower box, as a joker; else an upper box, as 0
  Free,    // any open box; a joker only once its own upper box is filled
  None,    // any open box, as an ordinary roll
};

// One line of a scorecard.
struct BoxRule {
  Box box = Box::Ones;
  int (*score)(const Frequencies& dice) = nullptr;
  int usual = 0;                // about what a good player gets there
  std::string_view worth = {};  // of a lower box, in a few words: "25 points"
  int as_joker = 0;             // 0 if a joker scores as any roll does
};

constexpr BoxSet boxes_of(std::span<const BoxRule> card) {
  BoxSet boxes;
  for (const BoxRule& line : card) boxes = boxes.with(line.box);
  return boxes;
}

struct Variant {
  std::string_view game;          // the id of the game that plays it
  std::string_view id;            // unique among all games
  std::string_view title;         // "Official"
  std::string_view explanation;   // one sentence, by which a table can tell that it plays this
  std::span<const BoxRule> card;  // from the top down; the six upper boxes come first
  Box five_alike = Box::Yahtzee;
  int upper_bonus = 0;
  int extra_bonus = 0;  // for each extra Yahtzee, if the Yahtzee box holds 50
  Joker joker = Joker::None;
  BoxSet boxes = boxes_of(card);

  int rounds() const { return boxes.size(); }
  std::span<const BoxRule> upper_section() const { return card.first(face_count); }
  std::span<const BoxRule> lower_section() const { return card.subspan(face_count); }
  bool has_extra_yahtzees() const { return boxes.contains(Box::Yahtzee); }

  // For one of this card's boxes.
  const BoxRule& rule(Box box) const;
  int score(Box box, const Frequencies& dice, bool as_joker = false) const;

  // Reads the id or the name of one of this card's boxes, in either letter case.
  Result<Box> parse_box(std::string_view text) const;
};

extern const std::array<Variant, variant_count> variants;  // indexed by RuleSet

inline const Variant& variant_of(RuleSet rules) {
  return variants[static_cast<std::size_t>(rules)];
}

inline std::string_view rule_set_id(RuleSet rules) { return variant_of(rules).id; }

// Those that Yahtzee's option `rules` chooses between, indexed by RuleSet.
inline constexpr std::array<std::string_view, 4> rule_set_ids = {"forced", "free", "bonus", "none"};

// A variant of any game, by its id.
Result<RuleSet> parse_rule_set(std::string_view id);

// A variant of one game; without an `id`, its first.
Result<RuleSet> parse_rule_set(std::string_view game, std::optional<std::string_view> id);

// The first variant of a game that has one.
inline RuleSet usual_rules(std::string_view game) { return *parse_rule_set(game, std::nullopt); }

}  // namespace chance::yahtzee
