// One seat's game of five dice, for the review and for the daily game's ending.
#pragma once

#include <optional>
#include <vector>

#include "games/yahtzee/winning/win_coach.hpp"
#include "ui/coach/review.hpp"

namespace chance::ui {

class FiveDiceReview final : public GameReview {
 public:
  // For a match that can be reviewed.
  FiveDiceReview(const Match& match, int seat);

  // As follow(), but with no run of perfect games to compare the score with. Once the plan of every
  // turn has come, the decisions are graded for winning.
  std::optional<Resource> update(Resources& resources, const Match& match);
  std::optional<Resource> follow(app::App& app, const Match& match) override;

  // Nothing while the strategy is awaited.
  const std::optional<yahtzee::PlayerReview>& player() const { return player_; }
  ReviewContent content() const override;
  std::unique_ptr<Retry> retry(std::size_t decision) const override;

 private:
  void weigh(Resources& resources, const Match& match);
  std::vector<std::string> findings() const;

  int seat_;
  std::vector<yahtzee::Contest> contests_;
  Winning winning_;
  const yahtzee::Strategy* strategy_ = nullptr;
  std::optional<yahtzee::PlayerReview> player_;
  std::optional<double> percentile_;  // the share of perfect games that score less
};

}  // namespace chance::ui
