// The score pad, for one to ten people who play at a real table. It is told only what goes on the
// paper, takes that in any order, and can still be corrected after the end.
//
//   write 2 fours 12             fills or corrects the second player's box,
//   write 2 extra-yahtzees 100   or all that their extra Yahtzees have earned,
//   write 2 5 350                or their fifth round; a farkle is 0
//   clear 2 fours, clear 2 5
//   restore 2 5 100              for Undo: as `write`, even if the score would not count just now
//   leave 2                      their turns are passed over, and they cannot win
//   join 9, join 9 5             sits down, late or again: in this round, or in the fifth
//   finish, resume               ends a game of rounds where it stands, or takes that back
//
// Option `card` chooses the card, and the others are that card's: see card.hpp. boxes.hpp and
// rounds.hpp have the rules of the two kinds.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/pad/card.hpp"

namespace chance::pad {

inline constexpr int most_players = 10;

// A line of a card.
struct Line {
  bool is_round = false;
  int index = 0;  // into a column's cells

  static constexpr Line of(yahtzee::Box box) { return {false, static_cast<int>(box)}; }
  static constexpr Line extras() { return {false, yahtzee::known_box_count}; }
  static constexpr Line round(int from_zero) { return {true, from_zero}; }

  // Nothing for a round, or for the extra Yahtzees.
  std::optional<yahtzee::Box> box() const;

  bool operator==(const Line&) const = default;
};

struct Place {
  int seat = 0;
  Line line = {};

  bool operator==(const Place&) const = default;
};

struct Cell {
  std::optional<int> points = {};
  bool missed = false;  // a round for which the player was away; points may be written in it

  bool is_played() const { return points && !missed; }

  bool operator==(const Cell&) const = default;
};

// What has been written for one player.
struct Column {
  std::vector<Cell> cells = {};  // up to the last that is not empty
  bool here = true;
  bool gone_at_finish = false;  // so the turn that was to come is one that they missed

  Cell at(int index) const {
    return index < std::ssize(cells) ? cells[static_cast<std::size_t>(index)] : Cell{};
  }
  void set(int index, Cell cell);
  bool has_played() const;
  // Someone who went without playing leaves no trace.
  bool takes_part() const { return here || has_played(); }

  bool operator==(const Column&) const = default;
};

struct State {
  Card card;
  std::vector<Column> columns;  // one for each seat
  int starter = 0;              // the seat whose cell was the first to be filled
  bool closed = false;          // by `finish`

  const Column& column(int seat) const { return columns[static_cast<std::size_t>(seat)]; }
  Cell at(Place place) const { return column(place.seat).at(place.line.index); }
  int seats() const { return static_cast<int>(columns.size()); }
  // The seat that has this turn, counted from 0 in the order of play.
  int seat_at(int turn) const { return (starter + turn) % seats(); }
  bool is_blank() const;
  // One of these two is null.
  const BoxCard* boxes() const { return std::get_if<BoxCard>(&card); }
  const RoundCard* rounds() const { return std::get_if<RoundCard>(&card); }

  bool operator==(const State&) const = default;
};

struct Move {
  enum class Kind : std::uint8_t { Write, Join, Leave, Finish, Resume };

  Kind kind = Kind::Write;
  int seat = 0;
  std::optional<Line> line = {};   // that is written, or the round in which someone joins
  std::optional<int> points = {};  // none to clear
  bool restores = false;

  static Move write(Place place, std::optional<int> points) {
    return {Kind::Write, place.seat, place.line, points};
  }

  bool operator==(const Move&) const = default;
};

// All that follows from the cells. It is worked out afresh, so no correction can leave it wrong.
struct Reckoning {
  std::vector<int> totals;
  std::vector<Attendance> attendance;
  std::optional<int> next = {};  // the seat whose turn it is; none once the game is over
  int round = 0;                 // of that turn, from 0

  // On a card of rounds.
  std::vector<Column> columns = {};  // as written, and with what is given for missed rounds
  int turns = 0;  // in the order of play, how many the game has so far; no later one counts
  bool target_reached = false;
  std::optional<int> to_beat = {};  // in Farkle from then on, the seat that others must exceed

  Cell at(Place place) const {
    return columns[static_cast<std::size_t>(place.seat)].at(place.line.index);
  }
};

Reckoning reckon(const State& state);

struct Pad {
  using State = pad::State;
  using Move = pad::Move;
  static constexpr GameInfo info = {.id = "pad",
                                    .title = pad_title,
                                    .least_players = 1,
                                    .most_players = most_players,
                                    .options = options,
                                    .settle_options = settle_options,
                                    .scores_points = true,
                                    .takes_real_dice = true,
                                    .only_keeps_score = true};

  static State start(const Setup& setup);
  static Turn turn(const State& state);
  // Those of the player who is next.
  static std::vector<Move> legal_moves(const State& state);
  static Status apply(State& state, const Move& move);
  static std::string chance_label(const State& /*state*/) { return {}; }
  static Move sample(const State& /*state*/, ByteSource& /*source*/) { return {}; }
  static std::vector<int> scores(const State& state) { return reckon(state).totals; }
  static std::optional<int> wins_ties(const State& state) { return reckon(state).to_beat; }
  static std::vector<Attendance> attendance(const State& state) { return reckon(state).attendance; }
  static bool lowest_wins(const State& state) {
    return state.rounds() != nullptr && state.rounds()->lowest_wins;
  }
  static Result<Move> parse(std::string_view text);
  static std::string format(const Move& move);
};

static_assert(Game<Pad>);

}  // namespace chance::pad
