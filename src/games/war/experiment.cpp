#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/war/entry.hpp"
#include "odds/simulation.hpp"

namespace chance::war {
namespace {

// A game that goes past this is counted at it: less than once in a billion games.
constexpr int most_battles = 9999;
constexpr int most_aces = deck_size / rank_count;

// Games by their length; and the first player's games and wins, by the aces that they were dealt.
enum Tallied : std::uint8_t { Battles, Deals, Wins };
constexpr std::array counter_sizes = {most_battles + 1, most_aces + 1, most_aces + 1};

std::string option_purpose() { return english("War's cards face down"); }

constexpr odds::Design design = {
    War::info.id, counter_sizes, {"down", "N", option_purpose, cards_down_values}};

struct Trials final : odds::Simulation {
  using Simulation::Simulation;

  void step() override {
    const State undealt = War::start({.players = 2, .options = {{"down", plan().variant}}});
    repeat(100, [&](std::int64_t /*number*/) {
      const PlayedOut game = play_out(undealt, luck());
      ++tally().counters[Battles][std::min(game.battles, most_battles)];
      ++tally().counters[Deals][game.aces];
      if (game.winner == 0) ++tally().counters[Wins][game.aces];
    });
  }
};

odds::Measure aces_dealt(const odds::Tally& tally) {
  using odds::combinations;
  constexpr int hand = deck_size / 2;
  const double cases = combinations(deck_size, most_aces);  // places for the aces
  odds::Measure measure{tr("aces dealt"), {}};
  for (int aces = 0; aces <= most_aces; ++aces) {
    const double ways = combinations(hand, aces) * combinations(hand, most_aces - aces);
    measure.rows.push_back({concat(aces), tally.counters[Deals][aces], tally.trials, ways / cases,
                            static_cast<std::int64_t>(cases)});
  }
  return measure;
}

odds::Measure wins_by_aces(const odds::Tally& tally) {
  odds::Measure measure{tr("wins with aces"), {}};
  for (int aces = 0; aces <= most_aces; ++aces) {
    measure.rows.push_back({concat(aces), tally.counters[Wins][aces], tally.counters[Deals][aces]});
  }
  return measure;
}

odds::Report report(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  const odds::Histogram battles = tally.counters[Battles];
  return {.outcomes = {odds::values_seen(tr("battles"), battles)},
          .details = {aces_dealt(tally), wins_by_aces(tally)},
          .digest = {odds::ranges(tr("battles"), battles, {0, 100, 13}), aces_dealt(tally),
                     wins_by_aces(tally)},
          .mean = odds::summarise(battles).mean};
}

std::string conclusion(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  return odds::mean_conclusion(tally.counters[Battles], odds::MeanOf::Battles);
}

odds::Figures figures(const odds::Plan& /*plan*/, const odds::Tally& tally) {
  using enum odds::Trace::Kind;
  const odds::Histogram battles = tally.counters[Battles];
  odds::Figure lengths =
      odds::histogram(tr("How long a game lasts"), tr("Battles"), battles, {0, 25, 56});
  if (tally.trials > 0) lengths.mark = {tr("Mean"), odds::summarise(battles).mean};

  const odds::Figure wins = {
      .title = tr("What the aces are worth"),
      .x = {tr("Aces dealt")},
      .y = {tr("Chance of winning"), odds::Axis::Unit::Percent, false, 0, 1},
      .points = odds::points_of(wins_by_aces(tally), msg("Aces dealt {number}")),
      .traces = {{tr("Estimate"), Bars}, {tr("95% interval"), Whiskers}}};
  return {.charts = {lengths, wins},
          .more = {odds::tabled(tr("How many aces are dealt"), tr_in("playing cards", "Aces"),
                                tr("Share of games"), aces_dealt(tally)),
                   odds::tabled(wins.title, tr_in("playing cards", "Aces"), wins.y.title,
                                wins_by_aces(tally))}};
}

}  // namespace

PlayedOut play_out(State state, ByteSource& source) {
  expect_ok(War::apply(state, War::sample(state, source)));
  const Pile hand = state.side(0).draw;
  const Move battle;
  while (state.phase != Phase::Over) {
    expect_ok(state.phase == Phase::Ready ? War::apply(state, battle)
                                          : War::apply(state, War::sample(state, source)));
  }
  const auto aces = std::ranges::count(hand.cards(), Rank::Ace, &Card::rank);
  return {hand, static_cast<int>(aces), state.battles, state.winner()};
}

constexpr jobs::Kind trials_job = odds::trials_kind<Trials, design>;

constexpr odds::Experiment experiment = {
    .design = design,
    .tab = msg("War"),
    .title = msg("War"),
    .trial = odds::TrialKind::Game,
    .question = msg(
        "How many battles does a game of War take? And how often does a player who is dealt all "
        "four aces still lose?"),
    .what_to_notice = msg(
        "Most games are shorter than the mean, because a few go on and on. Nobody makes a choice "
        "in War, yet the deal matters: an ace can be lost only in a war. These figures are all "
        "estimates."),
    .longest_run = 100'000,
    .report = report,
    .conclusion = conclusion,
    .figures = figures};

}  // namespace chance::war
