// Drawing ranked moves.
#include "ui/games/yahtzee/coach/ranking.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "games/yahtzee/coach/review.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::RankedMove;

constexpr float figure_width = 52;
constexpr float chance_width = 62;
constexpr float move_width = 176;
constexpr float least_width_with_bar = 420;  // in less, the bar goes under the text

std::string note_for(const Ranking& ranking, const yahtzee::Move& move) {
  std::vector<std::string> texts;
  for (const Ranking::Note& note : ranking.notes) {
    if (note.move == move) texts.emplace_back(note.text);
  }
  return join(texts, ", ");
}

// Full for the best move and half as long for one that loses four points, in any position.
float bar_share(double loss) { return static_cast<float>(4 / (4 + loss)); }

// How far a move falls short of the best, in points. A chance of winning is put on that scale as it
// is at the start of an even game, where a point is worth about half a percent.
double shortfall(const RankedMove& ranked, std::span<const RankedMove> moves) {
  if (!ranked.win) return ranked.loss;
  const double best = moves.front().win->chance;
  if (best == moves.back().win->chance) return ranked.loss;  // the game is decided
  const double mean = (best + ranked.win->chance) / 2;
  return best == ranked.win->chance ? 0 : 50 * (best - ranked.win->chance) / (mean * (1 - mean));
}

void draw_bar(Canvas& canvas, Rect track, double short_by) {
  const Rect bar = track.cut_left(mix(track.height, track.width, bar_share(short_by)));
  canvas.fill(bar, short_by == 0 ? colour::gold : colour::mint, bar.height / 2);
}

// A tag at the end of the row. It lies over the bar, so that all bars keep one scale.
void draw_note(Ui& ui, Rect& row, std::string_view note) {
  const Font font = font::caption.bold();
  const float width = ui.canvas().text_width(note, font) + space::small;
  const Rect tag = row.cut_right(width, 2).centred(width, font.line_height() + 2);
  ui.canvas().fill(tag, colour::paper, space::tiny);
  draw_label(ui, tag, note, {font, colour::ink, Align::Centre});
}

void draw_move(Ui& ui, Rect place, const RankedMove& ranked, Font font) {
  std::string text = describe(ranked);
  if (ranked.move.kind == yahtzee::Move::Kind::Score &&
      ui.canvas().text_width(text, font) > place.width) {
    text = concat(ranked.writes_zero ? "0 in " : "Score ", box_short_name(ranked.move.box));
  }
  draw_label(ui, place, text, {font});
}

// In a game to win, the best of each column is gold.
void draw_figures(Ui& ui, Rect& row, const RankedMove& ranked, const Ranking& ranking) {
  const std::string score = fixed(ranking.banked + ranked.value, 1);
  const Colour score_ink = ranked.loss == 0 ? colour::gold : colour::text_muted;
  if (!ranked.win) {
    draw_label(ui, row.cut_right(figure_width), loss_text(ranked.loss),
               {font::small, score_ink, Align::Right});
    draw_label(ui, row.cut_right(figure_width, space::tiny), score,
               {font::body.bold(), colour::text, Align::Right});
    return;
  }
  const bool wins_most = ranked.win->chance == ranking.moves.front().win->chance;
  draw_label(ui, row.cut_right(chance_width), ranked.win->figure(),
             {font::body.bold(), wins_most ? colour::gold : colour::text, Align::Right});
  draw_label(ui, row.cut_right(2 * figure_width - chance_width, space::tiny), score,
             {font::small, score_ink, Align::Right});
}

// "Keep 6 6 6: 265.1, best", or "Keep 4 4 4: 201.2, 3.9% to win, −1.3, best to win".
std::string row_name(const RankedMove& ranked, const Ranking& ranking, std::string_view note) {
  const bool best = shortfall(ranked, ranking.moves) == 0;
  return concat(describe(ranked), ": ", fixed(ranking.banked + ranked.value, 1), ", ",
                ranked.win ? ranked.win->text() + " to win, " : "", loss_text(ranked.loss),
                ranked.loss == 0 && !best ? " for points" : "",
                ranked.loss > 0 && best ? ", best to win" : "", note.empty() ? "" : ", ", note);
}

void draw_row(Ui& ui, Rect row, const RankedMove& ranked, const Ranking& ranking,
              std::string_view note) {
  const double short_by = shortfall(ranked, ranking.moves);
  const bool best = short_by == 0;
  const bool bar_beside = row.width >= least_width_with_bar;
  if (!bar_beside) row = row.centred(row.width, 26);
  const Rect underline = bar_beside ? Rect{} : row.cut_bottom(3);
  draw_figures(ui, row, ranked, ranking);

  const Rect name = bar_beside ? row.cut_left(move_width) : Rect{};
  row.cut_right(space::small);
  draw_bar(ui.canvas(), bar_beside ? row.centred(row.width, space::small) : underline, short_by);
  if (!note.empty()) draw_note(ui, row, note);
  draw_move(ui, bar_beside ? name : row, ranked, best ? font::body.bold() : font::body);
}

}  // namespace

std::optional<yahtzee::Move> ranked_moves(Ui& ui, Rect area, const Ranking& ranking) {
  const auto list = ui.open(
      {.role = ranking.choosable ? Role::Group : Role::List, .name = "Moves", .rect = area});
  std::optional<yahtzee::Move> chosen;
  for (int index = 0; const RankedMove& ranked : ranking.moves) {
    Rect row = area.row(index++, static_cast<int>(ranking.moves.size()));
    const std::string note = note_for(ranking, ranked.move);
    const Interaction touch = ui.add({.role = ranking.choosable ? Role::Button : Role::ListItem,
                                      .id = ranking.choosable ? concat("move-", index) : "",
                                      .name = row_name(ranked, ranking, note),
                                      .rect = row});
    if (ranking.choosable) {
      const Colour face = touched(colour::control, touch).faded(touch.hovered ? 1 : 0.5F);
      ui.canvas().fill(row.inset(0, 2), face, size::control_radius);
      row = row.inset(space::medium, 0);
    }
    draw_row(ui, row, ranked, ranking, note);
    if (touch.activated) chosen = ranked.move;
  }
  return chosen;
}

std::string_view ranking_caption(std::span<const RankedMove> moves) {
  if (moves.empty() || !moves.front().win) return "expected final score";
  return moves.front().win->exact ? "expected score · exact win chance"
                                  : "expected score · estimated win chance";
}

std::string lead_sentence(const yahtzee::Contest& contest) {
  if (contest.lead == 0) return "The scores are level.";
  return concat("You are ", std::abs(contest.lead), contest.lead > 0 ? " ahead." : " behind.");
}

std::string change_text(double points) {
  return with_minus_sign(yahtzee::signed_points(points, 1));
}

std::string lost_points(double loss) {
  return loss < 0.095 ? fixed(std::max(loss, 0.01), 2) : fixed(loss, 1);
}

std::string loss_text(double loss) { return loss == 0 ? "best" : concat("−", lost_points(loss)); }

}  // namespace chance::ui
