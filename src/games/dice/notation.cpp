// The notation's parser: text to tokens, and tokens to terms.
#include "games/dice/notation.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance::dice {
namespace {

// A whole number, or any other one character.
struct Token {
  static constexpr char32_t digits = U'0';
  static constexpr char32_t none = U' ';  // the end of the text

  char32_t symbol = none;
  int number = 0;  // any that is too large is largest_number + 1
  std::size_t start = 0;
  std::size_t end = 0;
};

// Word processors and keyboards have many ways to write the same sign.
char32_t plain_symbol(char32_t character) {
  constexpr char32_t full_width = U'！' - U'!';
  if (character >= U'！' && character <= U'～') character -= full_width;
  if (character >= U'A' && character <= U'Z') return character + (U'a' - U'A');
  const bool dash =
      (character >= U'‐' && character <= U'―') || character == U'−' || character == U'﹣';
  return dash ? U'-' : character;
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    const char32_t symbol = plain_symbol(take_character(rest).value_or(replacement_character));
    const std::size_t end = text.size() - rest.size();
    if (is_invisible(symbol)) continue;
    if (symbol < U'0' || symbol > U'9') {
      tokens.push_back({symbol, 0, start, end});
      continue;
    }
    // A space ends a number, so that "2d6 3" is a mistake and not 2d63.
    if (tokens.empty() || tokens.back().symbol != Token::digits || tokens.back().end != start) {
      tokens.push_back({Token::digits, 0, start, end});
    }
    Token& token = tokens.back();
    token.number =
        std::min(10 * token.number + static_cast<int>(symbol - U'0'), largest_number + 1);
    token.end = end;
  }
  tokens.push_back({Token::none, 0, text.size(), text.size()});
  return tokens;
}

// Only the first mistake is kept, so a rule of the grammar need not ask whether there has been one.
class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), tokens_(tokens_of(text)) {}

  std::variant<Expression, Mistake> expression() {
    if (next().symbol == Token::none) fault(next(), tr("Write some dice, such as 2d6."));
    Expression whole;
    while (!mistake_ && next().symbol != Token::none) {
      const bool subtracted = take(U"-");
      if (!subtracted && !take(U"+") && !whole.terms.empty()) stray(whole.terms.back());
      whole.terms.push_back(part());
      whole.terms.back().subtracted = subtracted;
    }
    if (mistake_) return *std::move(mistake_);
    return whole;
  }

 private:
  using Rule = Term::Rule;

  const Token& next() const { return tokens_[at_]; }
  const Token& last() const { return tokens_[at_ - 1]; }
  bool comes(std::u32string_view symbols) const {
    return symbols.find(next().symbol) != symbols.npos;
  }
  bool take(std::u32string_view symbols) {
    if (!comes(symbols)) return false;
    ++at_;
    return true;
  }
  std::optional<int> number() { return take(U"0") ? std::optional(last().number) : std::nullopt; }

  std::string quoted(const Token& token) const {
    return in_quotes(text_.substr(token.start, token.end - token.start));
  }

  void fault(const Token& token, std::string message) {
    if (!mistake_) mistake_ = {token.start, token.end, std::move(message)};
  }

  void check_size() {
    if (last().number <= largest_number) return;
    fault(last(), tr("A number can be at most {most}.", grouped(largest_number)));
  }

  // Something other than a sign follows a whole part.
  void stray(const Term& before) {
    const char32_t second = tokens_[at_ + 1].symbol;
    const bool rule_comes = comes(U"k!>≥") || (comes(U"d") && (second == U'h' || second == U'l'));
    if (rule_comes && before.rule != Rule::Number) {
      return fault(next(), tr("Dice take only one of kh, kl, dh, dl, ! and >=."));
    }
    if (comes(U"0dwt"))
      return fault(next(), tr("A + or − is missing before {text}.", quoted(next())));
    fault(next(), tr("{text} has no meaning here.", quoted(next())));
  }

  Term part() {
    const Token first = next();
    const std::optional<int> count = number();
    if (!take(U"dwt")) {
      if (count) {
        check_size();
      } else if (first.symbol == Token::none) {
        fault(first, tr("Dice or a number must follow the sign."));
      } else {
        fault(first,
              tr("Dice such as 2d6, or a number, must stand in place of {text}.", quoted(first)));
      }
      return {.rule = Rule::Number, .number = count.value_or(0)};
    }
    Term term{.count = count.value_or(1)};
    dice_so_far_ += term.count;
    if (term.count == 0) fault(first, tr("There must be at least 1 die."));
    if (dice_so_far_ > most_dice)
      fault(first, tr("There can be at most {most} dice in all.", most_dice));
    term.sides = sides();
    read_rule(term);
    return term;
  }

  int sides() {
    if (take(U"%")) return most_sides;
    const std::optional<int> sides = number();
    if (!sides) {
      fault(next(), tr("The number of sides is missing, as in 2d6."));
    } else if (*sides < least_sides || *sides > most_sides) {
      fault(last(), tr("A die has {least} to {most} sides.", least_sides, most_sides));
    }
    return sides.value_or(0);
  }

  void read_rule(Term& term) {
    if (take(U"!")) {
      term.rule = Rule::Explode;
    } else if (take(U">≥")) {
      read_target(term);
    } else if (take(U"kd")) {
      read_keep(term);
    }
  }

  void read_target(Term& term) {
    if (last().symbol == U'>' && !take(U"="))
      fault(last(), tr("To count dice, write >=, as in 8d10>=7."));
    const std::optional<int> target = number();
    if (!target) return fault(next(), tr("A number must follow >=, as in 8d10>=7."));
    check_size();
    term.rule = Rule::Count;
    term.number = *target;
  }

  void read_keep(Term& term) {
    const bool keeps = last().symbol == U'k';
    if (!take(U"hl")) {
      return fault(last(), keeps ? tr("Write kh to keep the highest dice, or kl for the lowest.")
                                 : tr("Write dh to drop the highest dice, or dl for the lowest."));
    }
    if (last().symbol == U'h') {
      term.rule = keeps ? Rule::KeepHighest : Rule::DropHighest;
    } else {
      term.rule = keeps ? Rule::KeepLowest : Rule::DropLowest;
    }
    term.number = number().value_or(1);
    if (term.kept() < 1) fault(last(), tr("At least 1 die must be kept."));
    if (term.kept() > term.count) {
      fault(last(), tr_n("There is only {count} die to keep.",
                         "There are only {count} dice to keep.", term.count));
    }
  }

  std::string_view text_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  int dice_so_far_ = 0;
  std::optional<Mistake> mistake_;
};

}  // namespace

std::variant<Expression, Mistake> read(std::string_view text) {
  const std::size_t allowed = first_characters(text, most_characters).size();
  if (allowed < text.size()) {
    return Mistake{allowed, text.size(),
                   tr("Dice can be written in at most {most} characters.", most_characters)};
  }
  return Parser(text).expression();
}

Result<Expression> parse(std::string_view text) {
  auto reading = read(text);
  const Mistake* const mistake = std::get_if<Mistake>(&reading);
  if (mistake == nullptr) return std::move(*std::get_if<Expression>(&reading));
  if (trim(text).empty()) return Error{mistake->message};
  return Error{concat(mistake->message, ' ', place_of(*mistake, text))};
}

std::string place_of(const Mistake& mistake, std::string_view text) {
  if (mistake.start == text.size()) return tr("See the end of {text}.", in_quotes(text));
  const std::size_t place = count_characters(text.substr(0, mistake.start)) + 1;
  return tr("See character {place} of {text}.", place, in_quotes(text));
}

}  // namespace chance::dice
