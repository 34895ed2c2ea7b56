// Random terms of dice, for tests and for the search for the slowest expression.
#pragma once

#include "core/random.hpp"
#include "games/dice/expression.hpp"

namespace chance::test {

// These dice, with any rule that they can take and either sign.
inline dice::Term random_term(ByteSource& source, int count, int sides) {
  using Rule = dice::Term::Rule;
  dice::Term term{count, sides, static_cast<Rule>(source.below(static_cast<int>(Rule::Number)))};
  if (term.rule == Rule::Count) {
    term.number = source.below(sides + 2);
  } else if (term.rule != Rule::Sum && term.rule != Rule::Explode) {
    const bool keeps = term.rule == Rule::KeepHighest || term.rule == Rule::KeepLowest;
    term.number = source.below(count) + (keeps ? 1 : 0);
  }
  term.subtracted = source.below(3) == 0;
  return term;
}

}  // namespace chance::test
