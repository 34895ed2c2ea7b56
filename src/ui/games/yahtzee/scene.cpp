// What the Yahtzee screen shows in each state of a turn.
#include "ui/games/yahtzee/scene.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/coach/hints.hpp"
#include "ui/games/yahtzee/coach/wording.hpp"
#include "ui/games/yahtzee/scorecard/match_cards.hpp"
#include "ui/play/open_game.hpp"
#include "ui/widgets/pieces.hpp"

namespace chance::ui {
namespace {

using yahtzee::Move;

AdviceText reproof(const yahtzee::Decision& mistake, const std::string& reason) {
  const bool to_win = mistake.misses_a_gamble();
  return {.headline = tr("Better: {move}", describe(mistake.situation, mistake.advised())),
          .note = to_win ? tr("win chance") : grade_name(mistake.grade()).text(),
          .figure = to_win ? lost_chance(mistake.chance_lost()) : change_text(-mistake.loss),
          .sentence = comment_on(mistake),
          .reason = reason,
          .reproves = true};
}

}  // namespace

std::optional<Move> YahtzeeScene::hinted_move() const {
  return coach.hint().empty() ? std::nullopt : std::optional(coach.hint().front().move);
}

Ranking YahtzeeScene::hinted_moves() const {
  return ranking_of(state().situation(), coach.hint(), state().card().total());
}

Remark YahtzeeScene::remark() const {
  const Match& match = session.match();
  if (tray.choosing() && shown_seat != state().seat) {
    return {.text = tr("This is {name}’s card.", match.display_name(shown_seat)),
            .may_shorten = true};
  }
  if (hinted_move()) {
    AdviceText advice = advice_for(hinted_moves(), coach.hint_reason());
    advice.sentence = app::hint_sentence(state().situation(), coach.hint(), state().card().total());
    return {.advice = std::move(advice)};
  }
  if (!state().roll_due && tumble >= 1) {
    const Frequencies faces = frequencies(state().dice);
    std::string extra = explain_extra_yahtzee(state().rules, state().card().standing(), faces);
    if (!extra.empty()) return {std::move(extra), colour::gold};
    if (most_alike(faces) == dice_count) {
      return {tr("Five alike: {box}!", state().variant().name), colour::gold};
    }
  }
  if (coach.mistake()) return {.advice = reproof(*coach.mistake(), coach.mistake_reason())};
  if (!long_wait.empty()) return {.text = long_wait, .may_shorten = true};
  if (state().rolls_made == 0 && !tray.last_entered() && !turns.empty()) {
    return {turn_sentence(match, turns.back()), colour::text, true};
  }
  if (session.awaits_person()) return {app::prompt(match, tray)};
  if (friend_button) return {tr("The dice are on another device.")};
  if (!bot_choice) return {tr("Rolling…")};
  const std::string move = describe(state().situation(), *bot_choice);
  return {match.is(GameKind::Friends) ? tr("Their choice: {move}.", move)
                                      : tr("The bot chooses: {move}.", move)};
}

DiceRow YahtzeeScene::dice() const {
  const auto places_for = [this](const std::optional<Move>& move, yahtzee::DiceMask otherwise) {
    return move && move->kind == Move::Kind::Keep ? tray.places_for(*move) : otherwise;
  };
  DiceRow row(DiceRow::Use::Keeping, tray.dice(), places_for(bot_choice, tray.kept()));
  row.cheer = cheer;
  const yahtzee::DiceMask suggested = places_for(hinted_move(), {});
  for (std::size_t place = 0; place < row.dice.size(); ++place) {
    DiceRow::Die& die = row.dice[place];
    const std::size_t rolled_by = tray.rolled_by(place);
    if (rolled_by + 1 == session.record().moves.size()) die.look.tumble = tumble;
    if (!die.kept) die.look.variant = static_cast<int>(rolled_by * dice_count + place) + 1;
    die.enabled = tray.can_keep() || tray.can_take_back(place);
    die.suggested = suggested[place];
    die.left_lying = state().rolls_made == 0 && !tray.entering();
  }
  return row;
}

Scorecards YahtzeeScene::sheet() const {
  const bool in_play = shown_seat == state().seat;
  using Use = Scorecards::Use;
  // With dice to be placed, a tap on a filled box is a slip and not a correction.
  const Use idle = session.match().kind().correctable ? Use::Correcting : Use::Waiting;
  const Use use = in_play && tray.choosing() ? Use::Scoring : idle;
  Scorecards sheet = sheet_of(session.match(), state(), shown_seat, use);
  sheet.previews = result_opacity(tumble);
  const auto move = bot_choice ? bot_choice : hinted_move();
  if (in_play && move && move->kind == Move::Kind::Score) sheet.mark(move->box);
  if (state().rolls_made == 0 && !turns.empty() && turns.back().seat == shown_seat) {
    sheet.mark(turns.back().box);
  }
  return sheet;
}

Button YahtzeeScene::main_button() const {
  if (friend_button) {
    Button button = *friend_button;
    button.id = "roll";
    return button;
  }
  if (!session.awaits_person())
    return skip_button(session.match()).disabled_if(awaited.has_value());
  Button roll{.id = "roll",
              .text = tr_in("verb", "Roll"),
              .emphasis = Emphasis::Primary,
              .disabled = !tray.can_roll()};
  if (state().rolls_left() == 0) {
    roll.text = tr("Pick a box");
    roll.name = tr("Roll: none left. Pick a box");
  } else if (state().rolls_made > 0) {
    roll.text = tr_n("Roll · {count} left", "Roll · {count} left", state().rolls_left());
  }
  return roll;
}

// Where only the best move is shown, a second press lists them all.
Button YahtzeeScene::hint_button(bool worded) const {
  return ui::hint_button(worded, hinted_move() && !hint_is_beside)
      .disabled_if(!tray.choosing() || !session.match().kind().allows_help);
}

}  // namespace chance::ui
