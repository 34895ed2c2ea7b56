// The sentences of a turn.
#include "ui/games/farkle/turn/remarks.hpp"

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/farkle/entry.hpp"
#include "ui/games/farkle/score_chart.hpp"

namespace chance::ui {

StatusLine verdict_on_marks(const ShownTurn& turn) {
  if (!turn.scores()) return {turn.refusal, colour::coral};
  const std::vector<farkle::Group>& groups = turn.scored.groups;
  if (groups.size() == 1) return {rule_in_words(turn.rules, groups[0].combination), colour::mint};
  std::vector<std::string> parts;
  parts.reserve(groups.size());
  for (const farkle::Group& group : groups) parts.push_back(grouped(group.points));
  return {concat(join(parts, " + "), " = ", grouped(turn.scored.points)), colour::mint};
}

bool is_short_of_bank(const farkle::Situation& now) {
  if (now.is_last_turn()) return now.short_of_lead() > 0;
  return now.own == 0 && now.turn_total < now.rules[farkle::Rule::FirstBank];
}

StatusLine prospect_of_bank(const farkle::Situation& after_keep) {
  const int held = after_keep.own + after_keep.turn_total;
  if (after_keep.bank_wins()) return {tr("Bank to win!"), colour::gold};
  if (after_keep.is_last_turn()) {
    const int needed = after_keep.short_of_lead();
    if (needed <= 0) return {tr("A bank now takes the lead."), colour::gold};
    return {tr("This is your last turn, and you need {points} more to pass the leader.",
               grouped(needed))};
  }
  if (!after_keep.may_bank()) {
    return {tr("You need {points} more for your first bank.",
               grouped(after_keep.short_of_first_bank()))};
  }
  if (held >= after_keep.rules.target()) {
    return {tr("A bank now makes {score}, and starts the last round.", grouped(held)),
            colour::gold};
  }
  return {tr("Bank to have {score}, or roll on?", grouped(held))};
}

std::string how_turn_ended(const Match& match, const ShownTurn& turn) {
  const std::string& name = match.display_name(turn.seat);
  return turn.stage == ShownTurn::Stage::Farkled
             ? tr("{name} rolled a farkle.", name)
             : tr("{name} banked {points}.", name, grouped(turn.total()));
}

std::string narrate_farkle(const Match& match, std::size_t first) {
  constexpr std::size_t most_told_in_full = 3;  // a keep, a roll and its dice
  const std::vector<std::string>& moves = match.record().moves;
  const auto position = match.position_after(first);
  std::vector<std::string> told;
  for (std::size_t index = first; index < moves.size(); ++index) {
    if (!position->apply(moves[index])) break;
    const farkle::State& after = position->state<farkle::Farkle>();
    if (moves.size() - first > most_told_in_full && !after.rolls.empty()) continue;
    told.push_back(farkle::entry().describe_move({*position, match.display_names()},
                                                 match.turns()[index].seat, moves[index]) +
                   '.');
  }
  return join(told, " ");
}

}  // namespace chance::ui
