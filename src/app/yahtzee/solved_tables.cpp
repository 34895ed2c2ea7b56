// Asks for tables and receives them.
#include "app/yahtzee/solved_tables.hpp"

#include "games/yahtzee/coach/review.hpp"
#include "games/yahtzee/solver/solve_job.hpp"

namespace chance::app {

using yahtzee::RuleSet;

SolvedTables::~SolvedTables() {
  for (const Solve& each : solves_) {
    if (each.job != 0) jobs_->cancel(each.job);
  }
}

const yahtzee::Table* SolvedTables::table(RuleSet rules) {
  Solve& wanted = solve(rules);
  if (wanted.job == 0) {
    wanted.job = jobs_->start(yahtzee::solve_request(rules),
                              [this, rules](const jobs::Report& report) { hear(rules, report); });
  }
  return wanted.table ? &*wanted.table : nullptr;
}

void SolvedTables::retry(RuleSet rules) {
  if (failure(rules).empty()) return;
  solve(rules) = {};
  table(rules);
}

void SolvedTables::hear(RuleSet rules, const jobs::Report& report) {
  Solve& heard = solve(rules);
  heard.progress = report.progress;
  if (report.kind == jobs::Report::Kind::Running) return;
  auto solved = report.kind == jobs::Report::Kind::Finished
                    ? yahtzee::Table::from_bytes(rules, report.bytes)
                    : Error{report.bytes};
  if (solved) {
    heard.table = *std::move(solved);
  } else {
    heard.failure = "The coach could not work out the game. " + solved.error().message;
  }
}

std::optional<double> SolvedTables::points_lost(const Match& match, int seat) {
  if (!yahtzee::check_reviewable(match)) return std::nullopt;
  const yahtzee::Table* const solved = table(match.state<yahtzee::Yahtzee>().rules);
  if (solved == nullptr) return std::nullopt;
  return yahtzee::review(match, *solved, seat).loss;
}

}  // namespace chance::app
