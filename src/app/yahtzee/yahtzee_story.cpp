// The sentences of a game of Yahtzee.
#include "app/yahtzee/yahtzee_story.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "app/play/outcome.hpp"
#include "app/yahtzee/dice_tray.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

using yahtzee::Move;
using yahtzee::State;
using yahtzee::Yahtzee;

std::string roll_sentence(const State& state, const Dice& dice) {
  const std::string extra =
      explain_extra_yahtzee(state.rules, state.card().standing(), frequencies(dice));
  return sentences({concat(format_faces(dice, ", "), '.'),
                    state.final_dice_only ? "" : rolls_left_sentence(state.rolls_left()), extra});
}

std::string next_turn_sentence(const Match& match) {
  const State& state = match.state<Yahtzee>();
  if (is_you(match, state.seat)) return tr("Your turn, round {round}.", state.round);
  return tr("{name}’s turn, round {round}.", match.display_name(state.seat), state.round);
}

std::string entry_prompt(const Match& match, const DiceTray& tray) {
  const State& state = match.state<Yahtzee>();
  const int missing = tray.dice_missing();
  if (missing < state.dice_to_roll()) {
    return tr_n("Enter {count} more die.", "Enter {count} more dice.", missing);
  }
  if (state.final_dice_only) return tr("Enter the five dice that end the turn.");
  if (match.player(state.seat).is_person()) {
    return tr_n("Roll one die and enter it.", "Roll {count} dice and enter them.", missing);
  }
  return tr_n("For the bot, roll one die and enter it.",
              "For the bot, roll {count} dice and enter them.", missing);
}

std::string opening_prompt(const Record& record) {
  const bool helped = record.challenge && record.challenge->assisted;
  return sentences({record.practice ? tr("Practice: only the first attempt counts.")
                    : helped        ? tr("The score to beat was assisted.")
                    : record.daily  ? tr("Everyone plays these dice today.")
                                    : "",
                    tr("Roll the dice to begin.")});
}

}  // namespace

std::vector<ScoredTurn> scored_turns(const Match& match) {
  std::vector<ScoredTurn> turns;
  State state = restarted(match.state<Yahtzee>());
  for (const std::string& text : match.record().moves) {
    const Move move = *Yahtzee::parse(text);
    if (move.kind == Move::Kind::Score) {
      const auto award =
          preview(state.rules, state.card().standing(), frequencies(state.dice), move.box);
      turns.push_back({state.seat, state.dice, move.box, award.value_or(yahtzee::Award{})});
    }
    expect_ok(Yahtzee::apply(state, move));
  }
  return turns;
}

std::string turn_sentence(const Match& match, const ScoredTurn& turn) {
  const yahtzee::Variant& variant = match.state<Yahtzee>().variant();
  const yahtzee::Award& award = turn.award;
  return sentences({tr("{name} scored {points} in {box}.", match.display_name(turn.seat),
                       award.points, variant.box_name(turn.box)),
                    award.upper_bonus > 0 ? tr("Upper bonus: +{points}.", award.upper_bonus) : "",
                    award.yahtzee_bonus > 0
                        ? concat(variant.extra_bonus_name, ": +", award.yahtzee_bonus, '.')
                        : ""});
}

std::string rolls_left_sentence(int rolls) {
  if (rolls == 0) return tr("No rolls left.");
  return tr_n("{count} roll left.", "{count} rolls left.", rolls);
}

std::string which_round(const Match& match) {
  const Record& record = match.record();
  const State& state = match.state<Yahtzee>();
  if (record.challenge) {
    return tr("Round {round} · beat {score}", state.round, record.challenge->score);
  }
  if (record.practice) return tr("Round {round} · practice", state.round);
  return tr("Round {round} of {rounds}", state.round, state.variant().rounds());
}

std::string narrate(const Match& match, const DiceTray& tray, std::size_t first) {
  const std::span<const std::string> moves = std::span(match.record().moves).subspan(first);
  const State& state = match.state<Yahtzee>();
  std::size_t boxes = 0;
  std::optional<Move> keep;
  for (const std::string& text : moves) {
    const Move move = *Yahtzee::parse(text);
    if (move.kind == Move::Kind::Score) ++boxes;
    if (move.kind == Move::Kind::Keep) keep = move;
  }

  std::vector<std::string> told;
  if (boxes > 0) {
    const std::vector<ScoredTurn> turns = scored_turns(match);
    for (const ScoredTurn& turn : std::span(turns).last(boxes)) {
      told.push_back(turn_sentence(match, turn));
    }
    if (!state.finished()) told.push_back(next_turn_sentence(match));
  } else if (keep && !match.record().is_own(state.seat)) {
    told.push_back(
        tr("{name}: {move}.", match.display_name(state.seat), describe(state.variant(), *keep)));
  }
  if (!state.roll_due) told.push_back(roll_sentence(state, tray.dice()));
  if (tray.entering()) told.push_back(entry_prompt(match, tray));
  return join(told, " ");
}

std::string prompt(const Match& match, const DiceTray& tray) {
  if (tray.entering()) return entry_prompt(match, tray);
  if (!tray.choosing()) return opening_prompt(match.record());
  if (tray.can_take_back(0)) return tr("Pick a box, or tap a die to correct it.");
  if (!tray.can_keep()) return tr("That was the last roll. Pick a box.");
  if (!tray.can_roll()) return tr("All five are kept. Pick a box.");
  return tr("Tap dice to keep them, or pick a box.");
}

// Other keeps meet other dice, so this is no part of the split into luck and decisions.
std::string beside_perfect_play(int score, int perfect) {
  if (score == perfect) return tr("The coach played this game too, and scored the same.");
  return tr("The coach played this game too, and scored {score}.", perfect);
}

}  // namespace chance::app
