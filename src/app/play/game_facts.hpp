// The little that saving and sharing need to know about particular games.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/match.hpp"

namespace chance::app {

class Clock;

// Whether a game's scores are points, rather than 1 for a win and 0 otherwise.
bool has_totals(std::string_view game);
// Whether they can also be compared with those of another playing.
bool scores_points(std::string_view game);

// How far a game has come: "round 7", and "Yahtzee, round 7".
std::string describe_stage(const Match& match);
std::string describe_progress(const Match& match);

// "Ben resigned."; empty if nobody has.
std::string describe_resignations(const Match& match);
// Whether it has ended otherwise than its position would say.
bool is_decided_by_resigning(const Match& match);

// The seat of the first person at this device, whose game this is taken to be.
std::optional<int> first_person(const Record& record);

// The day on which this moment fell, where the player is and as they write it.
std::string describe_day(const Clock& clock, std::int64_t unix_time);

Seed daily_seed(std::string_view date);
// The date of a game played on a daily seed; empty for any other.
std::string daily_date(const Record& record);

}  // namespace chance::app
