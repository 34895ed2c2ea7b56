// One trial of each experiment.
#include "odds/simulation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/lottery/lottery.hpp"
#include "games/roll/roll.hpp"
#include "games/war/war.hpp"
#include "games/yahtzee/coach/strategy.hpp"

namespace chance::odds {
namespace {

int aces_in(std::span<const Card> cards) {
  return static_cast<int>(
      std::count_if(cards.begin(), cards.end(), [](Card card) { return card.rank == Rank::Ace; }));
}

}  // namespace

Simulation::Simulation(Batch batch, jobs::TableCache& tables)
    : batch_(std::move(batch)),
      luck_(batch_.plan.seed, concat("odds:", id_of(batch_.plan.experiment))),
      tally_(batch_.plan.experiment) {
  if (batch_.plan.experiment == Experiment::Yahtzee) {
    table_ = tables.table_for(*yahtzee::parse_rule_set(batch_.plan.variant));
  }
}

void Simulation::step() {
  switch (batch_.plan.experiment) {
    case Experiment::Roll: roll(); break;
    case Experiment::Deck: shuffle_decks(); break;
    case Experiment::Lottery: flip_coins(); break;
    case Experiment::War: play_war(); break;
    case Experiment::Yahtzee: play_yahtzee(); break;
  }
}

double Simulation::progress() const {
  return static_cast<double>(tally_.trials) / static_cast<double>(batch_.count);
}

template <class Trial>
void Simulation::repeat(std::int64_t most, Trial trial) {
  const std::int64_t first = batch_.first + tally_.trials;
  const std::int64_t count = std::min(most, batch_.count - tally_.trials);
  for (std::int64_t number = first; number < first + count; ++number) {
    luck_.begin(number);
    trial(number);
  }
  tally_.trials += count;
}

void Simulation::roll() {
  repeat(50'000, [this](std::int64_t /*number*/) {
    ++tally_.outcomes[static_cast<std::size_t>(roll::classify(roll::Roll::sample({}, luck_)))];
  });
}

void Simulation::shuffle_decks() {
  const Cards unshuffled = new_deck();
  std::vector<Shuffle> kinds;
  for (const Shuffle kind : shuffle_kinds) {
    if (runs_shuffle(batch_.plan, kind)) kinds.push_back(kind);
  }
  Cards deck;
  repeat(2000, [&](std::int64_t number) {
    for (const Shuffle kind : kinds) {
      luck_.begin(number);  // so that a shuffle's figures are the same with or without the others
      deck = unshuffled;
      shuffle_with(kind, deck, luck_);
      const auto landings = tally_.landings(kind);
      for (int place = 0; place < deck_size; ++place) {
        ++landings[deck[place].index() * deck_size + place];
      }
    }
  });
}

void Simulation::flip_coins() {
  using lottery::Lottery;
  lottery::State called;
  expect_ok(Lottery::apply(called, lottery::Move::call(most_flips)));
  repeat(50'000, [&](std::int64_t number) {
    lottery::State state = called;
    while (!state.finished()) expect_ok(Lottery::apply(state, Lottery::sample(state, luck_)));
    ++tally_.outcomes[state.flips];
    tally_.payouts()[stage_of(number)] += std::int64_t{1} << state.flips;
  });
}

void Simulation::play_war() {
  using war::War;
  const war::State undealt = War::start({.players = 2, .options = {{"down", batch_.plan.variant}}});
  const war::Move battle;
  repeat(100, [&](std::int64_t /*number*/) {
    war::State state = undealt;
    expect_ok(War::apply(state, War::sample(state, luck_)));
    const int aces = aces_in(state.side(0).draw.cards());
    while (state.phase != war::Phase::Over) {
      expect_ok(state.phase == war::Phase::Ready ? War::apply(state, battle)
                                                 : War::apply(state, War::sample(state, luck_)));
    }
    ++tally_.outcomes[std::min(state.battles, most_battles)];
    tally_.count_deal(aces, state.winner() == 0);
  });
}

void Simulation::play_yahtzee() {
  const yahtzee::Table* const table = table_->get();
  if (table == nullptr) {
    table_->step();
    return;
  }
  tally_.exact_mean = table->expected_score();
  repeat(40, [&](std::int64_t /*number*/) {
    ++tally_.outcomes[yahtzee::play_perfectly(*table, luck_).total()];
  });
}

Result<std::unique_ptr<jobs::Job>> make_job(std::string_view argument, jobs::TableCache& tables) {
  const auto batch = Batch::parse(argument);
  if (!batch) return batch.error();
  return std::make_unique<Simulation>(*batch, tables);
}

Tally simulate(const Plan& plan, std::int64_t trials, jobs::TableCache& tables) {
  Simulation simulation({plan, 0, trials}, tables);
  while (!simulation.finished()) simulation.step();
  return simulation.tally();
}

}  // namespace chance::odds
