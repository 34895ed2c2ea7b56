// Editing and checking the Advisor's form.
#include "app/yahtzee/advisor.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/advice.hpp"

namespace chance::app {
namespace {

using yahtzee::Box;

Status read_filled(std::string_view text, AdvisorForm& form) {
  for (const std::string_view id : split(text, ".")) {
    const Result<Box> box = variant_of(form.rules).parse_box(id);
    if (!box) return box.error();
    form.open = form.open.without(*box);
  }
  return {};
}

Status read_dice(std::string_view text, AdvisorForm& form) {
  if (text.size() != form.dice.size() || text.find_first_not_of("0123456") != text.npos) {
    return Error{concat(in_quotes(text), " is not five dice.")};
  }
  for (std::size_t place = 0; place < form.dice.size(); ++place) {
    form.dice[place] = static_cast<Face>(text[place] - '0');
  }
  return {};
}

}  // namespace

Result<AdvisorForm> AdvisorForm::from_route(std::string_view game, const Route& route) {
  const auto rules = yahtzee::parse_rule_set(game, route.parameter("rules"));
  if (!rules) return rules.error();
  AdvisorForm form = blank(*rules);
  const std::string_view left = route.parameter("left").value_or("2");
  const auto rolls_left = parse_between(left, 0, yahtzee::rolls_per_turn - 1);
  if (!rolls_left)
    return Error{concat("There can be 0, 1 or 2 rolls left, not ", in_quotes(left), ".")};
  form.rolls_left = *rolls_left;
  form.upper = route.parameter("upper").value_or("");
  const std::string_view in_yahtzee = route.parameter("yahtzee").value_or("0");
  if (in_yahtzee != "0" && in_yahtzee != "50") {
    return Error{concat("Five alike are worth 50 or 0, not ", in_quotes(in_yahtzee), ".")};
  }
  form.yahtzee_scored = variant_of(*rules).has_extra_yahtzees() && in_yahtzee == "50";
  Status read = read_filled(route.parameter("filled").value_or(""), form);
  if (read) read = read_dice(route.parameter("dice").value_or("00000"), form);
  if (!read) return read.error();
  return form;
}

Route AdvisorForm::route(std::string page) const {
  const yahtzee::Variant& variant = variant_of(rules);
  std::vector<std::string> filled;
  for (const Box box : variant.boxes - open) filled.emplace_back(box_id(box));
  Route route{std::move(page)};
  const auto add = [&](bool needed, const char* name, std::string_view value) {
    if (needed) route.parameters.push_back({name, std::string(value)});
  };
  const AdvisorForm usual = blank(yahtzee::usual_rules(variant.game));
  add(dice != usual.dice, "dice", format_faces(dice));
  add(rolls_left != usual.rolls_left, "left", concat(rolls_left));
  add(!filled.empty(), "filled", join(filled, "."));
  add(!upper.empty(), "upper", upper);
  add(yahtzee_scored, "yahtzee", "50");
  add(rules != usual.rules, "rules", rule_set_id(rules));
  return route;
}

int AdvisorForm::dice_missing() const {
  return static_cast<int>(std::count(dice.begin(), dice.end(), 0));
}

void AdvisorForm::enter_die(Face face) {
  if (dice_missing() == 0) dice = {};
  *std::find(dice.begin(), dice.end(), 0) = face;
}

void AdvisorForm::erase_last_die() {
  const auto last = std::find_if(dice.rbegin(), dice.rend(), [](Face face) { return face != 0; });
  if (last != dice.rend()) *last = 0;
}

void AdvisorForm::toggle(Box box) {
  const bool was_open = open.contains(box);
  const bool was_fifty = box == Box::Yahtzee && std::exchange(yahtzee_scored, was_open);
  open = was_open || was_fifty ? open.without(box) : open.with(box);
}

bool AdvisorForm::lacks_upper_total() const {
  return trim(upper).empty() && needs_upper_total(rules, open);
}

Result<yahtzee::Standing> AdvisorForm::standing() const {
  if (lacks_upper_total()) {
    return refuse("What do the filled upper boxes add up to? The best move depends on it.");
  }
  const std::string_view typed = trim(upper);
  const auto total = typed.empty() ? 0 : parse_between(typed, 0, yahtzee::most_upper);
  if (!total) {
    return Error{concat("The upper total must be a whole number from 0 to ", yahtzee::most_upper,
                        ", not ", in_quotes(typed), ".")};
  }
  const yahtzee::Standing standing{open, *total, yahtzee_scored};
  if (const Status possible = check_standing(rules, standing); !possible) return possible.error();
  return standing;
}

void AdvisorForm::follow(const yahtzee::Move& move) {
  if (move.kind == yahtzee::Move::Kind::Keep) {
    dice = move.dice;
    --rolls_left;
    return;
  }
  const yahtzee::Standing before = *standing();
  const int points = preview(rules, before, frequencies(dice), move.box)->points;
  const yahtzee::Standing after = before.after(move.box, points);
  *this = {rules, after.open, after.yahtzee_scored,
           is_upper(move.box) ? concat(after.upper) : upper};
}

}  // namespace chance::app
