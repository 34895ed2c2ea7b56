// How bots and hints get what takes time.
#include "app/play/resources.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "games/yahtzee/entry.hpp"
#include "support/fake_jobs.hpp"
#include "support/fake_platform.hpp"

namespace chance::app {
namespace {

using Kind = jobs::Report::Kind;
using Requests = std::vector<std::string>;
using yahtzee::RuleSet;

TEST_CASE("a strategy is asked for once, when first wanted, and then kept") {
  test::FakePlatform fake;
  test::FakeJobs jobs;
  Resources resources = background_resources(fake.platform().assets, jobs);
  CHECK(jobs.requests().empty());
  CHECK(load_strategy(resources, yahtzee::rule_set("free")) == nullptr);
  jobs.report({Kind::Running, 0.25, ""});
  CHECK(load_strategy(resources, yahtzee::rule_set("free")) == nullptr);
  CHECK(resources.progress(solved_strategy(yahtzee::rule_set("free"))) == 0.25);
  CHECK(jobs.requests() == Requests{"solve free"});

  yahtzee::Strategy sent(yahtzee::rule_set("free"));
  *sent.row(yahtzee::all_boxes, false) = 12.5F;
  jobs.report({Kind::Finished, 1, sent.to_bytes()});
  CHECK(load_strategy(resources, RuleSet::Forced) == nullptr);
  CHECK(load_strategy(resources, yahtzee::rule_set("free"))->expected_score() == 12.5);
  CHECK(jobs.requests() == Requests{"solve forced"});
}

TEST_CASE("a failed solve gives its reason, and waits to be retried") {
  test::FakePlatform fake;
  test::FakeJobs jobs;
  Resources resources = background_resources(fake.platform().assets, jobs);
  load_strategy(resources, RuleSet::Forced);
  jobs.report({Kind::Failed, 0, "No network."});
  CHECK(load_strategy(resources, RuleSet::Forced) == nullptr);
  CHECK(resources.failure(solved_strategy(RuleSet::Forced)).ends_with("No network."));
  CHECK(jobs.requests().empty());

  resources.retry(solved_strategy(RuleSet::Forced));
  resources.retry(solved_strategy(RuleSet::Forced));
  CHECK(resources.failure(solved_strategy(RuleSet::Forced)).empty());
  CHECK(jobs.requests() == Requests{"solve forced"});

  jobs.report({Kind::Finished, 1, "short"});
  CHECK(load_strategy(resources, RuleSet::Forced) == nullptr);
  CHECK(resources.failure(solved_strategy(RuleSet::Forced))
            .ends_with("sent 5 bytes instead of 3145728."));
}

TEST_CASE("of the evictable resources only those wanted last are kept") {
  int fetches = 0;
  Resources resources([&](const Resource&, const Resources::Listener&) { ++fetches; });
  const auto is_fetched = [&](int number, bool evictable = true) {
    const int before = fetches;
    resources.progress({Resource::Origin::Job, concat(number), evictable});
    return fetches > before;
  };
  CHECK(is_fetched(-1, false));
  for (int number = 0; number < Resources::most_evictable; ++number) CHECK(is_fetched(number));
  CHECK_FALSE(is_fetched(0));
  CHECK(is_fetched(Resources::most_evictable));
  CHECK_FALSE(is_fetched(0));
  CHECK_FALSE(is_fetched(-1, false));
  CHECK(is_fetched(1));
}

}  // namespace
}  // namespace chance::app
