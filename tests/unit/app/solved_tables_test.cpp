// How the coach gets its tables.
#include "app/yahtzee/solved_tables.hpp"

#include <doctest/doctest.h>

#include "support/fake_jobs.hpp"

namespace chance::app {
namespace {

using Kind = jobs::Report::Kind;
using Requests = std::vector<std::string>;
using yahtzee::RuleSet;

TEST_CASE("a table is asked for once, when first wanted, and then kept") {
  test::FakeJobs jobs;
  SolvedTables tables(jobs);
  CHECK(jobs.requests().empty());
  CHECK(tables.table(RuleSet::Free) == nullptr);
  jobs.report({Kind::Running, 0.25, ""});
  CHECK(tables.table(RuleSet::Free) == nullptr);
  CHECK(tables.progress(RuleSet::Free) == 0.25);
  CHECK(jobs.requests() == Requests{"solve free"});

  yahtzee::Table sent(RuleSet::Free);
  *sent.row(yahtzee::all_boxes, false) = 12.5F;
  jobs.report({Kind::Finished, 1, sent.to_bytes()});
  CHECK(tables.table(RuleSet::Forced) == nullptr);
  CHECK(tables.table(RuleSet::Free)->expected_score() == 12.5);
  CHECK(jobs.requests() == Requests{"solve forced"});
}

TEST_CASE("a failed solve gives its reason, and waits to be retried") {
  test::FakeJobs jobs;
  SolvedTables tables(jobs);
  tables.table(RuleSet::Forced);
  jobs.report({Kind::Failed, 0, "No network."});
  CHECK(tables.table(RuleSet::Forced) == nullptr);
  CHECK(tables.failure(RuleSet::Forced).ends_with("No network."));
  CHECK(jobs.requests().empty());

  tables.retry(RuleSet::Forced);
  tables.retry(RuleSet::Forced);
  CHECK(tables.failure(RuleSet::Forced).empty());
  CHECK(jobs.requests() == Requests{"solve forced"});

  jobs.report({Kind::Finished, 1, "short"});
  CHECK(tables.table(RuleSet::Forced) == nullptr);
  CHECK(tables.failure(RuleSet::Forced).ends_with("sent 5 bytes instead of 3145728."));
}

TEST_CASE("a coach that goes away cancels its solve") {
  test::FakeJobs jobs;
  SolvedTables(jobs).table(RuleSet::Forced);
  CHECK(jobs.requests().empty());
}

}  // namespace
}  // namespace chance::app
