// Drawing the rows of decisions.
#include "ui/games/yahtzee/review/decision_list.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/games/yahtzee/coach/ranking.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using yahtzee::Decision;
using yahtzee::Grade;

constexpr float least_row_height = 54;  // with its gap
constexpr float most_row_height = 68;
constexpr float small_die = 22;
constexpr float dice_width = dice_count * (small_die + 2);

Colour grade_colour(const Decision& decision) {
  if (!decision.is_mistake()) return decision.grade() == Grade::Best ? colour::mint : colour::text;
  return decision.grade() < Grade::Mistake ? colour::gold : colour::coral;
}

// The dice that were rerolled are faint.
void draw_dice(Canvas& canvas, Rect area, const Decision& decision) {
  const Dice& dice = decision.situation.dice;
  const bool scored = decision.played.kind == yahtzee::Move::Kind::Score;
  const yahtzee::DiceMask kept = *kept_positions(dice, decision.played);
  for (std::size_t place = 0; place < dice.size(); ++place) {
    const Rect square = area.cut_left(small_die, 2).centred(small_die, small_die);
    draw_die(canvas, square, {.face = dice[place], .opacity = scored || kept[place] ? 1 : 0.5F});
  }
}

// "−4.2%".
std::string chance_lost_text(const Decision& decision) {
  return with_minus_sign(fixed(-100 * decision.chance_lost(), 1)) + '%';
}

// Where points and winning part ways, it says which of them the move was good for.
std::string grade_in_full(const Decision& decision) {
  const std::string_view grade = grade_name(decision.grade());
  const std::string cost = decision.loss > 0 ? concat(' ', loss_text(decision.loss)) : "";
  if (decision.is_sacrifice()) return concat(grade, " to win", cost);
  return concat(
      grade, cost, decision.misses_a_gamble() ? ", but not to win" : "",
      decision.win && decision.is_mistake() ? ", win chance " + chance_lost_text(decision) : "");
}

std::string_view grade_in_brief(const Decision& decision) {
  if (decision.is_sacrifice()) return "Best to win";
  return decision.misses_a_gamble() ? "For points" : grade_name(decision.grade());
}

void draw_grade(Ui& ui, Rect area, const Decision& decision) {
  const Colour ink = grade_colour(decision);
  if (decision.grade() == Grade::Best && !decision.is_mistake()) {
    draw_icon(ui.canvas(), area.row(0, 2).cut_right(20), Icon::Check, ink);
  } else {
    draw_label(ui, area.row(0, 2),
               decision.win ? chance_lost_text(decision) : loss_text(decision.loss),
               {font::body.bold(), ink, Align::Right});
  }
  draw_label(ui, area.row(1, 2), grade_in_brief(decision), {font::small, ink, Align::Right});
}

bool decision_row(Ui& ui, Rect row, const Decision& decision, std::size_t index, bool for_retry) {
  const std::string played = describe(decision.situation, decision.played);
  const std::string luck = concat("luck ", change_text(decision.luck));
  const Interaction touch =
      ui.add({.role = Role::Button,
              .id = concat("decision-", index),
              .name = concat(for_retry ? "Retry: " : "", moment_of(decision), ", ",
                             format_faces(decision.situation.dice, " "), ", ", luck, ". ", played,
                             ": ", grade_in_full(decision)),
              .rect = row});
  ui.canvas().fill(row, touched(colour::control, touch).faded(touch.hovered ? 1 : 0.5F),
                   size::control_radius);

  row = row.inset(space::medium, 0).centred(row.width, 2 * small_die);
  if (row.width > 380) {
    draw_icon(ui.canvas(), row.cut_right(20, space::medium), for_retry ? Icon::Restart : Icon::Next,
              colour::text_muted);
  }
  const float grade_width = ui.canvas().text_width(grade_name(Grade::SmallMistake), font::small);
  draw_grade(ui, row.cut_right(grade_width, space::tiny), decision);
  Rect top = row.row(0, 2);
  Rect bottom = row.row(1, 2);
  draw_dice(ui.canvas(), top.cut_left(dice_width, space::small), decision);
  const bool luck_fits = top.width > 240;
  const std::string moment =
      luck_fits ? concat(moment_of(decision), " · ", luck) : concat("Round ", decision.round);
  draw_label(ui, top, moment, {font::small, colour::text_muted});
  const float spare = bottom.width - ui.canvas().text_width(played, font::small.bold());
  const float luck_width = ui.canvas().text_width(luck, font::caption);
  if (!luck_fits && !for_retry && luck_width + space::tiny <= spare) {
    draw_label(ui, bottom.cut_right(luck_width, space::tiny), luck,
               {font::caption, colour::text_muted});
  }
  draw_label(ui, bottom, played, {font::small.bold()});
  return touch.activated;
}

}  // namespace

std::optional<std::size_t> decision_list(Ui& ui, Rect area, const DecisionList& list, int& page) {
  const int count = static_cast<int>(list.shown.size());
  const bool paged = static_cast<float>(count) * least_row_height > area.height + space::tiny;
  const Rect footer = paged ? area.cut_bottom(size::touch) : Rect{};
  const int per_page =
      std::max(1, static_cast<int>((area.height + space::tiny) / least_row_height));
  const float row_height =
      std::min(most_row_height, (area.height + space::tiny) / static_cast<float>(per_page));
  const int pages = (count + per_page - 1) / per_page;
  page = std::clamp(page, 0, std::max(0, pages - 1));

  std::optional<std::size_t> pressed;
  const int first = page * per_page;
  const int end = std::min(count, first + per_page);
  for (auto place = static_cast<std::size_t>(first); place < static_cast<std::size_t>(end);
       ++place) {
    const std::size_t index = list.shown[place];
    const Rect row = area.cut_top(row_height - space::tiny, space::tiny);
    if (decision_row(ui, row, list.decisions[index], index, list.for_retry)) pressed = place;
  }
  if (paged)
    page = pager(ui, footer, "page", concat("Page ", page + 1, " of ", pages), page, pages);
  return pressed;
}

std::string moment_of(const Decision& decision) {
  return concat("Round ", decision.round, ", roll ",
                yahtzee::rolls_per_turn - decision.situation.rolls_left);
}

}  // namespace chance::ui
