// The pictures of a game of five dice, for a replay and for Odds.
#include <algorithm>

#include "app/play/game_facts.hpp"
#include "base/message.hpp"
#include "games/yahtzee/coach/bots.hpp"
#include "ui/games/yahtzee/coach/waiting.hpp"
#include "ui/games/yahtzee/players.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/play/dice_row.hpp"

namespace chance::ui {
namespace {

// The card of whoever has just moved, unless another was asked for. The end is a person's.
int replayed_seat(const Moment& moment) {
  if (moment.chosen_seat) return *moment.chosen_seat;
  if (moment.moves < moment.match.record().moves.size()) return moment.seat();
  return app::first_person(moment.match.record()).value_or(moment.seat());
}

std::optional<yahtzee::Box> box_just_filled(const Moment& moment, int seat) {
  if (moment.moves == 0 || moment.seat() != seat) return std::nullopt;
  const auto move = yahtzee::Yahtzee::parse(moment.match.record().moves[moment.moves - 1]);
  return move->kind == yahtzee::Move::Kind::Score ? std::optional(move->box) : std::nullopt;
}

}  // namespace

// The players, the dice and one card.
void draw_yahtzee_replay(Ui& ui, Rect area, const Moment& moment) {
  const bool at_end = moment.moves == moment.match.turns().size();
  if (const auto both = at_end ? challenge_grid(moment.match) : std::nullopt) {
    draw_scorecards(ui, area, *both);
    return;
  }
  const yahtzee::State& state = moment.position.state<yahtzee::Yahtzee>();
  const int seat = replayed_seat(moment);
  const Rect players = area.cut_top(ui.is_roomy() ? size::touch : 36, space::tiny);
  if (const auto pressed = player_tabs(ui, players, moment.match, moment.position, seat)) {
    moment.chosen_seat = pressed;
  }

  const bool beside = area.width > 500 && area.height < 280;
  const Rect tray = beside ? area.cut_left(area.width * 0.36F, space::small)
                           : area.cut_top(std::clamp(area.height * 0.2F, 44.0F, 96.0F));
  dice_row(
      ui, tray,
      {DiceRow::Use::Reading, state.dice, state.rolls_made > 0 ? state.kept : yahtzee::DiceMask{}});

  Scorecards sheet = sheet_of(moment.match, state, seat, Scorecards::Use::Reading);
  if (const auto box = box_just_filled(moment, seat)) sheet.mark(*box);
  draw_scorecards(ui, area, sheet);
}

// One game of perfect play: its finished card.
std::string draw_yahtzee_trial(Ui& ui, Rect area, const Trial& trial) {
  const yahtzee::RuleSet rules = *yahtzee::parse_rule_set(trial.plan.variant);
  const yahtzee::Strategy* const strategy = await_strategy(ui, area, trial.resources, rules);
  if (strategy == nullptr) return {};

  yahtzee::State state = yahtzee::new_game(rules);
  state.cards = {play_perfectly(*strategy, trial.luck)};
  draw_scorecards(ui, area, {.cards = {app::CardModel(state, 0)}});
  return tr("In this game, perfect play scored {points}.", state.card().total());
}

}  // namespace chance::ui
