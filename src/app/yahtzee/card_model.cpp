// Filling in a card's lines, and saying them.
#include "app/yahtzee/card_model.hpp"

#include <algorithm>

#include "base/message.hpp"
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
    : variant(&variant_of(situation.rules)),
      upper_total(situation.standing.upper),
      upper_bonus(variant->upper_bonus),
      bonus_in_reach(upper_total + most_upper_to_come(situation.standing.open) >= upper_target),
      complete(situation.standing.open.empty()) {
  const yahtzee::Standing& standing = situation.standing;
  const bool rolled = std::ranges::count(situation.dice, 0) == 0;
  const auto add_box = [&](const yahtzee::BoxRule& rule) {
    const yahtzee::Box box = rule.box;
    CardLine line{Kind::Box, variant->box_name(box), variant->box_short_name(box), {}, box,
                  rule.worth};
    line.filled = !standing.open.contains(box);
    if (line.filled && box == yahtzee::Box::Yahtzee) {
      line.points = standing.yahtzee_scored ? yahtzee::yahtzee_points : 0;
    }
    if (rolled) line.award = preview(situation.rules, standing, frequencies(situation.dice), box);
    line.barred = rolled && !line.filled && !line.award;
    lines.push_back(line);
  };
  lines.push_back({Kind::Heading, variant->name});
  std::ranges::for_each(variant->upper_section(), add_box);
  lines.push_back({Kind::Bonus, tr("Bonus")});
  if (upper_total >= upper_target) lines.back().points = upper_bonus;
  if (!bonus_in_reach) lines.back().points = 0;
  std::ranges::for_each(variant->lower_section(), add_box);
}

CardModel::CardModel(const yahtzee::State& state, int seat) : CardModel(situation_of(state, seat)) {
  const yahtzee::Scorecard& card = state.cards[static_cast<std::size_t>(seat)];
  for (CardLine& line : lines) {
    if (line.kind == Kind::Box) line.points = card.points(line.box);
  }
  extra_bonus = card.yahtzee_bonus();
  if (variant->extra_bonus > 0) {
    lines.push_back({Kind::ExtraYahtzees, variant->extras_name, tr_in("extra Yahtzees", "Extras")});
    if (extra_bonus > 0) lines.back().points = extra_bonus;
  }
  lines.push_back({.kind = Kind::Total, .name = tr("Total"), .points = card.total()});
}

const CardLine* CardModel::find(Kind kind) const {
  const auto found = std::ranges::find(lines, kind, &CardLine::kind);
  return found != lines.end() ? &*found : nullptr;
}

std::string CardModel::progress() const { return concat(upper_total, '/', upper_target); }

// A game's box is named for what pressing it does, and a position's for how it stands.
std::string CardModel::in_words(const CardLine& box) const {
  if (box.filled && box.points) return tr("{box}: filled with {points}", box.name, *box.points);
  if (box.filled) return tr("{box}: filled", box.name);
  if (box.barred && !is_position()) return tr("{box}: not allowed for this joker", box.name);
  if (!box.award) return tr("{box}: open", box.name);
  const int points = box.award->points;
  if (is_position()) return tr("{box}: open, scores {points}", box.name, points);
  const int bonus = box.award->total() - points;
  // Translators: A button's name: "score" is what pressing it does.
  return bonus > 0 ? tr("{box}: score {points} and a bonus of {bonus}", box.name, points, bonus)
                   : tr("{box}: score {points}", box.name, points);
}

std::string CardModel::bonus_in_words() const {
  if (upper_total >= upper_target) {
    return tr("Upper bonus: {bonus} earned, with {total} of {target}", upper_bonus, upper_total,
              upper_target);
  }
  return bonus_in_reach
             ? tr("Upper bonus: {total} of {target}", upper_total, upper_target)
             : tr("Upper bonus: {total} of {target}, out of reach", upper_total, upper_target);
}

}  // namespace chance::app
