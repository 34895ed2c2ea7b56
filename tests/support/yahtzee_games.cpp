// Sets up and plays out games of Yahtzee.
#include "support/yahtzee_games.hpp"

#include "base/text.hpp"
#include "games/registry.hpp"
#include "games/yahtzee/training/named_rules.hpp"
#include "support/solving.hpp"

namespace chance::test {

using yahtzee::Yahtzee;

std::vector<yahtzee::RuleSet> named_rule_sets() {
  return {yahtzee::named_rules.begin(), yahtzee::named_rules.end()};
}

const yahtzee::Strategy& best_strategy(yahtzee::RuleSet rules) {
  static std::array<std::optional<yahtzee::Strategy>, yahtzee::variant_count> strategies;
  auto& strategy = strategies[static_cast<std::size_t>(rules)];
  if (!strategy) strategy = yahtzee::solve(rules);
  return *strategy;
}

Record yahtzee_record(std::string_view seed, std::vector<std::string> moves, int players,
                      yahtzee::RuleSet rules) {
  Record record{.game = std::string(variant_of(rules).game)};
  if (record.game == "yahtzee") record.options = {{"rules", std::string(rule_set_id(rules))}};
  for (int seat = 1; seat <= players; ++seat) record.players.push_back({concat("Player ", seat)});
  if (!seed.empty()) record.seed = *Seed::parse(seed);
  record.moves = std::move(moves);
  return record;
}

Match played_yahtzee(const Record& start, std::string_view level) {
  Match match = *open_record(start);
  const bool expert = level == yahtzee::expert_level;
  const auto* const strategy = expert ? &best_strategy(match.state<Yahtzee>().rules) : nullptr;
  SeedStream source(*start.seed, "source");
  while (!match.finished()) {
    if (match.play_chance()) continue;
    const yahtzee::State& state = match.state<Yahtzee>();
    const std::vector<yahtzee::Move> legal = Yahtzee::legal_moves(state);
    const auto whim = static_cast<std::size_t>(source.below(static_cast<int>(legal.size())));
    const auto move = level == "random" ? legal[whim] : *bot_move(state, level, strategy);
    expect_ok(match.play(Yahtzee::format(move)));
  }
  return match;
}

int bot_score(std::string_view level, const yahtzee::Strategy& strategy, ByteSource& source) {
  yahtzee::State state = new_game(strategy.rules());
  while (!state.finished()) {
    expect_ok(Yahtzee::apply(state, state.roll_due ? Yahtzee::sample(state, source)
                                                   : *bot_move(state, level, &strategy)));
  }
  return state.card().total();
}

}  // namespace chance::test
