// The games of five dice, for one to six players: a round for each box of the card, of up to three
// rolls.
//
//   dice 16616    chance: the dice just rolled; label GAME:SEAT:ROUND:ROLL, all from 1.
//                 A turn's first roll waits to be asked for; a reroll follows its keep at once
//   keep 666      keeps the leftmost such dice and rerolls the others; `keep none` rerolls all
//   score sixes   fills a box and passes the dice on
//
// Yahtzee's option `rules` is the rule set. Option `rolls` is `all`, or `final` for people with
// real dice who enter only the five that end each turn.
#pragma once

#include "core/game.hpp"
#include "games/yahtzee/rules/scorecard.hpp"

namespace chance::yahtzee {

inline constexpr int most_players = 6;
inline constexpr int rolls_per_turn = 3;

// Which of the five dice, by position.
using DiceMask = std::array<bool, dice_count>;

struct Move {
  enum class Kind : std::uint8_t { Roll, Keep, Score };

  Kind kind = Kind::Keep;
  Box box = Box::Ones;     // for Score
  std::uint8_t count = 0;  // how many of `dice` are used
  Dice dice = {};          // for Roll, in order; for Keep, ascending

  static Move roll(std::span<const Face> faces);
  static Move keep(const Frequencies& kept);
  static Move keep(const Dice& dice, const DiceMask& kept);
  static Move score(Box box) { return {Kind::Score, box}; }

  std::span<const Face> faces() const { return std::span(dice).first(count); }

  bool operator==(const Move&) const = default;
};

// A choice that one player faces. It is all that advice depends on.
struct Situation {
  RuleSet rules = RuleSet::Forced;
  Standing standing = {};
  Dice dice = {};
  int rolls_left = 0;

  bool operator==(const Situation&) const = default;
};

// The boxes that the dice may go in, then each different keep if a roll is left.
std::vector<Move> choices(const Situation& situation);

// The dice that a keep holds: the leftmost that match. Nothing if they are not all there.
std::optional<DiceMask> kept_positions(const Dice& dice, const Move& keep);

struct State {
  RuleSet rules = RuleSet::Forced;
  bool final_dice_only = false;
  int first_seat = 0;            // as in Setup
  std::vector<Scorecard> cards;  // one for each seat
  int round = 1;                 // past the last once the game is over
  int seat = 0;
  int rolls_made = 0;    // in this turn
  bool roll_due = true;  // the turn has just begun, or a keep waits for its reroll
  Dice dice = {};        // they lie as they were until the next roll; all 0 before the first
  DiceMask kept = {};    // the dice that the turn's latest keep held

  const Variant& variant() const { return variant_of(rules); }
  bool finished() const { return round > variant().rounds(); }
  const Scorecard& card() const { return cards[static_cast<std::size_t>(seat)]; }
  int rolls_left() const { return (final_dice_only ? 1 : rolls_per_turn) - rolls_made; }
  int dice_to_roll() const;
  Situation situation() const { return {rules, card().standing(), dice, rolls_left()}; }

  bool operator==(const State&) const = default;
};

// The start of a game in which every roll is recorded.
State new_game(RuleSet rules, int players = 1);

// The same game before its first move.
State restarted(const State& state);

// The label of a roll's stream. It depends on no choice, so a seat's luck is fixed beforehand.
std::string roll_label(RuleSet rules, int seat, int round, int roll);

inline constexpr auto& rule_set_ids = listed<0, &Variant::id>;
inline constexpr std::array<std::string_view, 2> rolls_option_values = {"all", "final"};
inline constexpr std::array<OptionInfo, 2> options = {
    {{.name = "rules", .values = rule_set_ids, .titles = listed<0, &Variant::name>},
     {.name = "rolls", .values = rolls_option_values, .for_real_dice = true}}};
inline constexpr std::string_view beginner_level = "beginner";
inline constexpr std::string_view casual_level = "casual";
inline constexpr std::string_view skilled_level = "skilled";
inline constexpr std::string_view expert_level = "expert";
inline constexpr std::string_view champion_level = "champion";
inline constexpr std::array bot_levels = {beginner_level, casual_level, skilled_level, expert_level,
                                          champion_level};

inline constexpr std::array game_infos = for_each_game([]<std::size_t Game>() {
  const std::span<const Variant> rule_sets = variants_of(Game);
  return GameInfo{.id = rule_sets.front().game,
                  .title = rule_sets.front().name,
                  .least_players = 1,
                  .most_players = most_players,
                  .options = std::span(options).subspan(rule_sets.size() > 1 ? 0 : 1),
                  .bots = bot_levels,
                  .first_rival = beginner_level,
                  .scores_points = true,
                  .takes_real_dice = true,
                  .with_friends = true};
});

// What is the same in every game, since a State knows its own variant.
struct Turns {
  using State = yahtzee::State;
  using Move = yahtzee::Move;

  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& state);
  static Move sample(const State& state, ByteSource& source);
  static std::vector<int> scores(const State& state);
  static std::string format(const Move& move);
};

State start_game(const GameInfo& game, const Setup& setup);
Result<Move> parse_move(const GameInfo& game, std::string_view text);

template <std::size_t Game>
struct FiveDice : Turns {
  static constexpr const GameInfo& info = game_infos[Game];

  static State start(const Setup& setup) { return start_game(info, setup); }
  static Result<Move> parse(std::string_view text) { return parse_move(info, text); }
};

// It also reads and plays the moves of the others.
using Yahtzee = FiveDice<0>;

static_assert(Game<Yahtzee>);

// A move in a player's words: "Keep 6 6 6", "Reroll all", "Score Full House".
std::string describe(const Variant& variant, const Move& move);

}  // namespace chance::yahtzee
