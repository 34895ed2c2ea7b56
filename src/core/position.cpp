// Who is ahead in any game.
#include "core/position.hpp"

#include <algorithm>
#include <limits>

namespace chance {

std::vector<int> Position::leaders(std::span<const int> resigned) const {
  std::vector<int> ranks = scores();
  const std::vector<Attendance> attended = attendance();
  for (std::size_t seat = 0; seat < ranks.size(); ++seat) {
    if (lowest_wins()) ranks[seat] = -ranks[seat];
    const bool out =
        !can_win(attended[seat]) || std::ranges::count(resigned, static_cast<int>(seat)) > 0;
    if (out) ranks[seat] = std::numeric_limits<int>::min();
  }
  const int best = std::ranges::max(ranks);
  if (const auto first = wins_ties(); first && ranks[*first] == best) return {*first};
  std::vector<int> seats;
  for (std::size_t seat = 0; seat < ranks.size(); ++seat) {
    if (ranks[seat] == best) seats.push_back(static_cast<int>(seat));
  }
  return seats;
}

}  // namespace chance
