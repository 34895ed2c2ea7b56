// Reading and following what the Advisor is asked.
#include "app/farkle/advisor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/farkle/coach/advice.hpp"

namespace chance::app {
namespace {

constexpr std::array typed_figures = {std::pair("own", &FarkleQuestion::own),
                                      std::pair("rival", &FarkleQuestion::rival),
                                      std::pair("turn-total", &FarkleQuestion::turn_total)};

Result<farkle::HouseRules> rules_in(const Route& route) {
  std::vector<Option> options;
  for (const OptionInfo& option : farkle::options) {
    if (const auto value = route.parameter(option.name)) {
      options.push_back({std::string(option.name), std::string(*value)});
    }
  }
  return farkle::read_house_rules(options);
}

Result<std::vector<Face>> dice_in(const Route& route) {
  const std::string_view left = route.parameter("dice-left").value_or("6");
  const auto count = parse_between(left, 1, farkle::all_dice);
  if (!count) return refuse("There can be 1 to 6 dice left, not {text}.", in_quotes(left));
  const std::string unrolled(static_cast<std::size_t>(*count), '0');
  const std::string_view text = route.parameter("dice").value_or(unrolled);
  if (text.empty() || std::ssize(text) > farkle::all_dice ||
      text.find_first_not_of("0123456") != text.npos) {
    return refuse("{text} is not 1 to 6 dice.", in_quotes(text));
  }
  std::vector<Face> dice;
  for (const char digit : text) dice.push_back(static_cast<Face>(digit - '0'));
  return dice;
}

}  // namespace

Result<int> read_points(std::string_view typed) {
  typed = trim(typed);
  if (typed.empty()) return 0;
  if (const auto points = parse_grouped(typed, 0, farkle::most_held)) return *points;
  return refuse("Points are a whole number from 0 to {most}, not {text}.",
                grouped(farkle::most_held), in_quotes(typed));
}

Result<FarkleQuestion> FarkleQuestion::from_route(const Route& route) {
  const Result<farkle::HouseRules> rules = rules_in(route);
  if (!rules) return rules.error();
  Result<std::vector<Face>> dice = dice_in(route);
  if (!dice) return dice.error();
  FarkleQuestion asked{.rules = *rules, .dice = *std::move(dice)};
  for (const auto& [name, figure] : typed_figures)
    asked.*figure = route.parameter(name).value_or("");
  return asked;
}

Route FarkleQuestion::route() const {
  Route route{std::string(farkle_advisor_page)};
  for (const auto& [name, figure] : typed_figures) {
    if (!(this->*figure).empty()) route.parameters.push_back({name, this->*figure});
  }
  if (std::ranges::max(dice) > 0) {
    route.parameters.push_back({"dice", format_faces(dice)});
  } else if (std::ssize(dice) < farkle::all_dice) {
    route.parameters.push_back({"dice-left", concat(dice.size())});
  }
  if (rules == farkle::standard_rules) return route;
  for (const auto& [name, value] : to_options(rules)) route.parameters.push_back({name, value});
  return route;
}

Result<farkle::Situation> FarkleQuestion::situation() const {
  std::vector<int> points;
  for (const auto& [name, figure] : typed_figures) {
    const Result<int> read = read_points(this->*figure);
    if (!read) return read.error();
    points.push_back(*read);
  }
  farkle::Situation situation{
      rules, points[0], {points[1]}, points[2], static_cast<int>(dice.size())};
  if (std::ranges::min(dice) > 0) situation.dice = dice;
  if (const Status possible = check_situation(situation); !possible) return possible.error();
  if (situation.turn_total == 0 && situation.dice_left < farkle::all_dice) {
    return refuse("With dice set aside, the turn has a total. The best move depends on it.");
  }
  return situation;
}

void FarkleQuestion::follow(const farkle::Choice& choice) {
  if (choice.banks()) {
    own = concat(*read_points(own) + choice.turn_total);
    return end_turn();
  }
  turn_total = concat(choice.turn_total);
  dice.assign(static_cast<std::size_t>(choice.dice_left), 0);
}

void FarkleQuestion::end_turn() { *this = {rules, own, rival}; }

}  // namespace chance::app
