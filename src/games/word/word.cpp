// The rules of First to a Word.
#include "games/word/word.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/limits.hpp"
#include "core/move_text.hpp"

namespace chance::word {
namespace {

using Kind = Move::Kind;

constexpr bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

// Against the dictionary only the referee may call a draw, or a losing player would.
bool may_draw(const State& state) {
  return state.phase == Phase::Verdict ||
         (state.phase == Phase::Letter && state.judge == Judge::Players);
}

Status check(const State& state, const Move& move) {
  if (move.kind == Kind::Draw && may_draw(state)) return {};
  switch (state.phase) {
    case Phase::Starting:
      if (move.kind == Kind::Start && move.starter >= 0 && move.starter < duel::seats) return {};
      return refuse("The starter must be drawn first.");
    case Phase::Letter:
      if (move.kind == Kind::Letter && is_capital(move.letter)) return {};
      return refuse("A letter must be added now.");
    case Phase::Verdict:
      if (move.kind == Kind::IsWord || move.kind == Kind::NotWord) return {};
      return refuse("First say whether {letters} is a word.", state.letters);
    case Phase::Won:
    case Phase::Drawn: break;
  }
  return refuse("The game is over.");
}

}  // namespace

std::optional<int> State::winner() const {
  if (phase != Phase::Won) return std::nullopt;
  return author(letters.size() - 1);
}

Result<char> parse_letter(std::string_view text) {
  const std::string capital = ascii_upper(trim(text));
  if (capital.size() == 1 && is_capital(capital.front())) return capital.front();
  return refuse("Play exactly one letter from A to Z, not {text}.", in_quotes(text));
}

State Word::start(const Setup& setup) {
  State state;
  if (setup.option("judge") != "players") state.judge = Judge::Dictionary;
  return state;
}

Turn Word::turn(const State& state) {
  switch (state.phase) {
    case Phase::Starting: return Turn::chance();
    case Phase::Letter: return Turn::player(state.author(state.letters.size()));
    case Phase::Verdict: {
      const int seat = state.author(state.letters.size() - 1);
      return state.judge == Judge::Players ? Turn::player(seat) : Turn::referee(seat);
    }
    case Phase::Won:
    case Phase::Drawn: break;
  }
  return Turn::over();
}

std::vector<Move> Word::legal_moves(const State& state) {
  std::vector<Move> moves;
  if (state.phase == Phase::Verdict) moves = {Move::verdict(true), Move::verdict(false)};
  if (state.phase == Phase::Letter) {
    for (char letter = 'A'; letter <= 'Z'; ++letter) moves.push_back(Move::add(letter));
  }
  if (may_draw(state)) moves.push_back(Move::draw());
  return moves;
}

Status Word::apply(State& state, const Move& move) {
  if (Status legal = check(state, move); !legal) return legal;
  switch (move.kind) {
    case Kind::Start:
      state.starter = move.starter;
      state.phase = Phase::Letter;
      break;
    case Kind::Letter:
      state.letters += move.letter;
      if (state.letters.size() >= shortest_word) state.phase = Phase::Verdict;
      break;
    case Kind::IsWord: state.phase = Phase::Won; break;
    case Kind::NotWord:
      state.phase = state.letters.size() < limits::word_letters ? Phase::Letter : Phase::Drawn;
      break;
    case Kind::Draw: state.phase = Phase::Drawn; break;
  }
  return {};
}

Move Word::sample(const State& /*state*/, ByteSource& source) {
  return {.kind = Kind::Start, .starter = source.below(duel::seats)};
}

Result<Move> Word::parse(std::string_view text) {
  const auto [verb, argument] = split_move(text);
  if (verb == "letter") {
    const auto letter = parse_letter(argument);
    if (!letter) return letter.error();
    return Move::add(*letter);
  }
  const std::string answer = ascii_lower(argument);
  if (verb == "word") {
    const bool yes = answer == "yes" || answer == "y";
    if (yes || answer == "no" || answer == "n") return Move::verdict(yes);
    return Error{english("Answer yes or no, not {text}.", in_quotes(argument))};
  }
  if (verb == "draw" && argument.empty()) return Move::draw();
  const auto starter = parse_between(argument, 1, duel::seats);
  if (verb == "start" && starter) return Move{.kind = Kind::Start, .starter = *starter - 1};
  return unknown_move(text, english("letter N, word yes, word no, draw"));
}

std::string Word::format(const Move& move) {
  switch (move.kind) {
    case Kind::Start: return concat("start ", move.starter + 1);
    case Kind::Letter: return concat("letter ", move.letter);
    case Kind::IsWord: return english("word yes");
    case Kind::NotWord: return english("word no");
    case Kind::Draw: break;
  }
  return "draw";
}

}  // namespace chance::word
