// Asking and answering.
#include "ui/games/yahtzee/training/puzzle_view.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "base/date.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/reason.hpp"
#include "ui/games/yahtzee/coach/ranking.hpp"
#include "ui/games/yahtzee/dice_row.hpp"
#include "ui/games/yahtzee/notes.hpp"
#include "ui/games/yahtzee/review/decision_list.hpp"
#include "ui/games/yahtzee/scorecard/painter.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

using yahtzee::Move;
using Try = app::Trainer::Try;

void PuzzleView::reset() {
  kept_ = {};
  answer_.reset();
}

void PuzzleView::draw(Rect area, const app::Puzzle& puzzle, const yahtzee::Strategy& strategy) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const yahtzee::Situation& situation = decision.situation;
  const float gap = ui_.is_roomy() ? ui_.gap() : 6;
  if (area.is_wide() && ui_.is_roomy()) area = area.centred(area.width, 680);
  const float stacked = ui_.is_roomy() ? 380 : std::max(210.0F, area.height * 0.42F);
  Rect turn = area.is_wide() && ui_.shape() != Shape::Narrow
                  ? area.cut_left(area.width * 0.45F, gap)
                  : area.cut_bottom(stacked, gap);
  const Rect buttons = turn.cut_bottom(ui_.is_roomy() ? size::main_action : size::touch, gap);
  draw_turn(turn, puzzle);

  Scorecards sheet{{app::CardModel(situation)},
                   answer_ ? Scorecards::Use::Waiting : Scorecards::Use::Scoring};
  if (answer_ && answer_->moves.front().move.kind == Move::Kind::Score) {
    sheet.mark(answer_->moves.front().move.box);
  }
  if (const auto cell = draw_scorecards(ui_, area, sheet)) {
    answer(puzzle, strategy, Move::score(cell->box));
  }
  draw_buttons(buttons, puzzle, strategy);
}

// Each keeps its place and its purpose, so a second tap on an answer does not pass it by.
void PuzzleView::draw_buttons(Rect row, const app::Puzzle& puzzle,
                              const yahtzee::Strategy& strategy) {
  const yahtzee::Situation& situation = puzzle.mistake.decision.situation;
  const auto group = row_group(ui_, row);
  const bool narrow = row.width < 340;
  const Rect onwards = row.cut_right(row.width * 0.2F, space::tiny);
  const Rect reveal = row.cut_right(row.width * (narrow ? 0.38F : 0.48F), space::tiny);
  const bool answered = answer_.has_value();
  const Move keep = Move::keep(situation.dice, kept_);
  const bool can_keep = situation.rolls_left > 0 && keep.count < dice_count;
  const bool rolled = button(ui_, row,
                             {.id = "puzzle-roll",
                              .text = can_keep ? describe(keep) : "Pick a box",
                              .emphasis = answered ? Emphasis::Normal : Emphasis::Primary,
                              .disabled = answered || !can_keep});
  const bool revealed = button(ui_, reveal,
                               {.id = "puzzle-reveal",
                                .text = narrow ? "Answer" : "Show answer",
                                .name = "Show answer",
                                .disabled = answered});
  const Button next{.id = "next-puzzle", .text = "Next", .emphasis = Emphasis::Primary};
  if (button(ui_, onwards, answered ? next : Button{"skip-puzzle", "Skip"})) {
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
  const std::string source = puzzle.misses > 0 ? "You missed this one last time."
                             : puzzle.is_own() && date
                                 ? concat("From your game of ", short_date(*date), '.')
                                 : "A practice position.";
  // Kniffel's puzzles are among Yahtzee's.
  const yahtzee::Variant& variant = variant_of(at.rules);
  const bool renamed = variant.name != variant_of(yahtzee::usual_rules(variant.game)).name;
  const std::string extra = explain_extra_yahtzee(at.rules, at.standing, frequencies(at.dice));
  const bool to_win = decision.misses_a_gamble();
  const std::string task =
      at.rolls_left == 0
          ? concat("No rolls left: which box is best ", to_win ? "to win?" : "for points?")
          : concat(counted(at.rolls_left, "roll"), " left: keep dice or pick a box, ",
                   to_win ? "to win." : "for the most points.");
  std::vector<std::string> parts = {source, renamed ? concat(variant.name, " rules.") : "",
                                    to_win ? lead_sentence(*decision.contest) : "", extra, task};
  std::erase(parts, "");
  return join(parts, " ");
}

void PuzzleView::draw_turn(Rect area, const app::Puzzle& puzzle) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const bool large = ui_.is_roomy();
  draw_panel(ui_.canvas(), area);
  const auto region =
      ui_.open({.role = Role::Region, .name = "Puzzle", .rect = area, .look = "panel"});
  Rect room =
      large ? area.inset(space::huge, space::large) : area.inset(space::small + 2, space::tiny);

  Rect top = room.cut_top(large ? 32 : 22);
  std::string count =
      trainer_.due() > 0 ? counted(trainer_.due(), "mistake") + " to go" : "Practice";
  if (answer_ && !answer_->right) count = "Back tomorrow";
  label(ui_, top.cut_left(top.width - ui_.canvas().text_width(count, font::small)),
        moment_of(decision),
        {.font = large ? font::heading : font::body.bold(), .role = Role::Heading});
  label(ui_, top, count, {font::small, colour::text_muted});

  // On a phone the dice give way to a long answer.
  const float said = answer_ ? paragraph_height(ui_, room.width, answer_->text, font::caption) : 0;
  const Rect dice =
      room.cut_bottom(large ? 104 : std::min(room.height - std::max(said, 66.0F), 76.0F));
  const Rect words = room.cut_top(std::min(room.height, large ? 92.0F : 100.0F));
  if (answer_) {
    remark(ui_, words, {answer_->text, answer_->right ? colour::mint : colour::text}, large);
    draw_moves(room, puzzle);
  } else {
    remark(ui_, words, {question(puzzle)}, large);
  }

  const bool keepable = !answer_ && decision.situation.rolls_left > 0;
  puzzle_dice(ui_, dice, decision.situation.dice, kept_, keepable);
}

// Where there is room for them.
void PuzzleView::draw_moves(Rect area, const app::Puzzle& puzzle) {
  constexpr float row = 30;
  if (!answer_) return;
  const auto count =
      std::min(answer_->moves.size(), static_cast<std::size_t>(std::max(0.0F, area.height) / row));
  if (count < 2) return;
  std::vector<Ranking::Note> notes;
  if (puzzle.is_own()) notes.push_back({puzzle.mistake.decision.played, "played"});
  if (answer_->tried) notes.push_back({*answer_->tried, "tried"});
  ranked_moves(ui_, area.cut_top(row * static_cast<float>(count)),
               {std::span(answer_->moves).first(count), puzzle.mistake.decision.banked, notes});
}

void PuzzleView::answer(const app::Puzzle& puzzle, const yahtzee::Strategy& strategy,
                        const std::optional<Move>& tried) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const yahtzee::Situation& at = decision.situation;
  // A move that cost points is set for points, which needs no sight of the rival's card.
  const bool to_win = decision.misses_a_gamble();
  Answer given{.tried = tried, .moves = to_win ? decision.win->ranking : advise(strategy, at)};
  const yahtzee::RankedMove& best = given.moves.front();
  std::string verdict = "Best:";
  if (tried) {
    const yahtzee::Decision judged = judge(given.moves, at, *tried);
    given.right = !judged.is_mistake();
    verdict = tried == best.move ? "Right!"
              : given.right      ? "Right, near enough! Best:"
              : to_win ? "That wins less often. Best:"
                       : concat("That loses ", lost_points(judged.loss), " points. Best:");
  }
  // A right answer is set against the move that tempts, and a wrong one against itself.
  const Move& other = tried && !given.right ? *tried : decision.played;
  given.text =
      concat(verdict, ' ', describe(best), ". ", explain(strategy, at, given.moves, other));

  ui_.announce(given.text);
  ui_.focus("next-puzzle");
  ui_.motion().redraw();
  if (!tried) kept_ = kept_positions(at.dice, best.move).value_or(kept_);
  ui_.act([this, outcome = given.right ? Try::Solved : Try::Missed](app::App& app) {
    trainer_.note(app.settings(), outcome);
  });
  answer_ = std::move(given);
}

}  // namespace chance::ui
