// Finding who was away when, and what that costs them.
#include "games/pad/handicap.hpp"

#include <algorithm>

namespace chance::pad {
namespace {

// Rounds in a row that one player has missed, and for which there is one figure.
struct Absence {
  std::size_t seat;
  int first;
  int last;

  int length() const { return last - first + 1; }
};

std::vector<Absence> absences_in(const State& state, int rounds) {
  std::vector<Absence> absences;
  for (std::size_t seat = 0; seat < state.columns.size(); ++seat) {
    const Column& column = state.columns[seat];
    for (int first = 0, round = 0; round < rounds; ++round) {
      const Cell cell = column.at(round);
      if (cell.missed && !cell.points && round + 1 < rounds && column.at(round + 1).missed)
        continue;
      if (cell.missed) absences.push_back({seat, first, round});
      first = round + 1;
    }
  }
  return absences;
}

// What each seat has for those rounds. Another's handicap is part of that only if it is for fewer
// of the same rounds.
std::vector<int> sums_during(const Absence& absence, const std::vector<Column>& columns,
                             const std::vector<Absence>& all) {
  std::vector<int> sums(columns.size());
  for (std::size_t seat = 0; seat < columns.size(); ++seat) {
    for (int round = absence.first; round <= absence.last; ++round) {
      if (const Cell cell = columns[seat].at(round); !cell.missed)
        sums[seat] += cell.points.value_or(0);
    }
  }
  for (const Absence& other : all) {
    if (other.length() >= absence.length()) break;
    if (other.first >= absence.first && other.last <= absence.last)
      sums[other.seat] += columns[other.seat].at(other.last).points.value_or(0);
  }
  return sums;
}

}  // namespace

std::vector<Column> with_handicaps(const State& state, int rounds) {
  std::vector<Column> columns = state.columns;
  std::vector<Absence> absences = absences_in(state, rounds);
  std::ranges::sort(absences, {}, &Absence::length);
  for (const Absence& absence : absences) {
    if (columns[absence.seat].at(absence.last).points) continue;
    // Their own sum is 0, so the worst is never better than that.
    const auto [least, most] = std::ranges::minmax(sums_during(absence, columns, absences));
    const int worst = state.rounds()->lowest_wins ? most : least;
    if (worst == 0) continue;
    columns[absence.seat].set(absence.last,
                              {std::clamp(worst, -most_round_points, most_round_points), true});
  }
  return columns;
}

}  // namespace chance::pad
