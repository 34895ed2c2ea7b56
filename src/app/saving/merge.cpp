// Making one game of two copies.
#include "app/saving/merge.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "app/settings/settings.hpp"
#include "core/display_names.hpp"

namespace chance::app {
namespace {

bool has_same_start(const Record& a, const Record& b) {
  return a.game == b.game && a.seed == b.seed && a.options == b.options &&
         a.players.size() == b.players.size() &&
         a.challenge.value_or(Challenge{}).seat == b.challenge.value_or(Challenge{}).seat;
}

// The moves that `record` has and `other` lacks, in whatever order `other` made its own.
std::vector<std::string> moves_beyond(const Record& record, const Record& other) {
  std::map<std::string_view, int> times_made;
  for (const std::string& move : other.moves) ++times_made[move];
  std::vector<std::string> beyond;
  for (const std::string& move : record.moves) {
    if (times_made[move]-- <= 0) beyond.push_back(move);
  }
  return beyond;
}

// Cells do not depend on each other, so none need be lost. Of two writes in one, the later stands.
Record pad_with_both(const Match& earlier, const Match& later) {
  if (moves_beyond(earlier.record(), later.record()).empty()) return later.record();
  Match both = earlier;
  for (const std::string& move : moves_beyond(later.record(), earlier.record())) {
    std::ignore = both.play(move);  // refused only if the other copy has made it pointless
  }
  return both.record();
}

// Whether an undo or a correction in `later` has overruled the moves of `earlier`.
bool overrules(const Match& later, const Match& earlier) {
  const bool result_stands = earlier.finished() && earlier.kind().ending != GameKind::Ending::Open;
  const bool as_far =
      later.finished() || (!earlier.finished() && later.turns().size() >= earlier.turns().size());
  return later.record().revised > earlier.record().revised && as_far && !result_stands;
}

// The copy whose moves stand.
std::optional<Record> played(const Match& ours, const Match& theirs) {
  const Record& our = ours.record();
  const Record& their = theirs.record();
  if (continues(our, their) || continues(their, our)) {
    const auto progress = [](const Match& match) {
      // A pad goes on after its end, when a cell is cleared.
      const bool over = match.finished() && !match.rules().info.only_keeps_score;
      return std::pair(over, match.turns().size());
    };
    return progress(theirs) > progress(ours) ? their : our;
  }
  // The moves settle a tie, so that every tab and device comes to the same order.
  const bool ours_later = std::tie(our.revised, our.moves) > std::tie(their.revised, their.moves);
  const Match& later = ours_later ? ours : theirs;
  const Match& earlier = ours_later ? theirs : ours;
  if (ours.rules().info.only_keeps_score) return pad_with_both(earlier, later);
  return overrules(later, earlier) ? std::optional(later.record()) : std::nullopt;
}

std::vector<Player> latest_players(const Record& ours, const Record& theirs) {
  if (ours.revised != theirs.revised)
    return (ours.revised > theirs.revised ? ours : theirs).players;
  // Neither is known to be later, but a name that someone chose came after "Player 2".
  std::vector<Player> players = ours.players;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const std::string& name = theirs.players[seat].name;
    if (is_default_name(players[seat].name) && !is_default_name(name)) players[seat].name = name;
  }
  return players;
}

// Whether a seat has been given to one person on this pad, and to another on that.
bool seat_different_people(const Match& ours, const Match& theirs) {
  const std::vector<std::string>& moves = ours.record().moves;
  const auto shared = std::ranges::mismatch(moves, theirs.record().moves).in1 - moves.begin();
  const auto before = ours.position_after(static_cast<std::size_t>(shared))->attendance();
  const auto our = ours.position().attendance();
  const auto their = theirs.position().attendance();
  for (int seat = 0; seat < std::min(ours.setup().players, theirs.setup().players); ++seat) {
    const bool both_joined = before[seat] == Attendance::Absent &&
                             our[seat] != Attendance::Absent && their[seat] != Attendance::Absent;
    if (both_joined && likeness(ours.player(seat).name) != likeness(theirs.player(seat).name))
      return true;
  }
  return false;
}

// A pad with the other's newcomers too, and these options. Nothing if its scores do not fit them.
std::optional<Match> brought_level(const Match& pad, const Match& other,
                                   const std::vector<Option>& options) {
  Match level = pad;
  for (int seat = pad.setup().players; seat < other.setup().players; ++seat) {
    expect_ok(level.add_player(other.player(seat).name));
  }
  return level.change_options(options) ? std::optional(std::move(level)) : std::nullopt;
}

std::optional<Match> merged_from_same_start(const Match& ours, const Match& theirs) {
  const Record& our = ours.record();
  const Record& their = theirs.record();
  std::optional<Record> record = has_same_start(our, their) ? played(ours, theirs) : std::nullopt;
  if (!record) return std::nullopt;

  record->players = latest_players(our, their);
  record->revised = std::max(our.revised, their.revised);
  record->assisted = our.assisted || their.assisted;
  if (our.ended != 0) record->ended = our.ended;
  // It is the player's own if either copy is, unless someone else may have played it on.
  if (our.moves == their.moves || (ours.finished() && theirs.finished())) {
    record->imported = our.imported && their.imported;
  }
  return *Match::open(ours.rules(), *std::move(record));
}

std::optional<Match> merged_pads(const Match& ours, const Match& theirs) {
  if (ours.setup().starters() != theirs.setup().starters() || seat_different_people(ours, theirs))
    return std::nullopt;
  const Record& our = ours.record();
  const Record& their = theirs.record();
  if (has_same_start(our, their)) return merged_from_same_start(ours, theirs);
  const bool ours_later =
      std::tie(our.revised, our.options) > std::tie(their.revised, their.options);
  const std::vector<Option>& options = (ours_later ? our : their).options;
  const auto one = brought_level(ours, theirs, options);
  const auto other = brought_level(theirs, ours, options);
  return one && other ? merged_from_same_start(*one, *other) : std::nullopt;
}

}  // namespace

bool continues(const Record& record, const Record& earlier) {
  return has_same_start(record, earlier) && record.moves.size() >= earlier.moves.size() &&
         std::equal(earlier.moves.begin(), earlier.moves.end(), record.moves.begin());
}

std::optional<Match> merged(const Match& ours, const Match& theirs) {
  const bool are_pads = ours.rules().info.only_keeps_score && &ours.rules() == &theirs.rules();
  return are_pads ? merged_pads(ours, theirs) : merged_from_same_start(ours, theirs);
}

}  // namespace chance::app
