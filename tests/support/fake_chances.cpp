// Answers for the jobs of games played to win.
#include "support/fake_chances.hpp"

#include <algorithm>

#include "games/yahtzee/winning/endgame.hpp"
#include "games/yahtzee/winning/win_plan.hpp"

namespace chance::test {
namespace {

yahtzee::EndingChances cheap_ending_chances(const yahtzee::Contest& contest) {
  if (contest.mover.open.size() <= 2) return {true, *solve_endgame(contest)};
  yahtzee::EndingChances ending_chances;
  for (const yahtzee::Ending& ending : endings_of(contest.rules, contest.mover)) {
    const auto lead = static_cast<float>(contest.lead + ending.gain);
    ending_chances.chances.push_back(std::clamp(0.5F + lead / 1000, 0.0F, 1.0F));
  }
  return ending_chances;
}

}  // namespace

void answer_win_jobs(FakeJobs& jobs) {
  constexpr std::string_view kind = "win ";
  for (const std::string& request : jobs.requests()) {
    if (!request.starts_with(kind)) continue;
    const yahtzee::Contest contest = *yahtzee::parse_contest(request.substr(kind.size()));
    jobs.report_to(request,
                   {jobs::Report::Kind::Finished, 1, cheap_ending_chances(contest).to_bytes()});
  }
}

}  // namespace chance::test
