// `roll` and `odds`. A roll has the table's label, so a seed gives here what it gives on the page.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <ostream>

#include "base/columns.hpp"
#include "base/locale.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "core/limits.hpp"
#include "games/dice/exact_odds.hpp"
#include "games/dice/notation.hpp"
#include "games/roll/entry.hpp"

namespace chance::cli {
namespace {

// A refusal shows the text with a mark under the mistake.
Result<dice::Expression> read_expression(std::string_view text) {
  const auto reading = dice::read(text);
  const auto* const mistake = std::get_if<dice::Mistake>(&reading);
  if (mistake == nullptr) return std::get<dice::Expression>(reading);
  const std::string_view shown = first_characters(text, dice::most_characters + 1);
  if (trim(shown).empty()) return Error{mistake->message};
  const std::size_t before = count_characters(shown.substr(0, mistake->start));
  const std::size_t through = count_characters(shown.substr(0, mistake->end));
  return Error{concat(mistake->message, "\n  ", printable(shown), "\n  ", std::string(before, ' '),
                      std::string(std::max<std::size_t>(through - before, 1), '^'))};
}

std::string die_text(const dice::Die& die, int sides) {
  if (die.worth == dice::Die::Worth::Dropped) return concat('(', die.value, ')');
  if (die.worth == dice::Die::Worth::Success) return concat(die.value, '*');
  const int explosions = dice::explosions(die.value, sides);
  std::string text;
  for (int time = 0; time < explosions; ++time) text += concat(sides, '+');
  return concat(text, die.value - explosions * sides);
}

// "[6 5 (2) 4] + 2", a tab, "17".
std::string throw_text(const dice::Expression& expression, const dice::Throw& thrown) {
  std::string text;
  for (auto die = thrown.dice.begin(); const dice::Term& term : expression.terms) {
    if (!text.empty()) text += ' ';
    if (!text.empty() || term.subtracted) text += term.subtracted ? "- " : "+ ";
    std::vector<std::string> faces(term.count);
    for (std::string& face : faces) face = die_text(*die++, term.sides);
    if (faces.empty()) {
      text += concat(term.number);
    } else {
      const bool alone = expression.terms.size() == 1 && !term.subtracted;
      text += alone ? join(faces, " ") : concat('[', join(faces, " "), ']');
    }
  }
  return concat(text, '\t', thrown.total);
}

// "16.6667%", or "1.65e-06%" where that would show too little.
std::string chance_text(double chance) {
  if (chance >= 1e-4) return percent(chance, 4);
  std::array<char, 16> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.2e%%", 100 * chance);
  return buffer.data();
}

bool explodes(const dice::Term& term) { return term.rule == dice::Term::Rule::Explode; }

void print_odds(Io& io, const dice::Expression& expression, const dice::Distribution& odds) {
  constexpr double longest_bar = 40;
  constexpr double negligible = 1e-12;
  const auto print_row = [&io](std::string_view total, std::string_view chance,
                               std::string_view at_least, std::size_t bar) {
    print_line(io, concat(flush_right(total, 9), flush_right(chance, 12), flush_right(at_least, 12),
                          bar > 0 ? "  " : "", std::string(bar, '#')));
  };
  print_line(io, concat(expression.text(), ": mean ", fixed(odds.mean(), 4),
                        ", standard deviation ", fixed(odds.standard_deviation(), 4), '\n'));
  print_row("Total", "Chance", "At least", 0);

  const double cut = std::ranges::any_of(expression.terms, explodes) ? negligible / 2 : 0;
  const double likeliest = std::ranges::max(odds.chances);
  for (double so_far = 0; const auto& [value, chance, at_least] : odds.outcomes()) {
    so_far += chance;
    if (so_far < cut || at_least < cut) continue;
    print_row(concat(value), chance_text(chance), chance_text(at_least),
              std::lround(longest_bar * chance / likeliest));
  }
  if (cut > 0) print_line(io, "\nAny other totals have less than 1e-12 between them.");
}

Json odds_json(const dice::Distribution& odds) {
  Json outcomes = Json::array();
  for (const auto& [value, chance, at_least] : odds.outcomes()) {
    Json& outcome = outcomes.emplace_back();
    outcome["value"] = value;
    outcome["chance"] = chance;
    outcome["at_least"] = at_least;
  }
  return {
      {"mean", odds.mean()}, {"sd", odds.standard_deviation()}, {"outcomes", std::move(outcomes)}};
}

}  // namespace

Status roll_command(const RollArguments& arguments, Io& io) {
  const auto seed = given_or_fresh_seed(arguments.seed);
  if (!seed) return seed.error();
  const auto count = parse_count("--count", arguments.count, 1, limits::simulation_trials);
  if (!count) return count.error();
  const auto expression = arguments.dice ? read_expression(*arguments.dice) : roll::five_dice();
  if (!expression) return expression.error();

  // The JSON too goes out roll by roll, since all of it might not fit in memory.
  if (arguments.json) io.out << R"({"rolls": [)";
  const bool named = *expression == roll::five_dice();
  dice::Throw thrown;
  for (int number = 1; number <= *count && io.out; ++number) {
    SeedStream stream(*seed, roll::label_of_roll(number));
    throw_again(thrown, *expression, stream);
    if (arguments.json) {
      io.out << (number > 1 ? ", " : "")
             << write_json({{"dice", thrown.drawn}, {"total", thrown.total}}, JsonStyle::OneLine);
    } else {
      print_line(io,
                 named ? roll::roll_text(roll::faces_of(thrown)) : throw_text(*expression, thrown));
    }
  }
  if (arguments.json) print_line(io, "]}");
  return {};
}

Status odds_command(const OddsArguments& arguments, Io& io) {
  const auto expression = read_expression(join(arguments.dice, " "));
  if (!expression) return expression.error();
  const dice::Distribution odds = exact_odds(*expression);
  if (arguments.json) {
    print_json(io, odds_json(odds));
  } else {
    print_odds(io, *expression, odds);
  }
  return {};
}

}  // namespace chance::cli
