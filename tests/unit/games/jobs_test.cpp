// How the runner shares its time.
#include <doctest/doctest.h>

#include "jobs/requests.hpp"
#include "jobs/runner.hpp"

namespace chance::jobs {
namespace {

// Writes its letter in a log at every step.
class LetterJob final : public Job {
 public:
  LetterJob(char letter, int steps, std::string& log)
      : letter_(letter), steps_(steps), log_(&log) {}

  void step() override {
    *log_ += letter_;
    answer_ += letter_;
  }
  bool finished() const override { return std::ssize(answer_) == steps_; }
  double progress() const override { return static_cast<double>(answer_.size()) / steps_; }
  std::string answer() const override { return answer_; }
  bool urgent() const override { return letter_ == '!'; }

 private:
  char letter_;
  int steps_;
  std::string* log_;
  std::string answer_;
};

TEST_CASE("jobs take turns, and an urgent one goes ahead of them") {
  std::string log;
  Runner runner;
  runner.start(1, std::make_unique<LetterJob>('a', 4, log));
  runner.start(2, std::make_unique<LetterJob>('b', 2, log));
  for (int step = 0; step < 3; ++step) CHECK(runner.step());
  runner.start(3, std::make_unique<LetterJob>('!', 3, log));
  while (!runner.idle()) {
    if (!runner.step()) runner.take_reports();
  }
  CHECK(log == "aba!!!baa");
}

TEST_CASE("a job reports its answer so far, then its whole answer once") {
  std::string log;
  Runner runner;
  runner.start(7, std::make_unique<LetterJob>('a', 2, log));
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
  const std::string request = solve_request(yahtzee::RuleSet::None);
  Runner runner;
  runner.start(1, quietly(request));
  CHECK(runner.step());
  CHECK(runner.take_reports().empty());
  runner.cancel(1);
  runner.start(2, request);
  CHECK(runner.step());
  CHECK(runner.take_reports().size() == 1);
}

TEST_CASE("a cancelled job is heard of no more") {
  std::string log;
  Runner runner;
  runner.start(1, std::make_unique<LetterJob>('a', 9, log));
  runner.start(2, std::make_unique<LetterJob>('b', 1, log));
  while (runner.step()) {
  }
  runner.cancel(1);
  runner.cancel(2);
  CHECK(runner.idle());
  CHECK(runner.take_reports().empty());
}

TEST_CASE("a bad request fails with its reason") {
  Runner runner;
  runner.start(1, "juggle");
  runner.start(2, "solve loose");
  const std::vector<JobReport> reports = runner.take_reports();
  CHECK(reports.at(0).report.kind == Report::Kind::Failed);
  CHECK(reports.at(0).report.bytes == "There is no kind of job called \"juggle\".");
  CHECK(reports.at(1).report.bytes.starts_with("\"loose\" is not a rule set."));
}

}  // namespace
}  // namespace chance::jobs
