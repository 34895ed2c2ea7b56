// Turns of Farkle, and their charts.
#include "games/farkle/experiment.hpp"

#include "base/locale.hpp"
#include "games/farkle/coach/choices.hpp"
#include "odds/simulation.hpp"

namespace chance::farkle {
namespace {

// Under either preset, the best play banks well before this.
constexpr int most_steps_banked = 500;

// Turns by what they banked, in steps; rolls and farkles by the number of dice.
enum Tallied : std::uint8_t { Banked, Rolled, Farkled };
constexpr std::array counter_sizes = {most_steps_banked, all_dice, all_dice};

std::string option_purpose() { return english("Farkle's rules"); }

constexpr odds::Design design = {
    Farkle::info.id, counter_sizes, {"rules", "R", option_purpose, preset_ids}};

const HouseRules& rules_in(const odds::Plan& plan) {
  return plan.variant == preset_ids.back() ? simple_rules : standard_rules;
}

class Trials final : public odds::Simulation {
 public:
  Trials(const odds::Batch& batch, jobs::Shared& shared)
      : Simulation(batch, shared), turn_{turn_for_points(roll_kinds(rules_in(plan())))} {
    tally().exact_mean = turn_.values.at_start();
  }

  void step() override {
    repeat(1000,
           [this](std::int64_t /*number*/) { ++tally().counters[Banked][steps_of(play_turn())]; });
  }

 private:
  int play_turn() {
    // The player is past the first bank.
    for (Situation now{.rules = rules_in(plan()), .own = point_step};;) {
      const int dice = now.dice_left;
      now.dice.resize(dice);
      for (Face& face : now.dice) face = roll_die(luck());
      ++tally().counters[Rolled][dice - 1];
      const std::vector<Choice> choices = turn_.rank(now);
      if (choices.empty()) {
        ++tally().counters[Farkled][dice - 1];
        return 0;
      }
      if (choices.front().banks()) return choices.front().turn_total;
      now.turn_total = choices.front().turn_total;
      now.dice_left = choices.front().dice_left;
    }
  }

  TurnPlan turn_;
};

odds::Measure farkles(const odds::Plan& plan, const odds::Tally& tally) {
  const auto rolls = roll_kinds(rules_in(plan));
  odds::Measure measure{tr("farkles by dice rolled"), {}};
  for (int dice = 1; dice <= all_dice; ++dice) {
    measure.rows.push_back({concat(dice), tally.counters[Farkled][dice - 1],
                            tally.counters[Rolled][dice - 1], rolls->of(dice).farkle_chance(),
                            rolls->of(dice).ways});
  }
  return measure;
}

odds::Report report(const odds::Plan& plan, const odds::Tally& tally) {
  odds::Measure banked{tr("points banked"), {}};
  for (int steps = 0; steps < most_steps_banked; ++steps) {
    const std::int64_t turns = tally.counters[Banked][steps];
    if (turns > 0) banked.rows.push_back({concat(steps * point_step), turns, tally.trials});
  }
  odds::Measure risks = farkles(plan, tally);
  std::erase_if(risks.rows, [](const odds::Row& row) { return row.out_of == 0; });
  return {.outcomes = {banked},
          .details = {risks},
          .digest = {risks},
          .mean = point_step * odds::summarise(tally.counters[Banked]).mean,
          .exact_mean = tally.exact_mean};
}

std::string conclusion(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  const double lost =
      static_cast<double>(tally.counters[Banked][0]) / static_cast<double>(tally.trials);
  return tr(
      "A turn has banked {mean} on average, where the exact mean is {exact}; {share} were lost to "
      "a farkle.",
      decimal(point_step * odds::summarise(tally.counters[Banked]).mean, 1),
      decimal(tally.exact_mean, 1), percent(lost, 1));
}

odds::Figures figures(const odds::Plan& plan, const odds::Tally& tally) {
  return {.charts = {odds::tabled(tr("The risk of a farkle"), tr("Dice rolled"),
                                  tr("Share of rolls"), farkles(plan, tally))}};
}

}  // namespace

constexpr jobs::Kind trials_job = odds::trials_kind<Trials, design>;

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = Farkle::info.title,
    .borrows_tab_of = "pig",
    .title = Farkle::info.title,
    .trial = odds::TrialKind::Turn,
    .question = msg("A roll with nothing that scores is a farkle, and loses the turn’s points. How "
                    "often does that happen with six dice, and how often with three?"),
    .what_to_notice =
        msg("One die misses both 1 and 5 two times in three, so two dice miss four times in nine. "
            "From three dice on, sets of three and more score too, and the risk falls faster. That "
            "is why good play often keeps just one die, and rolls the other five."),
    .longest_run = 100'000,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::farkle
