// Filling in a card's lines, and saying them.
#include "app/yahtzee/card_model.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace chance::app {
namespace {

using Kind = CardLine::Kind;
using yahtzee::upper_target;

yahtzee::Situation situation_of(const yahtzee::State& state, int seat) {
  if (seat == state.seat && !state.roll_due) return state.situation();
  return {state.rules, state.cards[static_cast<std::size_t>(seat)].standing()};
}

}  // namespace

CardModel::CardModel(const yahtzee::Situation& situation)
    : upper_total(situation.standing.upper),
      upper_bonus(variant_of(situation.rules).upper_bonus),
      bonus_in_reach(upper_total + most_upper_to_come(situation.standing.open) >= upper_target),
      complete(situation.standing.open.empty()) {
  const yahtzee::Standing& standing = situation.standing;
  const bool rolled = std::ranges::count(situation.dice, 0) == 0;
  const auto add_box = [&](const yahtzee::BoxRule& rule) {
    const yahtzee::Box box = rule.box;
    CardLine line{Kind::Box, box_name(box), box_short_name(box), {}, box, rule.worth};
    line.filled = !standing.open.contains(box);
    if (line.filled && box == yahtzee::Box::Yahtzee) {
      line.points = standing.yahtzee_scored ? yahtzee::yahtzee_points : 0;
    }
    if (rolled) line.award = preview(situation.rules, standing, frequencies(situation.dice), box);
    line.barred = rolled && !line.filled && !line.award;
    lines.push_back(line);
  };
  const yahtzee::Variant& variant = variant_of(situation.rules);
  lines.push_back({Kind::Heading, variant.name});
  std::ranges::for_each(variant.upper_section(), add_box);
  lines.push_back({Kind::Bonus, "Bonus"});
  if (upper_total >= upper_target) lines.back().points = upper_bonus;
  if (!bonus_in_reach) lines.back().points = 0;
  std::ranges::for_each(variant.lower_section(), add_box);
}

CardModel::CardModel(const yahtzee::State& state, int seat) : CardModel(situation_of(state, seat)) {
  const yahtzee::Scorecard& card = state.cards[static_cast<std::size_t>(seat)];
  for (CardLine& line : lines) {
    if (line.kind == Kind::Box) line.points = card.points(line.box);
  }
  extra_bonus = card.yahtzee_bonus();
  if (card.variant().extra_bonus > 0) {
    lines.push_back({Kind::ExtraYahtzees, "Extra Yahtzees", "Extras"});
    if (extra_bonus > 0) lines.back().points = extra_bonus;
  }
  lines.push_back({.kind = Kind::Total, .name = "Total", .points = card.total()});
}

const CardLine* CardModel::find(Kind kind) const {
  const auto found = std::ranges::find(lines, kind, &CardLine::kind);
  return found != lines.end() ? &*found : nullptr;
}

std::string CardModel::progress() const { return concat(upper_total, '/', upper_target); }

// A game's box is named for what pressing it does, and a position's for how it stands.
std::string CardModel::in_words(const CardLine& box) const {
  const std::string name = concat(box.name, ": ");
  if (box.filled) return name + (box.points ? concat("filled with ", *box.points) : "filled");
  if (is_position())
    return name + (box.award ? concat("open, scores ", box.award->points) : "open");
  if (!box.award) return name + (box.barred ? "not allowed for this joker" : "open");
  const int bonus = box.award->total() - box.award->points;
  return concat(name, "score ", box.award->points,
                bonus > 0 ? concat(" and a bonus of ", bonus) : "");
}

std::string CardModel::bonus_in_words() const {
  const bool earned = upper_total >= upper_target;
  return concat("Upper bonus: ", earned ? concat(upper_bonus, " earned, with ") : "", upper_total,
                " of ", upper_target, bonus_in_reach ? "" : ", out of reach");
}

}  // namespace chance::app
