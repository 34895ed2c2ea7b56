#include "games/yahtzee/solver/solve_job.hpp"

#include "base/text.hpp"

namespace chance::yahtzee {
namespace {

class SolveJob final : public jobs::Job {
 public:
  explicit SolveJob(std::shared_ptr<Solver> solver) : solver_(std::move(solver)) {}

  void step() override { solver_->step(); }
  bool finished() const override { return solver_->finished(); }
  double progress() const override { return solver_->progress(); }
  std::string answer() const override { return finished() ? solver_->strategy().to_bytes() : ""; }
  bool urgent() const override { return true; }

 private:
  std::shared_ptr<Solver> solver_;
};

Result<std::unique_ptr<jobs::Job>> make_solve_job(std::string_view id, jobs::Shared& shared) {
  const auto rules = parse_rule_set(id);
  if (!rules) return rules.error();
  return std::make_unique<SolveJob>(shared_solver(shared, *rules));
}

}  // namespace

constexpr jobs::Kind solve_job = {"solve", make_solve_job};

std::string solve_request(RuleSet rules) { return concat("solve ", rule_set_id(rules)); }

std::shared_ptr<Solver> shared_solver(jobs::Shared& shared, RuleSet rules) {
  std::shared_ptr<Solver>& latest = shared.slot<Solver>();
  if (!latest || latest->rules() != rules) {
    latest.reset();  // first, so that two strategies need not fit at once
    latest = std::make_shared<Solver>(rules);
  }
  return latest;
}

}  // namespace chance::yahtzee
