// The player's latest games of one kind, gone over by the coach. Nothing of it is stored: it
// follows the history, through imports and deletions too.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history/history.hpp"
#include "games/yahtzee/training/box_totals.hpp"
#include "games/yahtzee/training/habit.hpp"
#include "play/resources.hpp"

namespace chance::app {

struct Mistake {
  yahtzee::Decision decision;
  std::int64_t ended = 0;  // when its game did; 0 for one that the player never made
};

struct HabitCost {
  yahtzee::Habit habit = {};
  int times = 0;             // in the last PastGames::habit_games
  double points_a_game = 0;  // in the same
  double earlier = 0;        // a game, before PastGames::recent_games()
  double lately = 0;         // and in those
};

class PastGames {
 public:
  static constexpr std::size_t most_games = 50;
  // Habits are ranked by these latest games alone, so that a cured one makes way for the next.
  static constexpr int habit_games = 10;

  struct Game {
    std::string id;
    std::int64_t ended = 0;
    int seat = 0;  // yours or, while nobody is known as you, the first person's
    bool read = false;
    std::optional<yahtzee::Scorecard> card = {};  // none if the record could not be read
    bool has_choices = false;
    std::vector<Mistake> mistakes = {};
  };

  // For each frame in which they are wanted. Whatever it sets going is followed by a frame.
  void follow(History& history, Resources& resources, std::string_view game);

  // Whether there is something to show: all of the games, or the latest so far where duels are
  // among them, since each of those takes a second or so to weigh for winning.
  bool ready() const;
  // Those of the latest game, or the game's usual ones.
  yahtzee::RuleSet rules() const;
  // Those of the game that is being gone over, if there is one.
  yahtzee::RuleSet awaited_rules() const;

  // The latest first.
  const std::vector<Game>& games() const { return games_; }
  int games_with_choices() const;
  // How many of those are set against the earlier ones: half, up to habit_games. 0 until an
  // earlier one has been read.
  int recent_games() const;
  // From 0 to 1. Until it is 1, games that are still to be read can reorder habits().
  float habits_progress() const;
  // The costliest first.
  std::vector<HabitCost> habits() const;
  yahtzee::BoxTotals boxes() const;

 private:
  void gather(History& history);
  void study_waiting(Resources& resources);

  std::string game_;
  std::vector<Game> games_;
  std::optional<yahtzee::RuleSet> latest_rules_;
  bool listed_ = false;  // the history has been read
  bool fetching_ = false;
  bool slow_ = false;                            // a duel has had to wait for its chances
  std::optional<Match> waiting_;                 // for the solver, or for those
  std::optional<yahtzee::PlayerReview> review_;  // of that game
};

}  // namespace chance::app
