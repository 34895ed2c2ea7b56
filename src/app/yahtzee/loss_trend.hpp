// The points that the player's decisions cost in their latest plays of one game. The coach works
// each figure out once, when it is first wanted, and the history keeps it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history/history.hpp"
#include "play/resources.hpp"

namespace chance::app {

class LossTrend {
 public:
  static constexpr std::size_t most_games = 50;

  struct Point {
    std::int64_t ended = 0;
    double points_lost = 0;
  };

  explicit LossTrend(std::string_view game) : game_(game) {}

  // For each frame in which the trend is shown. Whatever it sets going is followed by a frame.
  void follow(History& history, Resources& resources);

  // Oldest first.
  const std::vector<Point>& points() const { return points_; }
  // Whether more points are on their way.
  bool working() const { return fetching_ || waiting_.has_value(); }

 private:
  void gather(History& history);
  void judge_waiting(History& history, Resources& resources);

  std::string_view game_;
  Listing listing_;  // that the games were gathered from
  std::vector<Point> points_;
  std::vector<std::string> missing_;
  std::vector<std::string> tried_;
  bool fetching_ = false;
  std::optional<Match> waiting_;  // for the solver
};

}  // namespace chance::app
