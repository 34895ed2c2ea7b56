// What a player has told the Advisor about a game that is played elsewhere.
#pragma once

#include <string>

#include "app/route.hpp"
#include "games/yahtzee/rules/yahtzee.hpp"

namespace chance::app {

// It may be incomplete, or impossible.
struct AdvisorForm {
  yahtzee::RuleSet rules = yahtzee::RuleSet::Forced;
  yahtzee::BoxSet open = variant_of(rules).boxes;
  bool yahtzee_scored = false;
  std::string upper = {};  // as typed
  Dice dice = {};          // 0 for one that has not been entered
  int rolls_left = yahtzee::rolls_per_turn - 1;

  // An empty card, and no dice.
  static AdvisorForm blank(yahtzee::RuleSet rules) { return {.rules = rules}; }

  // The form lives in the address, so that it survives a reload and can be sent to someone.
  static Result<AdvisorForm> from_route(std::string_view game, const Route& route);
  Route route(std::string page) const;

  int dice_missing() const;
  // Fills the first free place, or starts a new roll if there is none.
  void enter_die(Face face);
  void erase_last_die();

  // Between open and filled. The Yahtzee box goes from open to 50 to 0.
  void toggle(yahtzee::Box box);

  // Whether the advice depends on an upper total that has not been given.
  bool lacks_upper_total() const;
  // The scorecard, or why it is incomplete or impossible.
  Result<yahtzee::Standing> standing() const;

  // Carries on as if a move had been made, from a form that is complete and possible.
  void follow(const yahtzee::Move& move);

  bool operator==(const AdvisorForm&) const = default;
};

}  // namespace chance::app
