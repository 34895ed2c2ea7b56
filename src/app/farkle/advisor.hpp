// What a player has told the Advisor about a game of Farkle for two that is played elsewhere. It
// may be incomplete, or impossible.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/route.hpp"
#include "games/farkle/coach/choices.hpp"

namespace chance::app {

inline constexpr std::string_view farkle_advisor_page = "farkle-advisor";

struct FarkleQuestion {
  farkle::HouseRules rules = farkle::standard_rules;
  // As typed; nothing is 0.
  std::string own = {};
  std::string rival = {};
  std::string turn_total = {};
  // One for each die that is left: 0 if it has not been entered.
  std::vector<Face> dice = std::vector<Face>(farkle::all_dice);

  static Result<FarkleQuestion> from_route(const Route& route);
  Route route() const;

  // With the dice only if all have been entered.
  Result<farkle::Situation> situation() const;

  // Carries on as if a choice had been made, from a position that is possible.
  void follow(const farkle::Choice& choice);
  void end_turn();
};

// A number of points as people type it: "2000", "2,000" or "2 000". Nothing is 0.
Result<int> read_points(std::string_view typed);

}  // namespace chance::app
