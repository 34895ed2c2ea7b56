// One job for each turn. The estimator's curves are kept from one to the next.
#include "games/yahtzee/winning/win_job.hpp"

#include "base/text.hpp"
#include "games/yahtzee/solver/solve_job.hpp"
#include "games/yahtzee/winning/endgame.hpp"

namespace chance::yahtzee {
namespace {

// Apart from the job, or the page would link the solver just to read the name.
constexpr std::string_view win_job_name = "win";

// An estimator, with the solver whose strategy it reads.
struct Estimation {
  std::shared_ptr<Solver> solver;
  Estimator estimator;
};

class WinJob final : public jobs::Job {
 public:
  WinJob(const Contest& contest, std::shared_ptr<Estimation> estimation)
      : contest_(contest), estimation_(std::move(estimation)) {}

  void step() override {
    if (!estimation_->solver->finished()) return estimation_->solver->step();
    answer_ = find_ending_chances(contest_, estimation_->estimator).to_bytes();
  }

  bool finished() const override { return !answer_.empty(); }
  double progress() const override { return finished() ? 1 : 0; }
  std::string answer() const override { return answer_; }
  bool urgent() const override { return true; }

 private:
  Contest contest_;
  std::shared_ptr<Estimation> estimation_;
  std::string answer_;
};

Result<std::unique_ptr<jobs::Job>> make_win_job(std::string_view text, jobs::Shared& shared) {
  const Result<Contest> contest = parse_contest(text);
  if (!contest) return contest.error();
  const std::shared_ptr<Solver> solver = shared_solver(shared, contest->rules);
  std::shared_ptr<Estimation>& latest = shared.slot<Estimation>();
  if (!latest || latest->solver != solver) {
    latest = std::make_shared<Estimation>(Estimation{solver, Estimator(solver->strategy())});
  }
  return std::make_unique<WinJob>(*contest, latest);
}

}  // namespace

EndingChances find_ending_chances(const Contest& contest, Estimator& estimator) {
  if (auto solved = solve_endgame(contest)) return {true, *std::move(solved)};
  return {false, estimator.chances(contest)};
}

constexpr jobs::Kind win_job = {win_job_name, make_win_job};

std::string win_request(const Contest& contest) {
  return concat(win_job_name, ' ', format_contest(contest));
}

}  // namespace chance::yahtzee
