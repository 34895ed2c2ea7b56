// The rules of the St. Petersburg Lottery.
#include "games/lottery/lottery.hpp"

#include <array>
#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "core/limits.hpp"
#include "core/move_text.hpp"

namespace chance::lottery {
namespace {

using Kind = Move::Kind;

Error bad_call(std::string_view text) {
  return Error{concat("The number must be a whole number from 1 to ",
                      grouped(limits::lottery_number), ", not ", in_quotes(text), ".")};
}

std::string superscript(int number) {
  static constexpr std::array<std::string_view, 10> digits = {"⁰", "¹", "²", "³", "⁴",
                                                              "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char digit : concat(number)) text += digits[static_cast<std::size_t>(digit - '0')];
  return text;
}

}  // namespace

Result<int> parse_call(std::string_view text) {
  text = trim(text);
  std::string digits(text.substr(text.starts_with('+') ? 1 : 0));
  std::erase(digits, ',');
  const auto number = parse_between(digits, 1, limits::lottery_number);
  // Commas may only group thousands: "2,5" is two and a half to many people, not 25.
  const bool has_commas = text.find(',') != text.npos;
  if (!number || (has_commas && text != grouped(*number))) return bad_call(text);
  return *number;
}

std::string odds_text(int called) {
  constexpr int most_written_out = 39;  // twelve digits
  if (called <= most_written_out) return "1 in " + grouped(std::int64_t{1} << called);

  const double digits = called * std::log10(2.0);
  int exponent = static_cast<int>(digits);
  double leading = std::exp2((digits - exponent) * std::log2(10.0));
  if (leading >= 9.95) {  // would be written 10.0
    leading = 1;
    ++exponent;
  }
  return concat("about 1 in ", fixed(leading, 1), " × 10", superscript(exponent));
}

std::string explain(const State& state) {
  if (state.won()) return concat("The first 1 came on flip ", state.flips, ", just as called.");
  if (!state.one_seen) return concat("No 1 came in ", counted(state.flips, "flip"), ".");
  return concat("The first 1 came on flip ", state.flips, ", before flip ", grouped(state.called),
                ".");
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
    const auto flip = parse_call(argument);
    if (!flip) return flip.error();
    return Move::call(*flip);
  }
  const auto side = parse_between(argument, 0, 1);
  if (verb == "flip" && side) return Move::flip(*side);
  return unknown_move(text, "call 4, flip 0, flip 1");
}

std::string Lottery::format(const Move& move) {
  return concat(move.kind == Kind::Call ? "call " : "flip ", move.number);
}

}  // namespace chance::lottery
