// The solved tables of Yahtzee, asked for in the background when first wanted and then kept.
#pragma once

#include <array>
#include <optional>

#include "app/ports/jobs.hpp"
#include "core/match.hpp"
#include "games/yahtzee/solver/table.hpp"

namespace chance::app {

class SolvedTables {
 public:
  explicit SolvedTables(Jobs& jobs) : jobs_(&jobs) {}
  SolvedTables(const SolvedTables&) = delete;
  SolvedTables& operator=(const SolvedTables&) = delete;
  ~SolvedTables();

  // Null until it is solved, which the first call sets going. A table lasts as long as the coach.
  const yahtzee::Table* table(yahtzee::RuleSet rules);

  double progress(yahtzee::RuleSet rules) const { return solve(rules).progress; }

  // Why the table will not come unless retry() is called; otherwise empty.
  const std::string& failure(yahtzee::RuleSet rules) const { return solve(rules).failure; }
  void retry(yahtzee::RuleSet rules);

  // What one seat's decisions cost. Nothing until the table is solved, or if the match cannot be
  // reviewed.
  std::optional<double> points_lost(const Match& match, int seat);

 private:
  struct Solve {
    jobs::JobId job = 0;  // 0 until it is asked for
    double progress = 0;
    std::string failure;
    std::optional<yahtzee::Table> table;
  };

  const Solve& solve(yahtzee::RuleSet rules) const { return solves_[static_cast<int>(rules)]; }
  Solve& solve(yahtzee::RuleSet rules) { return solves_[static_cast<int>(rules)]; }
  void hear(yahtzee::RuleSet rules, const jobs::Report& report);

  Jobs* jobs_;
  std::array<Solve, yahtzee::rule_set_ids.size()> solves_;
};

}  // namespace chance::app
