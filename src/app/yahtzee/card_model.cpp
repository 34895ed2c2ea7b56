// Filling in a card's rows, and saying them.
#include "app/yahtzee/card_model.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace chance::app {
namespace {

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
  for (const yahtzee::BoxRule& line : variant_of(situation.rules).card) {
    const yahtzee::Box box = line.box;
    CardRow row{.box = box, .worth = line.worth, .filled = !standing.open.contains(box)};
    if (row.filled && box == yahtzee::Box::Yahtzee) {
      row.points = standing.yahtzee_scored ? yahtzee::yahtzee_points : 0;
    }
    if (rolled) row.award = preview(situation.rules, standing, frequencies(situation.dice), box);
    row.barred = rolled && !row.filled && !row.award;
    sections[is_upper(box) ? 0 : 1].push_back(row);
  }
}

CardModel::CardModel(const yahtzee::State& state, int seat) : CardModel(situation_of(state, seat)) {
  const yahtzee::Scorecard& card = state.cards[static_cast<std::size_t>(seat)];
  for (std::vector<CardRow>& section : sections) {
    for (CardRow& row : section) {
      row.points = card.points(row.box);
      if (row.box == yahtzee::Box::Yahtzee) row.bonus_earned = card.yahtzee_bonus();
    }
  }
  sums = {card.variant().has_extra_yahtzees() ? Sum{"Yahtzee bonus", card.yahtzee_bonus()}
                                              : Sum{"Upper total", upper_total},
          {"Total", card.total()}};
}

// A game's box is named for what pressing it does, and a position's for how it stands.
std::string CardModel::in_words(const CardRow& row) const {
  const std::string name = concat(box_name(row.box), ": ");
  if (row.filled) return name + (row.points ? concat("filled with ", *row.points) : "filled");
  if (is_position())
    return name + (row.award ? concat("open, scores ", row.award->points) : "open");
  if (!row.award) return name + (row.barred ? "not allowed for this joker" : "open");
  const int bonus = row.award->total() - row.award->points;
  return concat(name, "score ", row.award->points,
                bonus > 0 ? concat(" and a bonus of ", bonus) : "");
}

std::string CardModel::bonus_in_words() const {
  return concat("Upper bonus: ", bonus_earned() ? concat(upper_bonus, " earned, with ") : "",
                upper_total, " of ", upper_target, bonus_in_reach ? "" : ", out of reach");
}

}  // namespace chance::app
