// What is the same on every card: cells, coming and going, and the text of a move.
#include "games/pad/pad.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "core/move_text.hpp"
#include "games/pad/boxes.hpp"
#include "games/pad/rounds.hpp"

namespace chance::pad {
namespace {

using Kind = Move::Kind;

constexpr std::string_view extras_id = "extra-yahtzees";
constexpr int most_points_read = 1'000'000'000;  // the card says what is too many

Column& column_of(State& state, int seat) { return state.columns[static_cast<std::size_t>(seat)]; }

Status write(State& state, Place place, std::optional<int> points, bool restores) {
  if (!restores && !state.column(place.seat).takes_part())
    return refuse("Player {number} is not at the table.", place.seat + 1);
  Status possible = state.boxes() != nullptr ? check_box(state, place, points, restores)
                                             : check_round(state, place, points, restores);
  if (!possible) return possible;
  if (place.line == Line::extras() && points == 0) points.reset();

  if (state.is_blank()) state.starter = place.seat;
  column_of(state, place.seat).set(place.line.index, {points, state.at(place).missed});
  if (state.is_blank()) state.starter = 0;
  return {};
}

Status join(State& state, int seat, std::optional<Line> round) {
  if (state.column(seat).here) return refuse("Player {number} is at the table already.", seat + 1);
  if (state.rounds() != nullptr) {
    const int from = round ? round->index : round_to_join(state, seat);
    if (from > rounds_begun(state))
      return refuse("The game has not come to round {round}.", from + 1);
    miss_rounds(state, seat, from);
  } else if (round) {
    return refuse("This card has no rounds to miss.");
  }
  column_of(state, seat).here = true;
  return {};
}

Status leave(State& state, int seat) {
  Column& column = column_of(state, seat);
  if (!column.here) return refuse("Player {number} is not at the table.", seat + 1);
  if (std::ranges::count(state.columns, true, &Column::here) == 1)
    return refuse("The last player cannot leave.");
  column.here = false;
  // The rounds that they have missed since they last had a score go with them.
  if (!column.has_played()) column.cells.clear();
  while (!column.cells.empty() && !column.cells.back().points) column.cells.pop_back();
  return {};
}

Result<Line> parse_line(std::string_view word) {
  if (parse_integer(word)) {
    if (const auto round = parse_between(word, 1, most_rounds)) return Line::round(*round - 1);
    return refuse("A round is a number from 1 to {most}, not {text}.", most_rounds,
                  in_quotes(word));
  }
  if (ascii_lower(word) == extras_id) return Line::extras();
  if (const auto box = yahtzee::find_box(word)) return Line::of(*box);
  return refuse("{text} is not a box of any card.", in_quotes(word));
}

Result<int> parse_points(std::string_view word, Line line) {
  if (line.is_round && ascii_lower(word) == "farkle") return 0;
  const auto points = parse_between(word, line.is_round ? -most_points_read : 0, most_points_read);
  if (!points) return refuse("{text} is not a number of points.", in_quotes(word));
  return *points;
}

struct Verb {
  std::string_view word;
  Kind kind;
  std::size_t least_words;  // after it: a player, a line and points
  std::size_t most_words;
};

constexpr auto verbs = std::to_array<Verb>({{"write", Kind::Write, 3, 3},
                                            {"clear", Kind::Write, 2, 2},
                                            {"restore", Kind::Write, 3, 3},
                                            {"join", Kind::Join, 1, 2},
                                            {"leave", Kind::Leave, 1, 1},
                                            {"finish", Kind::Finish, 0, 0},
                                            {"resume", Kind::Resume, 0, 0}});

}  // namespace

std::optional<yahtzee::Box> Line::box() const {
  if (is_round || *this == extras()) return std::nullopt;
  return static_cast<yahtzee::Box>(index);
}

void Column::set(int index, Cell cell) {
  const auto at = static_cast<std::size_t>(index);
  cells.resize(std::max(cells.size(), at + 1));
  cells[at] = cell;
  while (!cells.empty() && cells.back() == Cell{}) cells.pop_back();
}

bool Column::has_played() const { return std::ranges::any_of(cells, &Cell::is_played); }

bool State::is_blank() const { return std::ranges::none_of(columns, &Column::has_played); }

Reckoning reckon(const State& state) {
  Reckoning found = state.boxes() != nullptr ? reckon_boxes(state) : reckon_rounds(state);
  for (std::size_t seat = 0; seat < state.columns.size(); ++seat) {
    if (!state.columns[seat].takes_part()) found.attendance[seat] = Attendance::Absent;
  }
  return found;
}

State Pad::start(const Setup& setup) {
  State state{card_of(setup), std::vector<Column>(static_cast<std::size_t>(setup.players))};
  for (int seat = setup.starters(); seat < setup.players; ++seat)
    column_of(state, seat).here = false;
  return state;
}

Turn Pad::turn(const State& state) {
  const std::optional<int> next = reckon(state).next;
  return next ? Turn::player(*next) : Turn::over();
}

std::vector<Move> Pad::legal_moves(const State& state) {
  const Reckoning now = reckon(state);
  if (!now.next) return {};
  return state.boxes() != nullptr ? box_moves(state, *now.next)
                                  : round_moves(state, {*now.next, Line::round(now.round)});
}

Status Pad::apply(State& state, const Move& move) {
  if (move.seat < 0 || move.seat >= state.seats()) {
    return Error{tr_n("There is no player {number}: this pad has {count} player.",
                      "There is no player {number}: this pad has {count} players.", state.seats(),
                      move.seat + 1)};
  }
  if (move.kind == Kind::Write)
    return write(state, {move.seat, *move.line}, move.points, move.restores);
  if (move.kind == Kind::Join) return join(state, move.seat, move.line);
  if (move.kind == Kind::Leave) return leave(state, move.seat);
  if (state.rounds() == nullptr) return refuse("This card ends when its boxes are filled.");
  if (move.kind == Kind::Resume && !state.closed) return refuse("Nobody has ended this game.");
  if (move.kind == Kind::Finish) {
    if (Status complete = check_finish(state); !complete) return complete;
  }
  state.closed = move.kind == Kind::Finish;
  for (Column& column : state.columns) column.gone_at_finish = state.closed && !column.here;
  return {};
}

Result<Move> Pad::parse(std::string_view text) {
  const MoveText given = split_move(text);
  const std::vector<std::string_view> words = split(given.argument, " \t");
  const auto verb = std::ranges::find(verbs, given.verb, &Verb::word);
  if (verb == verbs.end() || words.size() < verb->least_words || words.size() > verb->most_words) {
    return unknown_move(text, english("write 1 fours 12, write 1 extra-yahtzees 100, clear 1 "
                                      "fours, write 1 5 350, leave 1, join 1, finish"));
  }
  Move move{.kind = verb->kind, .restores = verb->word == "restore"};
  if (words.empty()) return move;
  const std::optional<int> player = parse_between(words[0], 1, most_players);
  if (!player)
    return refuse("A player is a number from 1 to {most}, not {text}.", most_players,
                  in_quotes(words[0]));
  move.seat = *player - 1;
  if (words.size() == 1) return move;
  const auto line = parse_line(words[1]);
  if (!line) return line.error();
  if (move.kind == Kind::Join && !line->is_round) {
    return refuse("A round is a number from 1 to {most}, not {text}.", most_rounds,
                  in_quotes(words[1]));
  }
  move.line = *line;
  if (words.size() == 2) return move;
  const auto points = parse_points(words[2], *line);
  if (!points) return points.error();
  move.points = *points;
  return move;
}

std::string Pad::format(const Move& move) {
  const bool clears = move.kind == Kind::Write && !move.points;
  std::string text(clears ? "clear" : std::ranges::find(verbs, move.kind, &Verb::kind)->word);
  if (move.restores) text = "restore";
  if (move.kind == Kind::Finish || move.kind == Kind::Resume) return text;
  text += concat(' ', move.seat + 1);
  if (!move.line) return text;
  const std::optional<yahtzee::Box> box = move.line->box();
  text += move.line->is_round ? concat(' ', move.line->index + 1)
                              : concat(' ', box ? box_id(*box) : extras_id);
  return move.points ? concat(text, ' ', *move.points) : text;
}

}  // namespace chance::pad
