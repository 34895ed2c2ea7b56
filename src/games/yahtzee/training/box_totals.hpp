// What some finished cards hold, box by box; and the job that gathers this for perfect play.
#pragma once

#include <string>

#include "games/yahtzee/rules/scorecard.hpp"
#include "jobs/job.hpp"

namespace chance::yahtzee {

class BoxTotals {
 public:
  void add(const Scorecard& card);

  int games() const { return games_; }
  // These are for at least one game.
  double mean(Box box) const { return per_game(points_[index_of(box)]); }
  double mean_score() const { return per_game(score_); }
  double bonus_rate() const { return per_game(bonuses_); }

  // For a job's answer and for the cache; not a file format.
  std::string to_text() const;
  static Result<BoxTotals> from_text(std::string_view text);

 private:
  double per_game(int sum) const { return static_cast<double>(sum) / games_; }

  int games_ = 0;
  int bonuses_ = 0;
  int score_ = 0;
  std::array<int, known_box_count> points_{};
};

// So many that a box's mean has a standard error of 0.2 at most, and a share of the games one of
// 0.4%.
inline constexpr int perfect_games = 20'000;

// Its answer is BoxTotals::to_text().
extern const jobs::Kind perfect_boxes_job;
std::string perfect_boxes_request(RuleSet rules);

}  // namespace chance::yahtzee
