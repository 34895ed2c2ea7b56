// Asking and answering.
#include "ui/games/yahtzee/training/puzzle_view.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "base/date.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "ui/games/yahtzee/coach/wording.hpp"
#include "ui/games/yahtzee/notes.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/play/dice_row.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

using yahtzee::Move;
using Try = app::Trainer::Try;

void PuzzleView::reset() {
  kept_.assign(dice_count, false);
  answer_.reset();
  reason_open_ = false;
}

void PuzzleView::draw(Rect area, const app::Puzzle& puzzle, const yahtzee::Strategy& strategy) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const yahtzee::Situation& situation = decision.situation;
  const float gap = ui_.is_roomy() ? ui_.gap() : 6;
  if (area.is_wide() && ui_.is_roomy()) area = area.centred(area.width, 680);
  const float stacked = ui_.is_roomy() ? 380 : std::max(222.0F, area.height * 0.42F);
  Rect turn = area.is_wide() && ui_.shape() != Shape::Narrow
                  ? area.cut_left(area.width * 0.45F, gap)
                  : area.cut_bottom(stacked, gap);
  const Rect buttons = turn.cut_bottom(ui_.is_roomy() ? size::main_action : size::touch, gap);
  draw_turn(turn, puzzle, strategy);

  Scorecards sheet{{app::CardModel(situation)},
                   answer_ ? Scorecards::Use::Waiting : Scorecards::Use::Scoring};
  if (answer_ && answer_->moves.front().move.kind == Move::Kind::Score) {
    sheet.mark(answer_->moves.front().move.box);
  }
  if (const auto cell = draw_scorecards(ui_, area, sheet)) {
    answer(puzzle, strategy, Move::score(cell->box));
  }
  draw_buttons(buttons, puzzle, strategy);
  if (answer_ && reason_open_) advice_dialog(ui_, advice(puzzle, strategy), {}, reason_open_);
}

// Each keeps its place and its purpose, so a second tap on an answer does not pass it by.
void PuzzleView::draw_buttons(Rect row, const app::Puzzle& puzzle,
                              const yahtzee::Strategy& strategy) {
  const yahtzee::Situation& situation = puzzle.mistake.decision.situation;
  const auto group = row_group(ui_, row);
  const bool narrow = row.width < 340;
  const Button skip{"skip-puzzle", tr_in("a puzzle", "Skip")};
  const float skip_width = ui_.canvas().text_width(skip.text, font::small.bold()) + space::medium;
  const Rect onwards = row.cut_right(std::max(row.width * 0.2F, skip_width), space::tiny);
  const Rect reveal = row.cut_right(row.width * (narrow ? 0.38F : 0.48F), space::tiny);
  const bool answered = answer_.has_value();
  const Move keep = keep_of(situation.dice, kept_);
  const bool can_keep = situation.rolls_left > 0 && keep.count < dice_count;
  const bool rolled = button(ui_, row,
                             {.id = "puzzle-roll",
                              .text = can_keep ? describe(situation, keep) : tr("Pick a box"),
                              .emphasis = answered ? Emphasis::Normal : Emphasis::Primary,
                              .disabled = answered || !can_keep});
  const bool revealed = button(ui_, reveal,
                               {.id = "puzzle-reveal",
                                .text = narrow ? tr_in("noun", "Answer") : tr("Show answer"),
                                .name = tr("Show answer"),
                                .disabled = answered});
  const Button next{.id = "next-puzzle", .text = tr("Next"), .emphasis = Emphasis::Primary};
  if (button(ui_, onwards, answered ? next : skip)) {
    reset();
    ui_.act([this, answered](app::App& app) {
      if (!answered) trainer_.note(app.settings(), Try::Skipped);
      trainer_.move_on();
    });
  } else if (revealed) {
    answer(puzzle, strategy, std::nullopt);
  } else if (!answered && can_keep && (rolled || ui_.key("r"))) {
    answer(puzzle, strategy, keep);
  }
}

std::string PuzzleView::question(const app::Puzzle& puzzle) const {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const yahtzee::Situation& at = decision.situation;
  const auto date = parse_date(clock_.local_date(puzzle.mistake.ended));
  const std::string source = puzzle.misses > 0 ? tr("You missed this one last time.")
                             : puzzle.is_own() && date
                                 ? tr("From your game of {date}.", short_date(*date))
                                 : tr("A practice position.");
  // Kniffel's puzzles are among Yahtzee's.
  const yahtzee::Variant& variant = variant_of(at.rules);
  const bool renamed = variant.name != variant_of(yahtzee::usual_rules(variant.game)).name;
  const bool to_win = decision.misses_a_gamble();
  return sentences(
      {source, renamed ? tr("{game} rules.", variant.name) : "",
       to_win ? lead_sentence(*decision.contest) : "",
       explain_extra_yahtzee(at.rules, at.standing, frequencies(at.dice)),
       app::rolls_left_sentence(at.rolls_left),
       to_win ? tr("Which move wins most often?") : tr("Which move is best for points?")});
}

std::string PuzzleView::verdict(const app::Puzzle& puzzle) const {
  if (!answer_->tried) return tr("The answer");
  const yahtzee::RankedMove& tried = find_ranked(answer_->moves, *answer_->tried);
  if (&tried == answer_->moves.data()) return tr("Right!");
  if (answer_->right) return tr("Right, near enough!");
  if (puzzle.mistake.decision.misses_a_gamble()) return tr("That wins less often.");
  return tr("That loses {points} points.", lost_points(tried.loss));
}

Ranking PuzzleView::ranking(const app::Puzzle& puzzle) const {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  Ranking ranking = ranking_of(decision.situation, answer_->moves, decision.banked);
  ranking.moves[place_of(answer_->moves, decision.played)].played = puzzle.is_own();
  if (answer_->tried) ranking.moves[place_of(answer_->moves, *answer_->tried)].tried = true;
  return ranking;
}

// A right answer is set against the move that tempts, and a wrong one against itself.
AdviceText PuzzleView::advice(const app::Puzzle& puzzle, const yahtzee::Strategy& strategy) const {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const Move& other = answer_->tried && !answer_->right ? *answer_->tried : decision.played;
  return advice_for(ranking(puzzle), answer_->reason.of([&] {
    return explain(strategy, decision.situation, answer_->moves, other);
  }));
}

void PuzzleView::draw_turn(Rect area, const app::Puzzle& puzzle,
                           const yahtzee::Strategy& strategy) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const bool large = ui_.is_roomy();
  draw_panel(ui_.canvas(), area);
  const auto region =
      ui_.open({.role = Role::Region, .name = tr("Puzzle"), .rect = area, .look = "panel"});
  Rect room =
      large ? area.inset(space::huge, space::large) : area.inset(space::small + 2, space::tiny);

  Rect top = room.cut_top(large ? 32 : 24);
  std::string count = trainer_.due() > 0
                          ? tr_n("{count} mistake to go", "{count} mistakes to go", trainer_.due())
                          : tr_in("noun", "Practice");
  if (answer_ && !answer_->right) count = tr("Back tomorrow");
  const float count_width =
      std::min(ui_.canvas().text_width(count, font::small), top.width * 0.55F);
  label(ui_, top.cut_left(top.width - count_width - space::tiny, space::tiny),
        answer_ ? verdict(puzzle) : moment_of(decision),
        {large ? font::heading : font::body.bold(),
         answer_ && answer_->right ? colour::mint : colour::text, Align::Left, Role::Heading});
  label(ui_, top, count, {font::small, colour::text_muted});

  const Rect dice = room.cut_bottom(
      large ? 104 : std::min(room.height - least_advice_height - space::tiny, 76.0F), space::tiny);
  if (answer_) {
    draw_answer(room, puzzle, strategy);
  } else {
    remark(ui_, room, {question(puzzle)}, large);
  }
  const bool keepable = !answer_ && decision.situation.rolls_left > 0;
  puzzle_dice(ui_, dice, decision.situation.dice, kept_, keepable);
}

// With the best moves under it, where there is room for them.
void PuzzleView::draw_answer(Rect area, const app::Puzzle& puzzle,
                             const yahtzee::Strategy& strategy) {
  constexpr float row = 30;
  const AdviceText text = advice(puzzle, strategy);
  if (area.height < advice_height(ui_, area.width, text) + 2 * row) {
    if (fitted_advice(ui_, area, text)) reason_open_ = true;
    return;
  }
  flow_advice(ui_, area, text);
  Ranking best = ranking(puzzle);
  best.moves.resize(std::min(best.moves.size(), static_cast<std::size_t>(area.height / row)));
  ranked_moves(ui_, area.cut_top(row * static_cast<float>(best.moves.size())), best, Rows::ToRead);
}

void PuzzleView::answer(const app::Puzzle& puzzle, const yahtzee::Strategy& strategy,
                        const std::optional<Move>& tried) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const yahtzee::Situation& at = decision.situation;
  // A move that cost points is set for points, which needs no sight of the rival's card.
  answer_ = {tried, decision.misses_a_gamble() ? decision.win->ranking : advise(strategy, at)};
  answer_->right = tried && !judge(answer_->moves, at, *tried).is_mistake();
  const AdviceText text = advice(puzzle, strategy);
  ui_.announce(sentences({tried ? verdict(puzzle) : "", text.sentence, text.reason}));
  ui_.focus("next-puzzle");
  ui_.motion().redraw();
  if (!tried) kept_ = kept_by(at.dice, answer_->moves.front().move);
  ui_.act([this, outcome = answer_->right ? Try::Solved : Try::Missed](app::App& app) {
    trainer_.note(app.settings(), outcome);
  });
}

}  // namespace chance::ui
