// An experiment: all that the Odds screen and `chance simulate` know of one. Its trials are a job
// apart (simulation.hpp), so that the page does not link them.
#pragma once

#include "base/message.hpp"
#include "jobs/job.hpp"
#include "odds/figure.hpp"
#include "odds/tally.hpp"
#include "odds/trial_kind.hpp"

namespace chance::odds {

struct Experiment {
  const Design& design;
  Message tab;
  // It has no tab of its own, since a phone has room for six, and takes that of this game while
  // open.
  std::string_view borrows_tab_of = {};
  Message title;
  TrialKind trial;
  Message question;        // for a class to answer before the run
  Message what_to_notice;  // held back until there are enough trials, or it is asked for
  Message starting = msg("Starting…");  // shown until the first trial is done
  std::int64_t enough = 1000;           // trials to judge by
  std::int64_t longest_run;             // the last button's trials, which take a few seconds
  std::string_view page_variant = {};   // if the page does not run the usual one
  bool leads = false;  // it is one of the first three assignments, whose tabs come first

  bool takes_prediction = false;  // of its first chart
  // The same experiment in words that suit one of its variants, if they differ.
  const Experiment& (*worded_for)(std::string_view variant) = nullptr;
  // Where the plan decides the tally's size: its tally before any trial, if that takes no job.
  std::optional<Tally> (*quick_tally)(const Plan&) = nullptr;

  // These three need a tally that is laid out, and the first two at least one trial. The conclusion
  // is a sentence, such as the estimated mean; one that passes judgement is empty until there are
  // enough trials.
  Report (&report)(const Plan&, const Tally&);
  std::string (&conclusion)(const Plan&, const Tally&);
  Figures (&figures)(const Plan&, const Tally&);

  const Experiment& as_for(const Plan& plan) const {
    return worded_for == nullptr ? *this : worded_for(plan.variant);
  }
  // The conclusion, and how many trials are needed if there are too few.
  std::string verdict(const Plan& plan, const Tally& tally) const;
};

}  // namespace chance::odds
