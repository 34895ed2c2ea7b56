// How the runner shares its time.
#include <doctest/doctest.h>

#include "games/job_registry.hpp"
#include "games/yahtzee/solver/solve_job.hpp"
#include "jobs/runner.hpp"

namespace chance::jobs {
namespace {

// Writes its letter in a log at every step.
class LetterJob final : public Job {
 public:
  LetterJob(char letter, int steps) : letter_(letter), steps_(steps) {}

  static inline std::string log;

  void step() override {
    log += letter_;
    answer_ += letter_;
  }
  bool finished() const override { return std::ssize(answer_) == steps_; }
  double progress() const override { return static_cast<double>(answer_.size()) / steps_; }
  std::string answer() const override { return answer_; }
  bool urgent() const override { return letter_ == '!'; }

 private:
  char letter_;
  int steps_;
  std::string answer_;
};

// For the request "write LETTER STEPS".
Result<std::unique_ptr<Job>> make_letter_job(std::string_view text, Shared& /*shared*/) {
  return std::make_unique<LetterJob>(text.front(), text.back() - '0');
}

constexpr Kind letter_job = {"write", make_letter_job};
constexpr std::array letter_kinds = {&letter_job};

TEST_CASE("jobs take turns, and an urgent one goes ahead of them") {
  LetterJob::log.clear();
  Runner runner(letter_kinds);
  runner.start(1, "write a 4");
  runner.start(2, "write b 2");
  for (int step = 0; step < 3; ++step) CHECK(runner.step());
  runner.start(3, "write ! 3");
  while (!runner.idle()) {
    if (!runner.step()) runner.take_reports();
  }
  CHECK(LetterJob::log == "aba!!!baa");
}

TEST_CASE("a job reports its answer so far, then its whole answer once") {
  Runner runner(letter_kinds);
  runner.start(7, "write a 2");
  CHECK(runner.take_reports().empty());
  CHECK(runner.step());
  const auto [job, partial] = runner.take_reports().at(0);
  CHECK((job == 7 && partial.kind == Report::Kind::Running));
  CHECK((partial.progress == 0.5 && partial.bytes == "a"));
  CHECK_FALSE(runner.step());
  const Report last = runner.take_reports().at(0).report;
  CHECK((last.kind == Report::Kind::Finished && last.bytes == "aa"));
  CHECK(runner.idle());
}

TEST_CASE("a job asked for quietly reports no progress") {
  const std::string request = yahtzee::solve_request(yahtzee::rule_set("none"));
  Runner runner(all_job_kinds());
  runner.start(1, quietly(request));
  CHECK(runner.step());
  CHECK(runner.take_reports().empty());
  runner.cancel(1);
  runner.start(2, request);
  CHECK(runner.step());
  CHECK(runner.take_reports().size() == 1);
}

TEST_CASE("a cancelled job is heard of no more") {
  Runner runner(letter_kinds);
  runner.start(1, "write a 9");
  runner.start(2, "write b 1");
  while (runner.step()) {
  }
  runner.cancel(1);
  runner.cancel(2);
  CHECK(runner.idle());
  CHECK(runner.take_reports().empty());
}

TEST_CASE("jobs share one object of each type") {
  Shared shared;
  CHECK(shared.slot<int>() == nullptr);
  shared.slot<int>() = std::make_shared<int>(7);
  shared.slot<std::string>() = std::make_shared<std::string>("seven");
  CHECK(*shared.slot<int>() == 7);
  CHECK(*shared.slot<std::string>() == "seven");

  const auto free = yahtzee::shared_solver(shared, yahtzee::rule_set("free"));
  CHECK(yahtzee::shared_solver(shared, yahtzee::rule_set("free")) == free);
  CHECK(yahtzee::shared_solver(shared, yahtzee::rule_set("none"))->rules() ==
        yahtzee::rule_set("none"));
  CHECK(free.use_count() == 1);
}

TEST_CASE("a bad request fails with its reason") {
  Runner runner(all_job_kinds());
  runner.start(1, "juggle");
  runner.start(2, "solve loose");
  const std::vector<JobReport> reports = runner.take_reports();
  CHECK(reports.at(0).report.kind == Report::Kind::Failed);
  CHECK(reports.at(0).report.bytes == "There is no kind of job called \"juggle\".");
  CHECK(reports.at(1).report.bytes.starts_with("\"loose\" is not a rule set."));
}

}  // namespace
}  // namespace chance::jobs
