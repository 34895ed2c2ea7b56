// Drawing ranked moves.
#include "ui/coach/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "base/locale.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float figures_width = 130;
constexpr float least_width_with_bar = 420;  // in less, the bar goes under the text
constexpr float two_line_row = 64;

bool wins_most(const MoveWorth& move, const Ranking& ranking) {
  return move.win->chance == ranking.moves.front().win->chance;
}

// "best" or "−3.8".
std::string loss_text(const MoveWorth& move, const Ranking& ranking) {
  if (move.points ? move.points->loss == 0 : wins_most(move, ranking)) return tr_in("move", "best");
  if (move.points) return concat("−", lost_points(move.points->loss));
  return lost_chance(ranking.moves.front().win->chance - move.win->chance);
}

std::string tag_of(const MoveWorth& move) {
  // Translators: Tags on the move that was made in the game, and on one that was tried since.
  return sentences({move.played ? tr("played") : "", move.tried ? tr("tried") : ""}, ", ");
}

// "Keep 6 6 6: 265.1, best", or "Keep 4 4 4: 201.2, 3.9% to win, −1.3, best to win".
std::string row_name(const MoveWorth& move, const Ranking& ranking) {
  const bool best = ranking.shortfall(move) == 0;
  const bool most_points = move.points && move.points->loss == 0;
  return concat(
      move.name, ": ",
      sentences({move.points ? decimal(move.points->expected, 1) : "",
                 move.win ? tr("{percent} to win", move.win->text()) : "",
                 most_points && !best ? tr("best for points") : loss_text(move, ranking),
                 move.points && !most_points && best ? tr("best to win") : "", tag_of(move)},
                ", "));
}

// The best of each column is gold.
void draw_figures(Ui& ui, Rect place, const MoveWorth& move, const Ranking& ranking) {
  const auto ink = [](bool best, Colour usual) { return best ? colour::gold : usual; };
  const float growth = place.width / figures_width;
  const float gap = space::small * ui.text_scale();
  if (move.points && move.win) {
    draw_label(ui, place.cut_right(64 * growth, gap), move.win->figure(),
               {font::body.bold(), ink(wins_most(move, ranking), colour::text), Align::Right});
    draw_label(ui, place, decimal(move.points->expected, 1),
               {font::small, ink(move.points->loss == 0, colour::text_muted), Align::Right});
    return;
  }
  draw_label(ui, place.cut_right((move.win ? 58.0F : 52.0F) * growth, gap),
             loss_text(move, ranking),
             {font::small, ink(ranking.shortfall(move) == 0, colour::text_muted), Align::Right});
  draw_label(ui, place, move.win ? move.win->figure() : decimal(move.points->expected, 1),
             {font::body.bold(), colour::text, Align::Right});
}

// Full for the best move and half as long for a telling loss, in any position.
void draw_bar(Canvas& canvas, Rect track, double shortfall) {
  const auto share = static_cast<float>(1 / (1 + shortfall));
  const Rect bar = track.cut_left(mix(track.height, track.width, share));
  canvas.fill(bar, shortfall == 0 ? colour::gold_mark : colour::mint_mark, bar.height / 2);
}

// At the end of the row. It lies over the bar, so that all bars keep one scale.
void draw_tag(Ui& ui, Rect& row, std::string_view text) {
  const Font font = font::caption.bold();
  const float width = ui.canvas().text_width(text, font) + space::small;
  const Rect tag = row.cut_right(width, space::tiny).centred(width, font.line_height() + 2);
  ui.canvas().fill(tag, colour::chosen, space::tiny);
  draw_label(ui, tag, text, {font, colour::on_chosen, Align::Centre});
}

void draw_name(Ui& ui, Rect place, const MoveWorth& move, bool best) {
  const Font font = best ? font::body.bold() : font::body;
  const bool whole =
      move.short_name.empty() || ui.canvas().text_width(move.name, font) <= place.width;
  draw_label(ui, place, whole ? move.name : move.short_name, {font});
}

// The name has a line to itself, over the bar and the figures.
void draw_two_lines(Ui& ui, Rect row, const MoveWorth& move, const Ranking& ranking) {
  const double shortfall = ranking.shortfall(move);
  row = row.centred(row.width, two_line_row - space::medium);
  Rect name = row.cut_top(28);
  if (const std::string tag = tag_of(move); !tag.empty()) draw_tag(ui, name, tag);
  draw_name(ui, name, move, shortfall == 0);
  draw_figures(ui, row.cut_right(figures_width * 1.3F, space::tiny), move, ranking);
  draw_bar(ui.canvas(), row.centred(row.width, space::small), shortfall);
}

void draw_row(Ui& ui, Rect row, const MoveWorth& move, const Ranking& ranking) {
  const double shortfall = ranking.shortfall(move);
  const bool bar_beside = row.width >= least_width_with_bar;
  if (!bar_beside && row.height >= two_line_row - fit_tolerance)
    return draw_two_lines(ui, row, move, ranking);
  if (!bar_beside) row = row.centred(row.width, 26);
  const Rect underline = bar_beside ? Rect{} : row.cut_bottom(3);
  draw_figures(ui, row.cut_right(figures_width, space::tiny * ui.text_scale()), move, ranking);

  Rect name = bar_beside ? row.cut_left(row.width * 0.66F, space::small) : Rect{};
  draw_bar(ui.canvas(), bar_beside ? row.centred(row.width, space::small) : underline, shortfall);
  if (const std::string tag = tag_of(move); !tag.empty()) draw_tag(ui, row, tag);
  draw_name(ui, bar_beside ? name : row, move, shortfall == 0);
}

}  // namespace

bool Ranking::is_for_winning() const {
  return moves.front().win && moves.front().win->chance > moves.back().win->chance;
}

double Ranking::shortfall(const MoveWorth& move) const {
  if (!is_for_winning()) return move.points ? move.points->loss / telling_loss : 0;
  // In an even game 2% is telling, and less the longer the odds are.
  const double best = moves.front().win->chance;
  const double mean = (best + move.win->chance) / 2;
  return best == move.win->chance ? 0 : 12.5 * (best - move.win->chance) / (mean * (1 - mean));
}

std::string_view Ranking::caption() const {
  if (moves.empty() || !moves.front().win) return points_are;
  const bool exact = moves.front().win->exact;
  if (!moves.front().points) return exact ? tr("exact win chance") : tr("estimated win chance");
  return exact ? tr("expected score · exact win chance")
               : tr("expected score · estimated win chance");
}

float ranking_height(const Ui& ui, float width, const Ranking& ranking) {
  const bool two_lines = ui.text_scale() > 1.2F && width < least_width_with_bar;
  return (two_lines ? two_line_row : size::touch) * static_cast<float>(ranking.moves.size());
}

std::optional<std::size_t> ranked_moves(Ui& ui, Rect area, const Ranking& ranking, Rows rows) {
  const bool buttons = rows == Rows::ToPress;
  const auto list =
      ui.open({.role = buttons ? Role::Group : Role::List, .name = tr("Moves"), .rect = area});
  std::optional<std::size_t> pressed;
  for (std::size_t index = 0; index < ranking.moves.size(); ++index) {
    const MoveWorth& move = ranking.moves[index];
    Rect row = area.row(static_cast<int>(index), static_cast<int>(ranking.moves.size()));
    const Interaction touch = ui.add({.role = buttons ? Role::Button : Role::ListItem,
                                      .id = buttons ? concat("move-", index + 1) : "",
                                      .name = row_name(move, ranking),
                                      .rect = row});
    if (buttons) {
      const Colour face = touched(colour::control, touch).faded(touch.hovered ? 1 : 0.5F);
      draw_control_face(ui.canvas(), row.inset(0, 2), face);
      row = row.inset(space::medium, 0);
    }
    draw_row(ui, row, move, ranking);
    if (touch.activated) pressed = index;
  }
  return pressed;
}

std::optional<std::size_t> hint_list(Ui& ui, Rect area, const Ranking& ranking) {
  constexpr float row_height = 36;
  const float height = row_height * static_cast<float>(ranking.moves.size());
  auto list = ui.scroll("hint-moves", tr("Ranked moves"), area, height);
  return ranked_moves(ui, list.content.cut_top(height), ranking, Rows::ToPress);
}

std::string change_text(double points) {
  const std::string text = decimal(std::abs(points), 1);
  return text == decimal(0, 1) ? text : concat(points < 0 ? "−" : "+", text);
}

std::string lost_points(double loss) {
  return loss < 0.095 ? decimal(std::max(loss, 0.01), 2) : decimal(loss, 1);
}

std::string lost_chance(double loss) {
  if (loss <= 0) return percent(0, 1);
  return concat("−", loss < 0.00095 ? percent(std::max(loss, 0.0001), 2) : percent(loss, 1));
}

}  // namespace chance::ui
