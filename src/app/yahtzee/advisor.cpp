// Editing and checking what the Advisor is asked.
#include "app/yahtzee/advisor.hpp"

#include <bit>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/advice.hpp"

namespace chance::app {
namespace {

using yahtzee::Box;
using yahtzee::RuleSet;
using yahtzee::Variant;

// The parameters that hold one card.
struct CardParameters {
  const char* filled;
  const char* upper;
  const char* yahtzee;
  const char* total;
};

constexpr CardParameters own_parameters = {"filled", "upper", "yahtzee", "total"};
constexpr CardParameters rival_parameters = {"rival", "rival-upper", "rival-yahtzee",
                                             "rival-total"};
constexpr std::string_view no_boxes = "none";

Result<TickedCard> read_card(const Variant& variant, const Route& route,
                             const CardParameters& names) {
  const std::string_view in_yahtzee = route.parameter(names.yahtzee).value_or("0");
  if (in_yahtzee != "0" && in_yahtzee != "50") {
    return refuse("Five alike are worth 50 or 0, not {text}.", in_quotes(in_yahtzee));
  }
  TickedCard card{variant.boxes, variant.has_extra_yahtzees() && in_yahtzee == "50",
                  std::string(route.parameter(names.upper).value_or("")),
                  std::string(route.parameter(names.total).value_or(""))};
  const std::string_view filled = route.parameter(names.filled).value_or(no_boxes);
  for (const std::string_view id : split(filled == no_boxes ? "" : filled, ".")) {
    const Result<Box> box = variant.parse_box(id);
    if (!box) return box.error();
    card.open = card.open.without(*box);
  }
  return card;
}

void write_card(const Variant& variant, const TickedCard& card, const CardParameters& names,
                Route& route) {
  std::vector<std::string> filled;
  for (const Box box : variant.boxes - card.open) filled.emplace_back(box_id(box));
  // A rival's card is there even with nothing on it.
  if (filled.empty() && &names == &rival_parameters) filled.emplace_back(no_boxes);
  if (!filled.empty()) route.parameters.push_back({names.filled, join(filled, ".")});
  if (!card.upper.empty()) route.parameters.push_back({names.upper, card.upper});
  if (card.yahtzee_scored) route.parameters.push_back({names.yahtzee, "50"});
  if (!card.total.empty()) route.parameters.push_back({names.total, card.total});
}

Result<Dice> read_dice(std::string_view text) {
  Dice dice{};
  if (text.size() != dice.size() || text.find_first_not_of("0123456") != text.npos) {
    return refuse("{text} is not five dice.", in_quotes(text));
  }
  for (std::size_t place = 0; place < dice.size(); ++place) {
    dice[place] = static_cast<Face>(text[place] - '0');
  }
  return dice;
}

// No card with this standing holds less, or more.
std::pair<int, int> bounds_of_total(RuleSet rules, const yahtzee::Standing& standing) {
  const Variant& variant = variant_of(rules);
  const yahtzee::BoxSet filled = variant.boxes - standing.open;
  int least = standing.upper + (standing.upper >= yahtzee::upper_target ? variant.upper_bonus : 0);
  // With no upper box open, their total need not have been given.
  const bool untold = standing.upper == 0 && (standing.open & yahtzee::upper_boxes).empty();
  int most = untold ? yahtzee::most_upper + variant.upper_bonus : least;
  for (const Box box : filled - yahtzee::upper_boxes) {
    most += std::bit_width(variant.rule(box).possible_scores()) - 1;
  }
  if (standing.yahtzee_scored) {
    least += yahtzee::yahtzee_points;
    most += (filled.size() - 1) * variant.extra_bonus;
  }
  return {least, most};
}

}  // namespace

void TickedCard::toggle(Box box) {
  const bool was_open = open.contains(box);
  const bool was_fifty = box == Box::Yahtzee && std::exchange(yahtzee_scored, was_open);
  open = was_open || was_fifty ? open.without(box) : open.with(box);
}

bool TickedCard::lacks_upper_total(RuleSet rules) const {
  return trim(upper).empty() && needs_upper_total(rules, open);
}

bool TickedCard::lacks_total(RuleSet rules) const {
  return trim(total).empty() && open != variant_of(rules).boxes;
}

Result<yahtzee::Standing> TickedCard::standing(RuleSet rules) const {
  if (lacks_upper_total(rules)) {
    return refuse("What do the filled upper boxes add up to? The best move depends on it.");
  }
  const std::string_view typed = trim(upper);
  const auto sum = typed.empty() ? 0 : parse_between(typed, 0, yahtzee::most_upper);
  if (!sum) {
    return refuse("The upper total must be a whole number from 0 to {most}, not {text}.",
                  yahtzee::most_upper, in_quotes(typed));
  }
  const yahtzee::Standing standing{open, *sum, yahtzee_scored};
  if (const Status possible = check_standing(rules, standing); !possible) return possible.error();
  return standing;
}

Result<int> TickedCard::points(RuleSet rules) const {
  if (lacks_total(rules)) {
    return refuse("What is the total so far, with any bonuses? The best move depends on it.");
  }
  const auto [least, most] = bounds_of_total(rules, *standing(rules));
  const std::string_view typed = trim(total);
  if (const auto sum = typed.empty() ? 0 : parse_between(typed, least, most)) return *sum;
  if (least == most) {
    return refuse("With those boxes filled the total is {total}, not {text}.", most,
                  in_quotes(typed));
  }
  return refuse("With those boxes filled the total is from {least} to {most}, not {text}.", least,
                most, in_quotes(typed));
}

Result<FiveDiceQuestion> FiveDiceQuestion::from_route(std::string_view game, const Route& route) {
  const auto rules = yahtzee::parse_rule_set(game, route.parameter("rules"));
  if (!rules) return rules.error();
  const std::string_view left = route.parameter("left").value_or("2");
  const auto rolls_left = parse_between(left, 0, yahtzee::rolls_per_turn - 1);
  if (!rolls_left) return refuse("There can be 0, 1 or 2 rolls left, not {text}.", in_quotes(left));
  const Result<TickedCard> card = read_card(variant_of(*rules), route, own_parameters);
  if (!card) return card.error();
  const Result<TickedCard> rival = read_card(variant_of(*rules), route, rival_parameters);
  if (!rival) return rival.error();
  const Result<Dice> dice = read_dice(route.parameter("dice").value_or("00000"));
  if (!dice) return dice.error();
  const bool has_rival = route.parameter(rival_parameters.filled).has_value();
  return FiveDiceQuestion{*rules, *card, has_rival ? std::optional(*rival) : std::nullopt, *dice,
                          *rolls_left};
}

Route FiveDiceQuestion::route() const {
  const Variant& variant = variant_of(rules);
  const FiveDiceQuestion usual{yahtzee::usual_rules(variant.game)};
  Route route{std::string(variant_of(usual.rules).advisor.route)};
  if (dice != usual.dice) route.parameters.push_back({"dice", format_faces(dice)});
  if (rolls_left != usual.rolls_left) route.parameters.push_back({"left", concat(rolls_left)});
  write_card(variant, card, own_parameters, route);
  if (rival) write_card(variant, *rival, rival_parameters, route);
  if (rules != usual.rules) route.parameters.push_back({"rules", std::string(variant.id)});
  return route;
}

bool FiveDiceQuestion::is_own_turn() const {
  const int turns_ahead = rival ? card.open.size() - rival->open.size() : 0;
  return turns_ahead == 0 || turns_ahead == 1;
}

std::optional<yahtzee::Contest> FiveDiceQuestion::contest() const {
  if (!rival) return std::nullopt;
  return yahtzee::Contest{rules, *card.standing(rules), *rival->standing(rules),
                          *card.points(rules) - *rival->points(rules)};
}

void FiveDiceQuestion::follow(const yahtzee::Move& move) {
  if (move.kind == yahtzee::Move::Kind::Keep) {
    dice = move.dice;
    --rolls_left;
    return;
  }
  const yahtzee::Standing before = *card.standing(rules);
  const yahtzee::Award award = *preview(rules, before, frequencies(dice), move.box);
  const yahtzee::Standing after = before.after(move.box, award.points);
  const TickedCard filled{after.open, after.yahtzee_scored,
                          is_upper(move.box) ? concat(after.upper) : card.upper,
                          rival ? concat(*card.points(rules) + award.total()) : ""};
  *this = {rules, filled, rival};
}

}  // namespace chance::app
