// Asking and answering.
#include "ui/games/yahtzee/training/puzzle_view.hpp"

#include <algorithm>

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

void PuzzleView::reset() {
  kept_ = {};
  answer_.reset();
}

void PuzzleView::draw(Rect area, const app::Puzzle& puzzle, const yahtzee::Table& table) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  const yahtzee::Situation& situation = decision.situation;
  const float gap = ui_.is_roomy() ? ui_.gap() : 6;
  if (area.is_wide() && ui_.is_roomy()) area = area.centred(area.width, 680);
  const float stacked = ui_.is_roomy() ? 380 : std::max(210.0F, area.height * 0.42F);
  Rect turn = area.is_wide() && ui_.shape() != Shape::Narrow
                  ? area.cut_left(area.width * 0.45F, gap)
                  : area.cut_bottom(stacked, gap);
  Rect buttons = turn.cut_bottom(ui_.is_roomy() ? size::main_action : size::touch, gap);
  draw_turn(turn, puzzle);

  Scorecards sheet{{app::CardModel(situation)},
                   answer_ ? Scorecards::Use::Waiting : Scorecards::Use::Scoring};
  if (answer_ && decision.best.kind == Move::Kind::Score) sheet.mark(decision.best.box);
  if (const auto cell = draw_scorecards(ui_, area, sheet))
    return answer(puzzle, table, Move::score(cell->box));

  const auto group = row_group(ui_, buttons);
  if (answer_) {
    if (!button(ui_, buttons, {.id = "next-puzzle", .text = "Next", .emphasis = Emphasis::Primary}))
      return;
    reset();
    return trainer_.move_on();
  }
  const Rect reveal = buttons.cut_right(buttons.width * 0.42F, space::small);
  const Move keep = Move::keep(situation.dice, kept_);
  const bool can_roll = situation.rolls_left > 0 && keep.count < dice_count;
  const bool rolled = button(ui_, buttons,
                             {.id = "puzzle-roll",
                              .text = can_roll ? describe(keep) : "Pick a box",
                              .emphasis = Emphasis::Primary,
                              .disabled = !can_roll});
  if (button(ui_, reveal, {"puzzle-reveal", "Show answer"})) answer(puzzle, table, std::nullopt);
  if (can_roll && (rolled || ui_.key("r"))) answer(puzzle, table, keep);
}

std::string PuzzleView::question(const app::Puzzle& puzzle) const {
  const yahtzee::Situation& at = puzzle.mistake.decision.situation;
  const auto date = parse_date(clock_.local_date(puzzle.mistake.ended));
  const std::string source = puzzle.misses > 0 ? "You missed this one last time."
                             : puzzle.is_own() && date
                                 ? concat("From your game of ", short_date(*date), '.')
                                 : "A practice position.";
  const std::string extra = explain_extra_yahtzee(at.rules, at.standing, frequencies(at.dice));
  return concat(source, ' ', extra, extra.empty() ? "" : " ",
                at.rolls_left == 0
                    ? "No rolls left: which box is best for points?"
                    : concat(counted(at.rolls_left, "roll"),
                             " left: keep dice or pick a box, for the most points."));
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
  const int unsolved = trainer_.unsolved();
  const std::string count = unsolved > 0 ? concat(unsolved, " of yours to go") : "Practice";
  label(ui_, top.cut_left(top.width - ui_.canvas().text_width(count, font::small)),
        moment_of(decision),
        {.font = large ? font::heading : font::body.bold(), .role = Role::Heading});
  label(ui_, top, count, {font::small, colour::text_muted});

  const Rect dice = room.cut_bottom(large ? 104 : std::min(room.height - 66, 76.0F));
  const Rect words = room.cut_top(std::min(room.height, large ? 92.0F : 100.0F));
  if (answer_) {
    remark(ui_, words, {answer_->text, answer_->right ? colour::mint : colour::text}, large);
    draw_moves(room, puzzle);
  } else {
    remark(ui_, words, {question(puzzle)}, large);
  }

  const bool keepable = !answer_ && decision.situation.rolls_left > 0;
  const auto use = keepable ? DiceRow::Use::Keeping : DiceRow::Use::Reading;
  const auto pressed = dice_row(ui_, dice, {use, decision.situation.dice, kept_});
  for (std::size_t place = 0; keepable && place < kept_.size(); ++place) {
    if (pressed == place || ui_.key(concat(place + 1))) kept_[place] = !kept_[place];
  }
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

void PuzzleView::answer(const app::Puzzle& puzzle, const yahtzee::Table& table,
                        const std::optional<Move>& tried) {
  const yahtzee::Decision& decision = puzzle.mistake.decision;
  Answer given{.tried = tried, .moves = advise(table, decision.situation)};
  const double loss = tried ? find_ranked(given.moves, *tried).loss : 0;
  given.right = tried && yahtzee::grade_for(loss) <= yahtzee::Grade::Close;
  // A right answer is set against the move that tempts, and a wrong one against itself.
  const std::string reason = explain(table, decision.situation, given.moves,
                                     tried && !given.right ? *tried : decision.played);
  const std::string verdict = !tried                   ? "Best:"
                              : tried == decision.best ? "Right!"
                              : given.right
                                  ? "Right, near enough! Best:"
                                  : concat("That loses ", lost_points(loss), " points. Best:");
  given.text = concat(verdict, ' ', describe(decision.best), ". ", reason);

  ui_.announce(given.text);
  ui_.focus("next-puzzle");
  ui_.motion().redraw();
  kept_ = kept_positions(decision.situation.dice, decision.best).value_or(kept_);
  trainer_.note(given.right);
  answer_ = std::move(given);
}

}  // namespace chance::ui
