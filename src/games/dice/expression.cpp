// Writing an expression.
#include "games/dice/expression.hpp"

#include <array>
#include <string_view>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::dice {
namespace {

// A terse term leaves out all that can be left out.
std::string term_text(const Term& term, bool terse) {
  using Rule = Term::Rule;
  constexpr std::array<std::string_view, 7> signs = {"", "kh", "kl", "dh", "dl", "!", ">="};
  if (term.rule == Rule::Number) return concat(term.number);
  const bool numbered =
      term.rule == Rule::Count ||
      (term.rule != Rule::Sum && term.rule != Rule::Explode && !(terse && term.number == 1));
  return concat(term.count == 1 ? "" : concat(term.count), 'd',
                terse && term.sides == most_sides ? "%" : concat(term.sides),
                signs[static_cast<std::size_t>(term.rule)], numbered ? concat(term.number) : "");
}

std::string terms_text(const std::vector<Term>& terms, bool terse) {
  std::string text;
  for (const Term& term : terms) {
    if (term.subtracted || !text.empty()) text += term.subtracted ? '-' : '+';
    text += term_text(term, terse);
  }
  return text;
}

}  // namespace

int Expression::count() const {
  int all = 0;
  for (const Term& term : terms) all += term.count;
  return all;
}

std::string Expression::text() const {
  std::string full = terms_text(terms, false);
  if (full.size() <= most_characters) return full;
  return terms_text(terms, true);
}

std::string set_name(std::string_view text) {
  std::string_view rule = text;
  const std::string_view number = take_until(rule, 'd');
  const auto count = number.empty() ? 1 : parse_between(number, 1, most_dice);
  return count && rule == "2>=2" ? tr_n("{count} coin", "{count} coins", *count)
                                 : std::string(text);
}

}  // namespace chance::dice
