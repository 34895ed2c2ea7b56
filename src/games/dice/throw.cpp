// Drawing dice, and adding them up.
#include "games/dice/throw.hpp"

#include <array>
#include <span>

namespace chance::dice {
namespace {

// Of equal dice, those on the left are kept.
void mark_dropped(const Term& term, std::span<Die> dice) {
  std::array<std::uint8_t, most_sides + 1> showing{};
  for (const Die& die : dice) ++showing[die.value];
  const int step = term.keeps_lowest() ? 1 : -1;
  int worst = term.keeps_lowest() ? 1 : term.sides;
  int places_left = term.kept();
  for (; showing[worst] < places_left; worst += step) places_left -= showing[worst];
  for (Die& die : dice) {
    const bool kept = die.value == worst ? places_left-- > 0 : (worst - die.value) * step > 0;
    if (!kept) die.worth = Die::Worth::Dropped;
  }
}

// Also says of each die what it is worth.
int settle(const Term& term, std::span<Die> dice) {
  if (term.rule == Term::Rule::Number) return term.number;
  if (term.kept() < term.count) mark_dropped(term, dice);
  int value = 0;
  for (Die& die : dice) {
    if (term.rule == Term::Rule::Count) {
      die.worth = die.value >= term.number ? Die::Worth::Success : Die::Worth::Failure;
    }
    if (die.worth == Die::Worth::Success) ++value;
    if (die.worth == Die::Worth::Face) value += die.value;
  }
  return value;
}

}  // namespace

void throw_again(Throw& thrown, const Expression& expression, ByteSource& source,
                 const Held& held) {
  thrown.dice.clear();
  thrown.drawn.clear();
  const auto draw = [&](const Term& term) {
    return thrown.drawn.emplace_back(1 + source.below(term.sides));
  };

  bool exploding = false;
  for (int index = 0; const Term& term : expression.terms) {
    for (int die = 0; die < term.count; ++die) {
      const int kept = held_value(held, thrown.dice.size());
      thrown.dice.push_back({index, kept > 0 ? kept : draw(term)});
    }
    exploding = exploding || term.rule == Term::Rule::Explode;
    ++index;
  }
  for (int round = 1; exploding && round <= most_explosions; ++round) {
    exploding = false;
    for (Die& die : thrown.dice) {
      const Term& term = expression.terms[die.term];
      if (term.rule != Term::Rule::Explode || die.value != round * term.sides) continue;
      die.value += draw(term);
      exploding = true;
    }
  }

  thrown.total = 0;
  std::span<Die> rest = thrown.dice;
  for (const Term& term : expression.terms) {
    const int value = settle(term, rest.first(term.count));
    thrown.total += term.subtracted ? -value : value;
    rest = rest.subspan(term.count);
  }
}

Throw throw_dice(const Expression& expression, ByteSource& source, const Held& held) {
  Throw thrown;
  throw_again(thrown, expression, source, held);
  return thrown;
}

}  // namespace chance::dice
