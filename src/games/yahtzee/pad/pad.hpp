// The score pad, for one to six people with real dice. It is told only what goes on the paper, and
// takes that in any order. The game is over when every box is filled, and can still be corrected.
//
//   write 2 fours 12               fills or corrects the second player's box
//   write 2 extra-yahtzees 100     all that their extra Yahtzees have earned
//   clear 2 fours
//
// Option `card` is the game whose card it has. Option `rules` is the rule set, where that game has
// a choice.
#pragma once

#include <optional>
#include <vector>

#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::yahtzee {

// What has been written for one player. Every sum is worked out from it afresh.
struct PadColumn {
  std::array<std::optional<int>, known_box_count> boxes = {};
  int extra_bonus = 0;  // stays as it is written, but counts only while the Yahtzee box holds 50

  int filled() const;
  Scorecard card(RuleSet rules) const;

  bool operator==(const PadColumn&) const = default;
};

struct PadState {
  RuleSet rules = RuleSet::Forced;
  std::vector<PadColumn> columns;
  int starter = 0;  // the seat whose box was the first to be filled

  const PadColumn& column(int seat) const { return columns[static_cast<std::size_t>(seat)]; }
  bool is_blank() const;
  // Whoever has filled the fewest boxes; of several, the first in the order of play.
  int next_seat() const;
  // The same cards in a game that waits for its next roll, for whatever shows one.
  State as_game() const;

  bool operator==(const PadState&) const = default;
};

struct PadMove {
  int seat = 0;
  std::optional<Box> box = {};     // none for the extra Yahtzees
  std::optional<int> points = {};  // none to clear

  bool operator==(const PadMove&) const = default;
};

// For no box, the line of the extra Yahtzees.
Message line_name(const Variant& variant, std::optional<Box> box);

// All that five dice can score in a box, and 0, from the least. For no box, the bonuses that extra
// Yahtzees can add up to.
std::vector<int> possible_points(const Variant& variant, std::optional<Box> box);
// Why a cell cannot hold what was typed: "Fours cannot hold 14, only 0, 4, 8, 12, 16, 20."
Error impossible_points(const Variant& variant, std::optional<Box> box, std::string_view typed);

inline constexpr std::array<OptionInfo, 2> pad_options = {
    {{"card", game_ids}, {"rules", rule_set_ids}}};

struct Pad {
  using State = PadState;
  using Move = PadMove;
  static constexpr GameInfo info = {.id = "pad",
                                    .title = msg("Score pad"),
                                    .least_players = 1,
                                    .most_players = most_players,
                                    .options = pad_options,
                                    .scores_points = true,
                                    .takes_real_dice = true,
                                    .only_keeps_score = true};

  static State start(const Setup& setup);
  static Turn turn(const State& state);
  // Those that fill a box of the player who is next.
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& /*state*/) { return {}; }
  static Move sample(const State& /*state*/, ByteSource& /*source*/) { return {}; }
  static std::vector<int> scores(const State& state);
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<Pad>);

}  // namespace chance::yahtzee
