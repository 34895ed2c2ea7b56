// Farkle, for one to six players. A turn starts with six dice. After each roll the player sets
// aside dice that score, and then banks the turn's total or rolls the rest: all six again if none
// is left (hot dice). A roll with nothing that scores is a farkle, and loses the turn's total.
// Banking the target ends the game, or with a last round leaves each other player one turn to
// exceed the leader. The first seat starts.
//
//   dice 155236   chance: the dice just rolled; label farkle:SEAT:TURN:ROLL, each from 1, and
//                 1 + below(6) for each die. A turn's first roll waits to be asked for
//   keep 15       sets aside the leftmost such dice
//   roll          asks for the rest
//   bank          adds the turn's total to the score, and passes the dice on
#pragma once

#include <optional>
#include <vector>

#include "core/game.hpp"
#include "games/farkle/rules/scoring.hpp"

namespace chance::farkle {

inline constexpr int most_players = 6;
// A player who holds this much must bank, so that a record can hold the score.
inline constexpr int most_held = 900'000;

inline constexpr std::string_view easy_bot = "easy";
inline constexpr std::string_view skilled_bot = "skilled";
inline constexpr std::string_view perfect_bot = "perfect";
inline constexpr std::array bot_levels = {easy_bot, skilled_bot, perfect_bot};

struct Move {
  enum class Kind : std::uint8_t { Dice, Keep, Roll, Bank };

  Kind kind = Kind::Roll;
  std::vector<Face> dice = {};  // for Dice, as they fell; for Keep, ascending

  static Move keep(std::span<const Face> dice);

  bool operator==(const Move&) const = default;
};

// One roll of a turn, and what was made of it.
struct Roll {
  std::vector<Face> dice;
  std::vector<Face> kept = {};  // ascending; none until the player has chosen, and in a farkle
  int points = 0;

  bool is_hot() const { return kept.size() == dice.size(); }
  // For each of `dice`, whether it was set aside.
  std::vector<bool> kept_places() const;
  // Those of `dice` whose places are marked.
  std::vector<Face> dice_at(const std::vector<bool>& places) const;

  bool operator==(const Roll&) const = default;
};

// The points set aside from these rolls. A turn that ended in a farkle lost them.
int total_of(std::span<const Roll> rolls);
// For the rolls of a turn that is over.
inline bool is_farkle(std::span<const Roll> rolls) {
  return !rolls.empty() && rolls.back().kept.empty();
}

// A choice that one player faces. It is all that advice depends on.
struct Situation {
  HouseRules rules = standard_rules;
  int own = 0;
  std::vector<int> rivals = {};  // their scores, in the order in which they play next
  int turn_total = 0;
  int dice_left = all_dice;     // to roll, when there are no `dice`
  std::vector<Face> dice = {};  // a roll to set dice aside from; none when it is roll or bank

  int best_rival() const;  // 0 if there is none
  // Someone has banked the target, so this turn is the player's last.
  bool is_last_turn() const { return best_rival() >= rules.target(); }
  bool may_bank() const { return turn_total >= rules.least_bank(own); }
  bool may_roll() const { return own + turn_total < most_held; }
  // Whether a bank of the turn's total would end the game with a win.
  bool bank_wins() const;
  // What the turn still needs: in a last turn to pass the leader, or else for a first bank.
  int short_of_lead() const;
  int short_of_first_bank() const;
  Situation after(const Keep& keep) const;

  bool operator==(const Situation&) const = default;
};

enum class Phase : std::uint8_t {
  Rolling,   // dice are due: a turn's first, or those that `roll` asked for
  Keeping,   // the latest roll waits for its keep
  Deciding,  // roll or bank
};

struct State {
  HouseRules rules = standard_rules;
  int first_seat = 0;       // as in Setup
  std::vector<int> banked;  // one for each seat
  int turns_ended = 0;
  Phase phase = Phase::Rolling;
  std::vector<Roll> rolls = {};                       // of this turn
  std::vector<std::vector<Roll>> earlier_rolls = {};  // of each seat's latest turn
  int leader = 0;                  // the seat that was first to reach the highest score
  std::optional<int> closer = {};  // the seat that was first to bank the target

  int players() const { return static_cast<int>(banked.size()); }
  int seat() const { return turns_ended % players(); }
  int previous_seat() const { return (turns_ended + players() - 1) % players(); }
  int round() const { return turns_ended / players() + 1; }
  int turn_total() const { return total_of(rolls); }
  // How many dice the next roll has, unless the phase is Keeping.
  int dice_left() const;
  // Of the turn before this one.
  const std::vector<Roll>& last_rolls() const { return earlier_rolls[previous_seat()]; }
  bool finished() const { return closer && (!rules.last_round || closer == seat()); }
  Situation situation() const;

  bool operator==(const State&) const = default;
};

State new_game(const HouseRules& rules, int players);

// Why the turn's total may not be banked, if it may not.
Status check_bank(const Situation& situation);

// As parse_faces, for one to six.
Result<std::vector<Face>> parse_roll(std::string_view text);

struct Farkle {
  using State = farkle::State;
  using Move = farkle::Move;
  static constexpr GameInfo info = {.id = "farkle",
                                    .title = msg("Farkle"),
                                    .least_players = 1,
                                    .most_players = most_players,
                                    .options = options,
                                    .settle_options = settle_options,
                                    .bots = bot_levels,
                                    .first_rival = easy_bot,
                                    .races_to_target = true,
                                    .with_friends = true};

  static State start(const Setup& setup);
  static Turn turn(const State& state);
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& state);
  static Move sample(const State& state, ByteSource& source);
  static std::vector<int> scores(const State& state) { return state.banked; }
  // The leader has to be exceeded, and not only equalled.
  static std::optional<int> wins_ties(const State& state);
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<Farkle>);

}  // namespace chance::farkle
