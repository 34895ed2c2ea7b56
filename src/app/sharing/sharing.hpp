// Links to games, challenges, and the daily game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/play/game_facts.hpp"
#include "app/ports/files.hpp"
#include "app/route.hpp"
#include "core/match.hpp"

namespace chance::app {

inline constexpr std::string_view shared_page = "shared";
inline constexpr std::string_view replay_page = "replay";
inline constexpr std::string_view daily_page = "daily";

// A page that shows a game without playing it finds that game by one of these parameters.
inline constexpr std::string_view link_parameter = "g";
inline constexpr std::string_view id_parameter = "id";
// Stands in for them, with the start of a pasted text that is no link at all.
inline constexpr std::string_view not_a_link_parameter = "text";
// Has the screen of a game with real dice ask which turn to correct.
inline constexpr std::string_view correction_parameter = "correct";

// The page with a game of this device: route_to("replay", id).
Route route_to(std::string_view page, const std::string& id);

// The address that opens a game for anyone. Where the page has no public address it is only the
// fragment, which a friend pastes into their own copy.
std::string link_to(const Match& match, const Files& files);

// Whether challenge_from() has anything to offer: a person's finished score from a verified seed.
bool can_challenge(const Match& match);
// A game for one with the first person's dice, their score to beat, and their game. They go by
// `name`, if that is one.
Match challenge_from(const Match& match, std::string_view name = {});
// Whether the game has come as a challenge, and nothing of it has been played.
bool is_open_challenge(const Record& record);
// The id that an answer to this challenge has on any device, so that its link can find it.
std::string answer_id(const Record& challenge);

struct ChallengersGame {
  Match match;
  int seat = 0;
};

// Once a challenge is finished: the game that set it, if that came along and bears out its score.
std::optional<ChallengersGame> challengers_game(const Match& answer);
// Both scores and who won, once a challenge is finished; otherwise empty.
std::string challenge_verdict(const Match& match);

// A finished daily game for a chat: the score and a square for each round, but none of the dice.
std::string daily_result(const Match& match, const Files& files);

// The name of a record's file: "yahtzee-3f9a1c2e.json".
std::string record_file_name(const Record& record);

}  // namespace chance::app
