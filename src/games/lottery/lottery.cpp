// The rules of the St. Petersburg Lottery.
#include "games/lottery/lottery.hpp"

#include <array>
#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "core/move_text.hpp"

namespace chance::lottery {
namespace {

using Kind = Move::Kind;

Error bad_call(std::string_view text) {
  return refuse("The number must be a whole number from 1 to {most}, not {text}.",
                grouped(limits::lottery_number), in_quotes(text));
}

std::string superscript(int number) {
  static constexpr std::array<std::string_view, 10> digits = {"⁰", "¹", "²", "³", "⁴",
                                                              "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char digit : concat(number)) text += digits[static_cast<std::size_t>(digit - '0')];
  return text;
}

// Without the commas of "1,000,000". Others stay: "2,5" is two and a half to many people, not 25.
std::string without_thousands_commas(std::string_view text) {
  std::string digits(text);
  for (std::size_t end = text.size(); end > 4 && text[end - 4] == ','; end -= 4)
    digits.erase(end - 4, 1);
  return digits;
}

}  // namespace

std::optional<int> parse_amount(std::string_view typed, int most) {
  typed = trim(typed);
  std::string digits(typed);
  std::erase_if(digits, [](char each) { return each < '0' || each > '9'; });
  const auto amount = parse_between(digits, 1, most);
  return amount && (typed == digits || typed == grouped(*amount)) ? amount : std::nullopt;
}

Result<int> parse_call(std::string_view typed) {
  typed = trim(typed);
  const auto number =
      parse_amount(typed.substr(typed.starts_with('+') ? 1 : 0), limits::lottery_number);
  if (!number) return bad_call(typed);
  return *number;
}

std::string odds_text(int called) {
  constexpr int most_written_out = 39;  // twelve digits
  if (called <= most_written_out) return tr("1 in {number}", grouped(std::int64_t{1} << called));

  const double digits = called * std::log10(2.0);
  int exponent = static_cast<int>(digits);
  double leading = std::exp2((digits - exponent) * std::log2(10.0));
  if (leading >= 9.95) {  // would be written 10.0
    leading = 1;
    ++exponent;
  }
  return tr("about 1 in {number}", concat(decimal(leading, 1), " × 10", superscript(exponent)));
}

std::string explain(const State& state) {
  if (state.won()) return tr("The first 1 came on flip {number}, just as called.", state.flips);
  if (!state.one_seen)
    return tr_n("No 1 came in {count} flip.", "No 1 came in {count} flips.", state.flips);
  return tr("The first 1 came on flip {number}, before flip {called}.", state.flips,
            grouped(state.called));
}

Turn Lottery::turn(const State& state) {
  if (state.called == 0) return Turn::player(0);
  return state.finished() ? Turn::over() : Turn::chance();
}

std::vector<Move> Lottery::legal_moves(const State& state) {
  constexpr int calls_listed = 10;
  std::vector<Move> moves;
  if (state.called > 0) return moves;
  for (int flip = 1; flip <= calls_listed; ++flip) moves.push_back(Move::call(flip));
  return moves;
}

Status Lottery::apply(State& state, const Move& move) {
  if (state.finished()) return refuse("The game is over.");
  if (move.kind == Kind::Call) {
    if (state.called > 0) return refuse("A number has already been called.");
    if (move.number < 1 || move.number > limits::lottery_number) {
      return bad_call(concat(move.number));
    }
    state.called = move.number;
    return {};
  }
  if (state.called == 0) return refuse("A number must be called before the coin is flipped.");
  if (move.number != 0 && move.number != 1) return refuse("A flip shows 0 or 1.");
  ++state.flips;
  state.one_seen = move.number == 1;
  return {};
}

std::string Lottery::chance_label(const State& state) {
  return concat("lottery:", state.flips + 1);
}

Result<Move> Lottery::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (verb == "call") {
    // A move reads the same in every language, which what a player types does not.
    const auto flip =
        parse_between(without_thousands_commas(argument.substr(argument.starts_with('+') ? 1 : 0)),
                      1, limits::lottery_number);
    if (!flip) return bad_call(argument);
    return Move::call(*flip);
  }
  const auto side = parse_between(argument, 0, 1);
  if (verb == "flip" && side) return Move::flip(*side);
  return unknown_move(text, english("call 4, flip 0, flip 1"));
}

std::string Lottery::format(const Move& move) {
  return concat(move.kind == Kind::Call ? "call " : "flip ", move.number);
}

}  // namespace chance::lottery
