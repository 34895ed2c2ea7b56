// The points that your decisions cost in your latest unaided games of one name, from which the
// skill number comes. The coach works each figure out once, and the history keeps it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/history/history.hpp"
#include "games/yahtzee/training/skill.hpp"
#include "play/resources.hpp"

namespace chance::app {

// Those of yahtzee::named_rules in which you have such a game, the last to be played first.
std::vector<yahtzee::RuleSet> games_with_skill(const People& people);

class SkillLog {
 public:
  // Those of the number, and as many before them for its trend.
  static constexpr std::size_t most_games = 2 * yahtzee::skill_games;

  // For each frame in which it is shown. Whatever it sets going is followed by a frame.
  void follow(History& history, Resources& resources, yahtzee::RuleSet rules);

  // Those that were last followed.
  yahtzee::RuleSet rules() const { return rules_; }
  // Oldest first.
  std::span<const double> losses() const { return losses_; }
  std::span<const std::int64_t> endings() const { return endings_; }
  // None while several games wait to be gone over, since it would jump about.
  std::optional<yahtzee::Skill> skill() const {
    return missing_.empty() ? skill_of(rules_, losses_) : std::nullopt;
  }
  // The levels of bots, weakest first.
  std::span<const std::string_view> beaten() const { return beaten_; }
  // The level that fits the number. Without one, the level above the strongest that is beaten.
  // Empty while a number may be on its way.
  std::string_view rival() const;
  // Whether more games are on their way.
  bool working() const { return fetching_ || waiting_ || !missing_.empty(); }

 private:
  struct Unjudged {
    std::string id;
    std::optional<int> seat;  // as Summary::judged_seat

    bool operator==(const Unjudged&) const = default;
  };

  void gather(History& history);
  void judge_waiting(History& history, Resources& resources);

  yahtzee::RuleSet rules_ = {};
  Listing listing_;  // that the games were gathered from
  std::vector<double> losses_;
  std::vector<std::int64_t> endings_;
  std::vector<std::string_view> beaten_;
  std::vector<Unjudged> missing_;
  std::vector<Unjudged> tried_;
  Unjudged fetched_;
  bool fetching_ = false;
  std::optional<Match> waiting_;  // for the solver
};

}  // namespace chance::app
