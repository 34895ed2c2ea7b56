// Drawing the rows of decisions.
#include "ui/coach/decision_list.hpp"

#include <algorithm>

#include "base/sentences.hpp"
#include "base/text.hpp"
#include "ui/art/die_art.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float least_row_height = 54;  // with its gap
constexpr float most_row_height = 68;
constexpr float small_die = 22;

// Of a row, for larger text.
float growth(const Ui& ui) { return 20 * (ui.text_scale() - 1); }

Colour grade_colour(const GradedDecision& decision) {
  if (!decision.is_mistake) return decision.grade == Grade::Best ? colour::mint : colour::text;
  return decision.grade < Grade::Mistake ? colour::gold : colour::coral;
}

void draw_grade(Ui& ui, Rect area, const GradedDecision& decision) {
  const Colour ink = grade_colour(decision);
  if (decision.grade == Grade::Best && !decision.is_mistake) {
    draw_icon(ui.canvas(), area.row(0, 2).cut_right(20), Icon::Check, ink);
  } else {
    draw_label(ui, area.row(0, 2), decision.cost, {font::body.bold(), ink, Align::Right});
  }
  draw_label(ui, area.row(1, 2), decision.verdict, {font::small, ink, Align::Right});
}

// "Round 4, roll 2, 1 1 6 6 6, luck +3.5. Keep 6 6: Mistake −3.8".
std::string decision_name(const GradedDecision& decision, bool for_retry) {
  const std::string name =
      concat(sentences({decision.moment, format_faces(decision.dice, " "), decision.aside}, ", "),
             ". ", decision.played, ": ", decision.full_verdict);
  return for_retry ? tr("Retry: {decision}", name) : name;
}

// The dice and the moment; under them the move, and what the first line had no room for.
void draw_decision(Ui& ui, Rect row, const GradedDecision& decision, bool for_retry) {
  const auto width_of = [&](std::string_view text, Font font) {
    return ui.canvas().text_width(text, font);
  };
  // The verdict is wider than the cost above it.
  Rect top = row.row(0, 2);
  Rect bottom = row.row(1, 2);
  const float cost = 56 * std::min(ui.text_scale(), 1.3F);
  const float verdict = std::max(cost, width_of(decision.verdict, font::small));
  top.cut_right(cost + space::tiny);
  bottom.cut_right(verdict + space::tiny);
  draw_grade(ui, row.cut_right(verdict), decision);

  for (std::size_t place = 0; place < decision.dice.size(); ++place) {
    draw_die(ui.canvas(), top.cut_left(small_die, 2).centred(small_die, small_die),
             {.face = decision.dice[place], .opacity = decision.rerolled[place] ? 0.5F : 1});
  }
  if (!decision.dice.empty()) top.cut_left(space::small);
  const std::string whole = concat(decision.moment, " · ", decision.aside);
  const bool fits = width_of(whole, font::small) <= top.width;
  draw_label(ui, top, fits ? whole : tr("Round {round}", decision.round),
             {font::small, colour::text_muted});
  const float aside = width_of(decision.aside, font::caption);
  if (!fits && !for_retry &&
      width_of(decision.played, font::small.bold()) + space::small + aside <= bottom.width) {
    draw_label(ui, bottom.cut_right(aside + space::tiny, space::tiny), decision.aside,
               {font::caption, colour::text_muted});
  }
  draw_label(ui, bottom, decision.played, {font::small.bold()});
}

bool decision_row(Ui& ui, Rect row, const GradedDecision& decision, std::size_t index,
                  bool for_retry) {
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = concat("decision-", index),
                                    .name = decision_name(decision, for_retry),
                                    .rect = row});
  draw_control_face(ui.canvas(), row,
                    touched(colour::control, touch).faded(touch.hovered ? 1 : 0.5F));
  row = row.inset(space::medium, 0).centred(row.width, 2 * small_die + growth(ui));
  if (row.width > 380) {
    draw_icon(ui.canvas(), row.cut_right(20, space::medium), for_retry ? Icon::Restart : Icon::Next,
              colour::text_muted);
  }
  draw_decision(ui, row, decision, for_retry);
  return touch.activated;
}

}  // namespace

std::optional<std::size_t> decision_list(Ui& ui, Rect area, const DecisionList& list, int& page) {
  const int count = static_cast<int>(list.shown.size());
  const float least_height = least_row_height + growth(ui);
  const bool paged = static_cast<float>(count) * least_height > area.height + space::tiny;
  const Rect footer = paged ? area.cut_bottom(size::touch) : Rect{};
  const int per_page = std::max(1, static_cast<int>((area.height + space::tiny) / least_height));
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
  if (paged) {
    page = stepper(ui, footer,
                   {"page", tr("Page {page} of {pages}", page + 1, pages), tr("Previous page"),
                    tr("Next page"), page, 0, pages - 1, true})
               .value_or(page);
  }
  return pressed;
}

}  // namespace chance::ui
