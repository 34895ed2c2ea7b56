// What a game of five dice answers for itself.
#include "games/yahtzee/entry.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/bots.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "games/yahtzee/experiment.hpp"
#include "games/yahtzee/scorecard_text.hpp"
#include "games/yahtzee/solver/solve_job.hpp"
#include "games/yahtzee/winning/win_coach.hpp"

namespace chance::yahtzee {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const Move made = *Yahtzee::parse(move);
    const std::string& name = after.name(seat);
    if (made.kind == Move::Kind::Score) {
      const Scorecard& card = after.position.state<Yahtzee>().cards[static_cast<std::size_t>(seat)];
      const Message box = card.variant().box_name(made.box);
      return card.points(made.box) == 0 ? tr("{name} takes a zero in {box}", name, box)
                                        : tr("{name} scores {box}", name, box);
    }
    if (made.count == 0) return tr("{name} rerolls all", name);
    const std::string dice = format_faces(made.faces(), " ");
    return made.kind == Move::Kind::Roll ? tr("{name} rolls {dice}", name, dice)
                                         : tr("{name} keeps {dice}", name, dice);
  }

  std::string describe_position(const Seated& now) const override {
    return scorecard_text(now.position.state<Yahtzee>(), now.names);
  }

  std::string describe_stage(const Position& position) const override {
    return tr("round {number}", position.state<Yahtzee>().round);
  }

  Luck describe_luck(const Seated& before) const override {
    const State& state = before.position.state<Yahtzee>();
    return {.name = tr("{name}, round {round}, roll {roll}", before.name(state.seat), state.round,
                       state.rolls_made + 1),
            .count = state.dice_to_roll()};
  }

  std::optional<Solution> solve(const Position& start, Resources& resources) const override {
    const Strategy* const strategy = load_strategy(resources, start.state<Yahtzee>().rules);
    if (strategy == nullptr) return std::nullopt;
    return Solution{"expected", strategy->expected_score(), 4};
  }

  bool records_choices(const Position& position) const override {
    return !position.state<Yahtzee>().final_dice_only;
  }

  std::optional<std::string> choose(const Position& position, std::string_view level,
                                    Resources& resources, ByteSource& /*source*/) const override {
    const auto move = bot_move(position.state<Yahtzee>(), level, resources);
    return move ? std::optional(Yahtzee::format(*move)) : std::nullopt;
  }

  std::string hint(const Position& position, Resources& resources) const override {
    constexpr std::size_t moves_shown = 3;
    const State& state = position.state<Yahtzee>();
    const Strategy* const strategy = load_strategy(resources, state.rules);
    if (strategy == nullptr) return {};
    const auto ranking = advise(*strategy, state.situation(), contest_of(state), resources);
    const auto best = std::span(ranking).first(std::min(moves_shown, ranking.size()));
    const std::string why = explain(*strategy, state.situation(), ranking);
    return concat(best.front().win
                      ? english("The best moves for winning, with the final score to expect:")
                      : english("The best moves, with the final score to expect:"),
                  '\n', ranking_text(best, state.card().total()),
                  why.empty() ? "" : english("\nWhy the first? {reason}", why));
  }
};

constexpr std::array dice_entries = for_each_game(
    []<std::size_t Game>() { return Entry(rules_of<FiveDice<Game>>, &experiments[Game]); });

}  // namespace

const GameEntry& entry(std::size_t game) { return dice_entries[game]; }

Resource solved_strategy(RuleSet rules) { return {Resource::Origin::Job, solve_request(rules)}; }

const Strategy* load_strategy(Resources& resources, RuleSet rules) {
  return resources.get<Strategy>(solved_strategy(rules), [rules](std::string_view bytes) {
    return Strategy::from_bytes(rules, bytes);
  });
}

std::optional<Move> bot_move(const State& state, std::string_view level, Resources& resources) {
  const Strategy* const strategy =
      needs_strategy(level) ? load_strategy(resources, state.rules) : nullptr;
  const auto contest = level == champion_level ? contest_of(state) : std::nullopt;
  if (!contest) return bot_move(state, level, strategy);
  const auto plan = load_plan(resources, *contest);
  if (strategy == nullptr || !plan) return std::nullopt;
  return plan->rank(*strategy, state.dice, state.rolls_left()).front().move;
}

}  // namespace chance::yahtzee
