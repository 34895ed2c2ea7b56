// Every kind of job has one line in make_job().
#include "games/job_registry.hpp"

#include "core/move_text.hpp"
#include "odds/simulation.hpp"

namespace chance::jobs {
namespace {

class SolveJob final : public Job {
 public:
  explicit SolveJob(std::shared_ptr<SharedTable> table) : table_(std::move(table)) {}

  void step() override { table_->step(); }
  bool finished() const override { return table_->get() != nullptr; }
  double progress() const override { return table_->progress(); }
  std::string answer() const override { return finished() ? table_->get()->to_bytes() : ""; }
  bool urgent() const override { return true; }

 private:
  std::shared_ptr<SharedTable> table_;
};

Result<std::unique_ptr<Job>> make_solve_job(std::string_view argument, TableCache& tables) {
  const auto rules = yahtzee::parse_rule_set(argument);
  if (!rules) return rules.error();
  return std::make_unique<SolveJob>(tables.table_for(*rules));
}

}  // namespace

Result<std::unique_ptr<Job>> make_job(std::string_view request, TableCache& tables) {
  const auto [kind, argument] = split_move(request);
  if (kind == "solve") return make_solve_job(argument, tables);
  if (kind == "simulate") return odds::make_job(argument, tables);
  return refuse("There is no kind of job called ", in_quotes(kind), ".");
}

}  // namespace chance::jobs
