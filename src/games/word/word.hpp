// First to a Word. Two players take turns to add a letter, and whoever completes a word of three
// letters or more wins. From the third letter on, each is followed by a verdict. With the option
// judge = players they give it themselves, and may give up a hopeless string as a draw. With
// judge = dictionary the referee gives it; see strategy.hpp. 45 letters without a word are a draw.
//
//   start 2    chance: player 2 plays the first letter; label word:start, 1 + below(2)
//   letter N   adds a letter, A to Z
//   word yes   the verdict on the letters so far; also word no
//   draw       gives up the string, in place of a letter or a verdict
#pragma once

#include <array>
#include <optional>

#include "core/game.hpp"
#include "games/duel.hpp"

namespace chance::word {

inline constexpr std::size_t shortest_word = 3;

enum class Judge : std::uint8_t { Players, Dictionary };
enum class Phase : std::uint8_t { Starting, Letter, Verdict, Won, Drawn };

struct State {
  Judge judge = Judge::Players;
  Phase phase = Phase::Starting;
  int starter = 0;
  std::string letters;  // in capitals

  // The seat that plays the letter at this index.
  int author(std::size_t index) const { return index % 2 == 0 ? starter : duel::other(starter); }
  std::optional<int> winner() const;

  bool operator==(const State&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t { Start, Letter, IsWord, NotWord, Draw };

  Kind kind = Kind::Letter;
  char letter = 'A';  // for Letter
  int starter = 0;    // the seat, for Start

  static constexpr Move add(char letter) { return {Kind::Letter, letter}; }
  static constexpr Move verdict(bool is_word) { return {is_word ? Kind::IsWord : Kind::NotWord}; }
  static constexpr Move draw() { return {Kind::Draw}; }
};

// Reads one letter in either case and gives its capital, or says what is wrong.
Result<char> parse_letter(std::string_view text);

inline constexpr std::array<std::string_view, 2> judges = {"dictionary", "players"};
inline constexpr std::array<OptionInfo, 1> options = {
    {{.name = "judge", .values = judges, .among_people = "players"}}};

struct Word {
  using State = word::State;
  using Move = word::Move;
  static constexpr GameInfo info = {.id = "word",
                                    .title = msg("First to a Word"),
                                    .short_title = msg_in("short title", "Word"),
                                    .least_players = duel::seats,
                                    .most_players = duel::seats,
                                    .options = options,
                                    .bots = duel::bots,
                                    .with_friends = true};

  static State start(const Setup& setup);
  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& /*state*/) { return "word:start"; }
  static Move sample(const State& state, ByteSource& source);
  static std::vector<int> scores(const State& state) { return duel::scores(state.winner()); }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<Word>);

}  // namespace chance::word
