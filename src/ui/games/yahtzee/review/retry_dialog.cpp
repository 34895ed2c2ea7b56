// The question and the answer of a retry.
#include "ui/games/yahtzee/review/retry_dialog.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "ui/games/yahtzee/coach/ranking.hpp"
#include "ui/games/yahtzee/dice_row.hpp"
#include "ui/games/yahtzee/review/decision_list.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Move;
using yahtzee::RankedMove;

constexpr float dice_height = 64;
constexpr float stacked_buttons = 76;

// The best few, the best for points, and those of the others that have a note.
std::vector<RankedMove> worth_showing(std::span<const RankedMove> ranking,
                                      std::span<const Ranking::Note> notes, int leading) {
  const RankedMove* const for_points = dissent_for_points(ranking);
  if (for_points != nullptr) --leading;
  std::vector<RankedMove> shown;
  for (const RankedMove& ranked : ranking) {
    const bool noted = std::ranges::count(notes, ranked.move, &Ranking::Note::move) > 0;
    if (noted || &ranked == for_points || std::ssize(shown) < leading) shown.push_back(ranked);
  }
  return shown;
}

// The answer where the best move for winning is not the best for points.
std::string verdict_for_winning(const yahtzee::Decision& decision,
                                const std::optional<Move>& tried) {
  const yahtzee::WinVerdict& win = *decision.win;
  const RankedMove& chosen = find_ranked(win.ranking, tried.value_or(decision.played));
  const std::string for_points =
      concat(" Best for points: ", describe(decision.situation, decision.best), ".");
  if (chosen.win->chance == win.with_best().chance) {
    return concat(tried ? "Right! " : "", describe(chosen),
                  " is the best move to win: ", chosen.win->text(), ".", for_points);
  }
  return concat("Best to win: ", describe(win.ranking.front()), ", ", win.with_best().text(),
                " against ", chosen.win->text(), tried ? " for this try." : " as played.",
                for_points);
}

// On a phone's side the dice and the words stand beside the rest instead of above it.
bool side_by_side(const Ui& ui) { return ui.shape() == Shape::Short; }

float intro_width(const Ui& ui) { return dialog_width(ui) * (side_by_side(ui) ? 0.38F : 1); }

float intro_height(Ui& ui, std::string_view text) {
  return dice_height + space::small + paragraph_height(ui, intro_width(ui), text, font::small);
}

float content_height(Ui& ui, std::string_view text, float rest) {
  const float intro = intro_height(ui, text);
  return side_by_side(ui) ? std::max(intro, rest) : intro + space::medium + rest;
}

Rect cut_intro(Ui& ui, Rect& room, std::string_view text) {
  return side_by_side(ui) ? room.cut_left(intro_width(ui), space::medium)
                          : room.cut_top(intro_height(ui, text), space::medium);
}

}  // namespace

void RetryDialog::open(const yahtzee::Decision& decision, bool answered) {
  *this = {};
  open_ = true;
  decision_ = decision;
  answered_ = answered;
}

bool RetryDialog::draw(Ui& ui, const yahtzee::Strategy& strategy, bool has_next) {
  if (answered_) return draw_answer(ui, strategy, has_next);
  draw_question(ui);
  return false;
}

void RetryDialog::draw_question(Ui& ui) {
  const yahtzee::Situation& situation = decision_.situation;
  const bool can_roll = situation.rolls_left > 0;
  const std::string extra =
      explain_extra_yahtzee(situation.rules, situation.standing, frequencies(situation.dice));
  const std::string text =
      concat(decision_.win ? lead_sentence(*decision_.contest) + ' ' : "",
             counted(situation.rolls_left, "roll"), " left. ",
             can_roll ? "Press dice to keep them and roll, or choose a box." : "Choose a box.",
             extra.empty() ? "" : "\n", extra);
  // Beside the card, the buttons go under the words, so that it has the dialog's whole height.
  const bool beside = side_by_side(ui);
  const float height = beside ? std::max(224.0F, intro_height(ui, text) + stacked_buttons)
                              : content_height(ui, text, ui.is_roomy() ? 296 : 260);
  const std::string title = moment_of(decision_);
  Dialog dialog(ui, {"retry", title, height, beside ? 0 : size::touch}, open_);
  Rect room = dialog.content();
  Rect intro = cut_intro(ui, room, text);
  const Rect stack = intro.cut_bottom(beside ? stacked_buttons : 0);
  puzzle_dice(ui, intro.cut_top(dice_height, space::small), situation.dice, kept_, can_roll);
  paragraph(ui, intro, text, {font::small, colour::text_muted});

  const auto cell =
      draw_scorecards(ui, room, {{app::CardModel(situation)}, Scorecards::Use::Scoring});
  if (cell) answer(ui, Move::score(cell->box));

  const Rect footer = beside ? stack : dialog.footer();
  const auto buttons = row_group(ui, footer);
  const auto place = [&](int index) {
    return beside ? footer.row(index, 2, space::tiny)
                  : footer.column(index, can_roll ? 2 : 1, space::small);
  };
  if (button(ui, place(0), {"retry-reveal", "Show answer"})) {
    answer(ui, std::nullopt);
  }
  const Move keep = Move::keep(situation.dice, kept_);
  if (can_roll && button(ui, place(1),
                         {.id = "retry-roll",
                          .text = keep.count == dice_count ? "All kept" : describe(keep),
                          .emphasis = Emphasis::Primary,
                          .disabled = keep.count == dice_count})) {
    answer(ui, keep);
  }
}

bool RetryDialog::draw_answer(Ui& ui, const yahtzee::Strategy& strategy, bool has_next) {
  std::vector<Ranking::Note> notes = {{decision_.played, "played"}};
  if (tried_ && tried_ != decision_.played) notes.push_back({*tried_, "tried"});
  const std::vector<RankedMove> ranking =
      decision_.win ? decision_.win->ranking : advise(strategy, decision_.situation);
  const std::vector<RankedMove> moves = worth_showing(ranking, notes, side_by_side(ui) ? 3 : 4);
  if (!reason_) {
    const bool tried_another = tried_ && tried_ != ranking.front().move;
    reason_ =
        explain(strategy, decision_.situation, ranking, tried_another ? tried_ : decision_.played);
  }
  const std::string text = verdict(ranking);
  const std::string why =
      reason_->empty() ? "" : concat("Why ", describe(ranking.front()), "? ", *reason_);
  if (std::exchange(verdict_due_, false)) ui.announce(concat(text, why.empty() ? "" : " ", why));
  kept_ = *kept_positions(decision_.situation.dice, decision_.advised());

  const float caption = font::small.line_height();
  const float list_height = (side_by_side(ui) ? 28.0F : 32.0F) * static_cast<float>(moves.size());
  const std::string title = moment_of(decision_);
  const float why_height = paragraph_height(ui, dialog_width(ui), why, font::small) + space::small;
  const float height = why_height + content_height(ui, text, caption + list_height);
  Dialog dialog(ui, {"retry", title, height, size::touch}, open_);
  Rect room = dialog.content();
  const auto say_why = [&] { flow_paragraph(ui, room, why, {font::small, colour::mint}); };
  if (side_by_side(ui)) say_why();
  Rect intro = cut_intro(ui, room, text);
  dice_row(ui, intro.cut_top(dice_height, space::small),
           {DiceRow::Use::Reading, decision_.situation.dice, kept_});
  paragraph(ui, intro, text, {font::small});
  if (!side_by_side(ui)) say_why();
  label(ui, room.cut_top(caption), ranking_caption(moves),
        {font::small, colour::text_muted, Align::Right});
  ranked_moves(ui, room.cut_top(list_height), {moves, decision_.banked, notes});

  const Rect footer = dialog.footer();
  const auto buttons = row_group(ui, footer);
  if (button(ui, footer.column(0, 2, space::small), {"retry-again", "Try again"})) {
    open(yahtzee::Decision(decision_), false);
  }
  const bool onwards = button(ui, footer.column(1, 2, space::small),
                              primary_button("retry-next", has_next ? "Next" : "Done"));
  if (onwards && !has_next) close();
  return onwards && has_next;
}

void RetryDialog::answer(Ui& ui, std::optional<Move> tried) {
  tried_ = tried;
  answered_ = true;
  verdict_due_ = true;
  ui.focus("retry-next");
}

std::string RetryDialog::verdict(std::span<const RankedMove> ranking) const {
  const yahtzee::Situation& at = decision_.situation;
  const yahtzee::Decision chosen = judge(ranking, at, tried_.value_or(decision_.played));
  if (chosen.is_sacrifice() || chosen.misses_a_gamble() || dissent_for_points(ranking) != nullptr) {
    return verdict_for_winning(decision_, tried_);
  }
  const std::string best = concat("Best: ", describe(at, decision_.best), ".");
  const auto cost = [](double loss) { return concat("loses ", lost_points(loss), " points"); };
  if (!tried_) {
    if (decision_.loss == 0) return concat(describe(at, decision_.played), ": no move was better.");
    return concat(best, " The move played ", cost(decision_.loss), ".");
  }
  const double loss = chosen.loss;
  if (loss == 0) return concat("Right! ", describe(at, *tried_), " is the best move.");
  if (tried_ == decision_.played)
    return concat("The same as in the game: it ", cost(loss), ". ", best);
  return concat(loss < decision_.loss ? "Better" : "No better", " than in the game: it ",
                cost(loss), ". ", best);
}

}  // namespace chance::ui
