// Choosing a turn, and entering it again.
#include "ui/games/yahtzee/correction/correction_view.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/games/yahtzee/notes.hpp"
#include "ui/games/yahtzee/scorecard/box_keys.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"
#include "ui/play/dice_row.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void CorrectionView::draw_list(Ui& ui, const app::GameSession& session,
                               std::span<const app::ScoredTurn> turns) {
  if (!listing_) return;
  const Match& match = session.match();
  const float height = size::touch * static_cast<float>(turns.size());
  Dialog dialog(ui, {"turn-list", tr("Correct a turn"), height}, listing_);
  for (std::size_t index = turns.size(); index-- > 0;) {
    const app::ScoredTurn& turn = turns[index];
    const std::size_t round = index / match.record().players.size() + 1;
    Rect row = dialog.content().cut_top(size::touch);
    const Interaction touch =
        ui.add({.role = Role::Button,
                .id = concat("turn-", index),
                .name = tr("Round {round}: {turn}", round, turn_sentence(match, turn)),
                .rect = row});
    draw_control_face(ui.canvas(), row.inset(0, 2), touched(colour::control, touch));
    row = row.inset(space::small, 0);
    draw_label(ui, row.cut_left(20, space::tiny), concat(round), {font::small, colour::text_muted});
    draw_scored_turn(ui, row, match, turn);
    if (touch.activated) open(ui, session, turn.seat, turn.box);
  }
}

void CorrectionView::open(Ui& ui, const app::GameSession& session, int seat, yahtzee::Box box) {
  *this = {};
  turn_.emplace(session.match(), seat, box);
  step_ = last_step();
  ui.announce(concat(tr("Correcting round {round} of {name}.", turn_->state().round,
                        session.match().display_name(seat)),
                     ' ', instruction()));
  ui.focus("die-1");
  ui.motion().redraw();
}

void CorrectionView::draw(OpenGame& game, Rect area) {
  Ui& ui = game.ui();
  const YahtzeeLayout layout = playing_layout(ui, area);
  const auto effect = ui.effect("correcting");
  const bool cancelled = draw_top(ui, layout.players);
  draw_turn(ui, layout, game.match());

  const yahtzee::State state = turn_->state();
  Scorecards sheet = sheet_of(game.match(), state, state.seat, Scorecards::Use::Scoring);
  sheet.mark(turn_->box());
  const auto cell = draw_scorecards(ui, layout.sheet, sheet);
  if (turn_->dice_missing() == 0) read_arrow_keys(ui, state.situation());
  if (layout.has_aside()) {
    paragraph(ui, aside_panel(ui, layout.aside, tr("Later turns stay")).content,
              tr("The card is shown as it stood in this round. Nothing changes until you pick a "
                 "box, and then the totals are worked out again."),
              {font::small, colour::text_muted});
  }
  draw_refusal(ui);

  if (cancelled) {
    close();
    ui.focus("more");
  } else if (cell) {
    game.change([this, &ui, box = cell->box](app::App& app, app::GameSession& session) {
      save(ui, app, session, box);
    });
  }
}

void CorrectionView::save(Ui& ui, app::App& app, app::GameSession& session, yahtzee::Box box) {
  refusal_ = turn_->apply(session, box).error().message;
  if (!refusal_.empty()) return;
  const yahtzee::State state = turn_->state();
  const std::size_t index = (state.round - 1) * state.cards.size() + state.seat;
  const Match& match = session.match();
  app.notices().tell(
      tr("Corrected: {turn}", turn_sentence(match, app::scored_turns(match)[index])));
  ui.sound(app::Sound::Score);
  ui.focus("more");
}

// Returns whether the correction has just been given up.
bool CorrectionView::draw_top(Ui& ui, Rect row) {
  const auto group = row_group(ui, row);
  const Button cancel{"cancel-correction", tr("Cancel")};
  const Rect corner = row.cut_right(button_width(ui, cancel), space::small);
  draw_panel(ui.canvas(), row);
  if (last_step() == 0) {
    label(ui, row, tr("Correct a turn"), {.font = font::body.bold(), .align = Align::Centre});
  } else {
    // A gap is filled where it was made.
    const bool held = turn_->dice_missing() > 0;
    step_ =
        stepper(
            ui, row,
            {.id = "step",
             .text = at_keep()
                         ? tr_in("the first or second keep of a turn", "Keep {number}", roll() + 1)
                         : tr("Roll {number} of {rolls}", roll() + 1, turn_->rolls().size()),
             .less = tr("Earlier in the turn"),
             .more = tr("Later in the turn"),
             .value = step_,
             .least = held ? step_ : 0,
             .most = held ? step_ : last_step(),
             .pages = true})
            .value_or(step_);
  }
  return button(ui, corner, cancel) || ui.key("Escape");
}

void CorrectionView::draw_turn(Ui& ui, const YahtzeeLayout& layout, const Match& match) {
  draw_panel(ui.canvas(), layout.panel);
  const auto region = ui.open({.role = Role::Region,
                               .id = "turn",
                               .name = tr("Correction"),
                               .rect = layout.turn,
                               .look = "panel"});
  const yahtzee::State state = turn_->state();
  Rect words = layout.status;
  label(ui, words.cut_top(layout.large ? 36 : 21),
        tr("Round {round}: {name}", state.round, match.display_name(state.seat)),
        {layout.large ? font::title : font::body.bold(), colour::gold, Align::Left, Role::Heading,
         true});
  remark(ui, words, {instruction()}, layout.large);

  const app::TurnCorrection::Roll shown = turn_->rolls()[roll()];
  if (at_keep()) {
    const auto pressed = dice_row(ui, layout.dice, {DiceRow::Use::Keeping, shown.dice, shown.kept});
    for (std::size_t place = 0; place < shown.dice.size(); ++place) {
      if (pressed != place && !ui.key(concat(place + 1))) continue;
      if (!turn_->toggle_kept(roll(), place)) refusal_ = tr("At least one die was rolled again.");
    }
    return;
  }
  if (const auto place =
          dice_row(ui, layout.dice.inset(0, space::tiny), {DiceRow::Use::Entering, shown.dice})) {
    turn_->take_back(roll(), *place);
    ui.focus("enter-1");
  }
  if (const auto face = keypad(ui, layout.actions)) {
    turn_->enter(roll(), *face);
    ui.announce(concat(*face));
  }
}

std::string CorrectionView::instruction() const {
  const int missing = turn_->dice_missing();
  if (missing > 0) return tr_n("Enter {count} die.", "Enter {count} dice.", missing);
  if (at_keep()) return tr("Mark the kept dice. Pick a box to save.");
  return tr("Tap a wrong die. Pick a box to save.");
}

void CorrectionView::draw_refusal(Ui& ui) {
  if (refusal_.empty()) return;
  bool open = true;
  const float height = paragraph_height(ui, dialog_width(ui), refusal_);
  Dialog dialog(ui, {"refusal", tr("Nothing was changed"), height, size::touch}, open);
  paragraph(ui, dialog.content(), refusal_, {.may_shorten = true});
  const Button back = primary_button("refusal-ok", tr("OK"));
  if (button(ui, dialog.footer(), back) || !open) refusal_.clear();
}

}  // namespace chance::ui
