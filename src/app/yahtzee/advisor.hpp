// What a player has told the Advisor about a game of five dice that is played elsewhere. Any of it
// may be incomplete, or impossible.
#pragma once

#include <optional>
#include <string>

#include "app/route.hpp"
#include "games/yahtzee/winning/contest.hpp"

namespace chance::app {

struct TickedCard {
  yahtzee::BoxSet open;
  bool yahtzee_scored = false;
  // As typed.
  std::string upper = {};
  std::string total = {};  // only against a rival

  // Between open and filled. The Yahtzee box goes from open to 50 to 0.
  void toggle(yahtzee::Box box);

  // Whether the advice depends on a figure that has not been given.
  bool lacks_upper_total(yahtzee::RuleSet rules) const;
  bool lacks_total(yahtzee::RuleSet rules) const;

  // Each, or why it is incomplete or impossible. Points are for a card that has a standing.
  Result<yahtzee::Standing> standing(yahtzee::RuleSet rules) const;
  Result<int> points(yahtzee::RuleSet rules) const;
};

struct FiveDiceQuestion {
  yahtzee::RuleSet rules = yahtzee::RuleSet::Forced;
  TickedCard card = {variant_of(rules).boxes};
  std::optional<TickedCard> rival = {};  // with one, the advice is for winning
  Dice dice = {};                        // 0 for one that has not been entered
  int rolls_left = yahtzee::rolls_per_turn - 1;

  static Result<FiveDiceQuestion> from_route(std::string_view game, const Route& route);
  Route route() const;

  // Whether the rival has had as many turns, or one more.
  bool is_own_turn() const;
  // For two cards whose standings and points can be; nothing without a rival.
  std::optional<yahtzee::Contest> contest() const;

  // Carries on as if a move had been made, from a position that is complete and possible.
  void follow(const yahtzee::Move& move);
};

}  // namespace chance::app
