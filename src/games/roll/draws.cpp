// Throwing a roll again from its seed.
#include "games/roll/draws.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/roll/roll.hpp"

namespace chance::roll {
namespace {

std::string drawn_text(const dice::Throw& thrown) {
  std::string text;
  for (const int face : thrown.drawn) text += concat(text.empty() ? "" : " ", face);
  return text;
}

}  // namespace

Draw check_roll(const Seed& seed, int number, const dice::Expression& set, const dice::Held& held,
                const dice::Throw& thrown) {
  Draw draw{.label = label_of_roll(number), .outcome = drawn_text(thrown)};
  SeedStream stream(seed, draw.label);
  const dice::Throw again = throw_dice(set, stream, held);
  draw.expected = drawn_text(again);
  draw.luck = {tr("Roll {number}, {dice}", number, dice::set_name(set.text())),
               static_cast<int>(again.drawn.size())};
  for (std::size_t place = 0; place < again.dice.size(); ++place) {
    if (dice::held_value(held, place) > 0) continue;
    const dice::Term& term = set.terms[again.dice[place].term];
    draw.dice.push_back(
        {term.sides, term.rule == dice::Term::Rule::Explode ? dice::most_explosions : 0});
  }
  return draw;
}

}  // namespace chance::roll
