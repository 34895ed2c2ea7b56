// Adding up cards.
#include "games/yahtzee/training/box_totals.hpp"

#include <limits>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/bots.hpp"
#include "games/yahtzee/solver/solve_job.hpp"

namespace chance::yahtzee {
namespace {

class PerfectBoxesJob final : public jobs::Job {
 public:
  explicit PerfectBoxesJob(std::shared_ptr<Solver> solver) : solver_(std::move(solver)) {}

  void step() override {
    constexpr int games_per_step = 40;
    static_assert(perfect_games % games_per_step == 0);
    if (!solver_->finished()) return solver_->step();
    for (int game = 0; game < games_per_step; ++game) {
      totals_.add(play_perfectly(solver_->strategy(), luck_));
    }
  }

  bool finished() const override { return totals_.games() == perfect_games; }
  double progress() const override { return static_cast<double>(totals_.games()) / perfect_games; }
  std::string answer() const override { return finished() ? totals_.to_text() : ""; }

 private:
  std::shared_ptr<Solver> solver_;
  SeedStream luck_{*Seed::parse("boxes"), "dice"};
  BoxTotals totals_;
};

Result<std::unique_ptr<jobs::Job>> make_perfect_boxes_job(std::string_view id,
                                                          jobs::Shared& shared) {
  const auto rules = parse_rule_set(id);
  if (!rules) return rules.error();
  return std::make_unique<PerfectBoxesJob>(shared_solver(shared, *rules));
}

}  // namespace

void BoxTotals::add(const Scorecard& card) {
  ++games_;
  bonuses_ += card.upper_bonus() > 0 ? 1 : 0;
  score_ += card.total();
  for (const Box box : card.variant().boxes) points_[index_of(box)] += card.points(box).value_or(0);
}

std::string BoxTotals::to_text() const {
  std::string text = concat(games_, ' ', bonuses_, ' ', score_, ' ');
  for (const int points : points_) text += concat(points, ' ');
  return text + '.';
}

Result<BoxTotals> BoxTotals::from_text(std::string_view text) {
  bool whole = true;
  const auto next = [&] {
    const auto number = parse_between(take_until(text, ' '), 0, std::numeric_limits<int>::max());
    whole = whole && number;
    return number.value_or(0);
  };
  BoxTotals totals;
  for (int* sum : {&totals.games_, &totals.bonuses_, &totals.score_}) *sum = next();
  // A release that knew fewer boxes wrote fewer numbers.
  for (int& points : totals.points_) points = text == "." ? 0 : next();
  if (!whole || text != "." || totals.games_ == 0) return refuse("The box averages are damaged.");
  return totals;
}

// Apart from the job, or the page would link the solver just to read the name.
constexpr std::string_view boxes_job_name = "perfect boxes";  // not for the player
constexpr jobs::Kind perfect_boxes_job = {boxes_job_name, make_perfect_boxes_job};

std::string perfect_boxes_request(RuleSet rules) {
  return concat(boxes_job_name, ' ', rule_set_id(rules));
}

}  // namespace chance::yahtzee
