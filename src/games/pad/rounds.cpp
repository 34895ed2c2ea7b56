// Adding up rounds, and finding where the game ends.
#include "games/pad/rounds.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "games/pad/handicap.hpp"

namespace chance::pad {
namespace {

// Whether points can be added to a total.
bool counts(const RoundCard& card, int total, int points) {
  return !card.farkle || points == 0 || points >= card.farkle->least_bank(total);
}

// How many turns a game has whose target is reached in this one.
int turns_until_end(const State& state, int turn) {
  const std::optional<farkle::HouseRules>& rules = state.rounds()->farkle;
  if (!rules) return (turn / state.seats() + 1) * state.seats();
  return turn + (rules->last_round ? state.seats() : 1);
}

Status check_farkle_turn(const RoundCard& card, int points, int least) {
  if (points == 0) return {};
  if (points < 0 || points > most_farkle_turn || points % farkle::point_step != 0) {
    return refuse("A turn scores a multiple of 50, up to {most}, so it cannot be {points}.",
                  grouped(most_farkle_turn), signed_grouped(points));
  }
  if (points < least) {
    return refuse("A first bank must be at least {least}. With less, roll on or take a farkle.",
                  grouped(least));
  }
  if (card.turn_totals.empty() ||
      card.turn_totals[static_cast<std::size_t>(points / farkle::point_step)])
    return {};
  return refuse("No dice add up to {points} under these house rules.", grouped(points));
}

Reckoning add_up(const State& state, int rounds) {
  const RoundCard& card = *state.rounds();
  Reckoning found{std::vector(state.columns.size(), 0),
                  std::vector(state.columns.size(), Attendance::Whole)};
  found.columns = with_handicaps(state, rounds);
  const int begun = rounds_begun(state);
  found.turns = state.seats() * std::clamp(state.closed ? begun : begun + 1, 1, most_rounds);
  for (int turn = 0; turn < found.turns; ++turn) {
    const int seat = state.seat_at(turn);
    const int round = turn / state.seats();
    const Cell cell = found.at({seat, Line::round(round)});
    Attendance& attendance = found.attendance[seat];
    if (cell.missed) attendance = std::max(attendance, Attendance::Late);
    const Column& column = state.column(seat);
    if (!column.here && (cell == Cell{} || column.gone_at_finish)) {
      attendance = Attendance::Left;
    } else if (cell == Cell{} && !found.next) {
      found.next = seat;
      found.round = round;
    }

    int& total = found.totals[seat];
    if (!cell.points || !counts(card, total, *cell.points)) continue;
    total += *cell.points;
    if (!card.target || total < *card.target) continue;
    found.target_reached = true;
    found.turns = std::min(found.turns, turns_until_end(state, turn));
    if (card.farkle && (!found.to_beat || total > found.totals[*found.to_beat]))
      found.to_beat = seat;
  }
  if (!found.next) found.round = (found.turns - 1) / state.seats() + 1;
  return found;
}

}  // namespace

Reckoning reckon_rounds(const State& state) {
  const int begun = rounds_begun(state);
  Reckoning found = add_up(state, begun);
  // A correction can move the end to a round before someone's handicap.
  const int rounds = (found.turns - 1) / state.seats() + 1;
  return rounds < begun ? add_up(state, rounds) : found;
}

std::vector<Move> round_moves(const State& state, Place place) {
  std::vector<Move> moves = {Move::write(place, 0)};
  const bool is_farkle = state.rounds()->farkle.has_value();
  for (int points : is_farkle ? std::array{500, 1000} : std::array{-10, 10}) {
    if (is_farkle) points = std::max(points, *moves.back().points + farkle::point_step);
    while (is_farkle && !check_farkle_turn(*state.rounds(), points, least_bank(state, place)))
      points += farkle::point_step;
    moves.push_back(Move::write(place, points));
  }
  if (check_finish(state)) moves.push_back({Move::Kind::Finish});
  return moves;
}

Status check_round(const State& state, Place place, std::optional<int> points, bool restores) {
  if (!place.line.is_round) return refuse("This card has rounds, not boxes.");
  const int round = place.line.index + 1;
  const bool filled = state.at(place).points.has_value();
  if (!points) return filled ? Status() : refuse("Round {round} is empty already.", round);
  if (!filled && !restores) {
    const Reckoning now = reckon_rounds(state);
    if (!is_in_game(state, now, place)) {
      return now.target_reached || state.closed
                 ? refuse("The game ends before that turn.")
                 : refuse("The game has not come to round {round}.", round);
    }
  }
  if (state.rounds()->farkle)
    return check_farkle_turn(*state.rounds(), *points, restores ? 0 : least_bank(state, place));
  if (std::abs(*points) <= most_round_points) return {};
  return refuse("A score must be from {least} to {most}.", signed_grouped(-most_round_points),
                signed_grouped(most_round_points));
}

Status check_finish(const State& state) {
  if (state.is_blank()) return refuse("Nothing has been scored yet.");
  const Reckoning now = reckon_rounds(state);
  if (!now.next || state.closed) return refuse("The game is over.");
  if (now.round == rounds_begun(state)) return {};
  return refuse("Finish round {round} first, so that everyone has had their turn.", now.round + 1);
}

int rounds_begun(const State& state) {
  std::size_t rounds = 0;
  for (const Column& column : state.columns) rounds = std::max(rounds, column.cells.size());
  return static_cast<int>(rounds);
}

bool is_in_game(const State& state, const Reckoning& now, Place place) {
  const int in_round = (place.seat - state.starter + state.seats()) % state.seats();
  return place.line.index * state.seats() + in_round < now.turns;
}

std::vector<std::optional<int>> running_totals(const State& state, const Reckoning& now, int seat) {
  std::vector<std::optional<int>> totals;
  totals.reserve(state.column(seat).cells.size());
  for (int total = 0, round = 0;
       const Cell& cell : now.columns[static_cast<std::size_t>(seat)].cells) {
    const bool in_game = is_in_game(state, now, {seat, Line::round(round++)});
    const bool added = in_game && cell.points && counts(*state.rounds(), total, *cell.points);
    totals.push_back(added ? std::optional(total += *cell.points) : std::nullopt);
  }
  return totals;
}

int least_bank(const State& state, Place place) {
  const RoundCard& card = *state.rounds();
  int total = 0;
  for (int round = 0; round < place.line.index && total == 0; ++round) {
    const int points = state.column(place.seat).at(round).points.value_or(0);
    if (counts(card, total, points)) total = points;
  }
  return card.farkle->least_bank(total);
}

int next_round_of(const State& state, int seat) {
  return static_cast<int>(state.column(seat).cells.size());
}

int round_to_join(const State& state, int seat) {
  const Reckoning now = reckon_rounds(state);
  if (!now.next) return std::min(next_round_of(state, seat), most_rounds - 1);
  // Farkle's last round may end before this seat, whose last turn is then in the round before.
  return is_in_game(state, now, {seat, Line::round(now.round)}) ? now.round
                                                                : std::max(now.round - 1, 0);
}

void miss_rounds(State& state, int seat, int before) {
  if (next_round_of(state, seat) >= before) return;
  std::vector<Cell>& cells = state.columns[static_cast<std::size_t>(seat)].cells;
  cells.resize(static_cast<std::size_t>(before), {.missed = true});
}

}  // namespace chance::pad
