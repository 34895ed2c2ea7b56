#include "games/job_registry.hpp"

#include "games/deck/entry.hpp"
#include "games/dice/experiment.hpp"
#include "games/dice/odds_job.hpp"
#include "games/farkle/experiment.hpp"
#include "games/farkle/solver/solve_job.hpp"
#include "games/lottery/entry.hpp"
#include "games/pig/entry.hpp"
#include "games/roll/entry.hpp"
#include "games/war/entry.hpp"
#include "games/yahtzee/experiment.hpp"
#include "games/yahtzee/solver/solve_job.hpp"
#include "games/yahtzee/training/box_totals.hpp"
#include "games/yahtzee/winning/win_job.hpp"

namespace chance {

jobs::Kinds all_job_kinds() {
  static const std::vector<const jobs::Kind*> kinds = [] {
    std::vector<const jobs::Kind*> all = {&roll::trials_job, &dice::trials_job,
                                          &deck::trials_job, &lottery::trials_job,
                                          &war::trials_job,  &pig::solve_job,
                                          &pig::trials_job,  &yahtzee::solve_job,
                                          &yahtzee::win_job, &yahtzee::perfect_boxes_job};
    all.push_back(&dice::odds_job);
    all.insert(all.end(), {&farkle::solve_job, &farkle::trials_job});
    for (const jobs::Kind& trials : yahtzee::trials_jobs) all.push_back(&trials);
    return all;
  }();
  return kinds;
}

}  // namespace chance
