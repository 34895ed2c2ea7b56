// The habit's card, and the list from which another is chosen.
#include "ui/games/yahtzee/training/habit_view.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/yahtzee/training/rules_of_thumb.hpp"
#include "ui/games/yahtzee/training/skill_text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void draw_cost_bar(Canvas& canvas, Rect bar, double points, double most, Colour colour) {
  bar.width = mix(bar.height, bar.width, most > 0 ? static_cast<float>(points / most) : 0);
  canvas.fill(bar, colour, bar.height / 2);
}

bool habit_row(Ui& ui, Rect row, std::string_view name, const app::HabitCost& cost, double most) {
  const std::string points = decimal(cost.points_a_game, 1);
  const std::string times = tr_n("once", "{count} times", cost.times);
  const Interaction touch = ui.add(
      {.role = Role::Button,
       .id = concat("habit-", static_cast<int>(cost.habit)),
       .name = tr_n("{habit}: {points} points a game, once",
                    "{habit}: {points} points a game, {count} times", cost.times, name, points),
       .rect = row});
  ui.canvas().fill(row, touched(colour::control, touch).faded(touch.hovered ? 1 : 0.5F),
                   size::control_radius);
  row = row.inset(space::medium, 6);
  draw_icon(ui.canvas(), row.cut_right(space::large, space::tiny), Icon::Next, colour::text_muted);
  // Larger text needs the whole of the upper line for the name.
  Rect title = Rect(row).cut_top(row.height * 0.55F);
  if (ui.text_scale() > 1) row.cut_top(title.height);
  draw_label(ui, row.cut_right(size::main_action * ui.text_scale(), space::small),
             concat(cost.times > 0 ? "−" : "", points),
             {font::body.bold(), colour::coral, Align::Right});
  if (ui.text_scale() == 1) title = row.cut_top(title.height);
  draw_label(ui, title, name, {font::body.bold()});
  draw_label(ui, row.cut_left(72), times, {font::caption, colour::text_muted});
  draw_cost_bar(ui.canvas(), row.centred(row.width, 6), cost.points_a_game, most, colour::coral);
  return touch.activated;
}

void period_row(Ui& ui, Rect row, std::string_view games, double points, double most,
                Colour colour) {
  const auto group = row_group(ui, row);
  label(ui, row.cut_left(row.width * 0.42F, space::small), games, {font::small});
  label(ui, row.cut_right(size::main_action, space::small), decimal(points, 1),
        {font::body.bold(), colour, Align::Right});
  draw_cost_bar(ui.canvas(), row.centred(row.width, 10), points, most, colour);
}

}  // namespace

void HabitView::reset() {
  chosen_.reset();
  list_open_ = false;
}

std::optional<yahtzee::Habit> HabitView::draw(Rect area) {
  const std::vector<app::HabitCost> costs = past_.habits();
  const int games = past_.games_with_choices();
  auto shown = std::ranges::find(costs, chosen_, &app::HabitCost::habit);
  if (shown == costs.end()) shown = costs.begin();

  const float action = ui_.is_roomy() ? size::main_action : size::touch;
  if (ui_.is_roomy()) area = area.centred(600, flow_.height() + action + ui_.gap());
  Rect buttons = costs.empty() ? Rect() : area.cut_bottom(action, ui_.gap());
  flow_.scroll(ui_, "habit", area, [&](Rect& room) {
    draw_skill(room);
    if (!costs.empty()) {
      draw_cost(room, *shown, shown == costs.begin());
      return draw_rule(room, shown->habit);
    }
    room.cut_top(2 * space::huge);
    flow_paragraph(ui_, room,
                   games == 0
                       ? tr("Finish a game, and the kinds of mistake that you make are named here.")
                       : tr_n("No mistakes in your last game.",
                              "No mistakes in your last {count} games.", games),
                   {.align = Align::Centre});
  });
  if (costs.empty()) return std::nullopt;

  if (button(ui_, buttons.cut_left(buttons.width * 0.4F, space::small),
             {"all-habits", tr("All habits")})) {
    list_open_ = true;
  }
  const bool practises = button(ui_, buttons, primary_button("practise", tr("Practise this")));
  if (list_open_) draw_list(costs);
  return practises ? std::optional(shown->habit) : std::nullopt;
}

void HabitView::draw_skill(Rect& room) {
  if (const std::optional<yahtzee::Skill> skill = skill_.skill()) {
    flow_paragraph(ui_, room,
                   concat(tr("Your skill: {figure}", skill->score), " · ", skill_range(*skill)),
                   {font::body.bold(), colour::gold, Align::Centre}, 0);
  }
  flow_paragraph(ui_, room, skill_sentence(skill_),
                 {font::small, colour::text_muted, Align::Centre}, ui_.gap());
}

void HabitView::draw_cost(Rect& room, const app::HabitCost& cost, bool costliest) {
  cost_flow_.panel(ui_, room, {}, [&](Rect& inside) {
    if (costliest) {
      flow_paragraph(ui_, inside, tr("Your costliest habit"), {font::small, colour::text_muted}, 0);
    }
    flow_paragraph(ui_, inside, habit_name(cost.habit, variant_of(past_.rules())),
                   {.font = ui_.is_roomy() ? font::title : font::heading, .role = Role::Heading},
                   0);
    flow_paragraph(ui_, inside,
                   tr("It costs you {points} points a game.", decimal(cost.points_a_game, 1)), {},
                   space::tiny);
    const int recent = past_.recent_games();
    if (recent == 0) return;
    const double most = std::max(cost.earlier, cost.lately);
    const int earlier = past_.games_with_choices() - recent;  // grows as old duels are weighed
    // Translators: heads what a habit cost in the games before the last few.
    const std::string before = tr_n("{count} earlier game", "{count} earlier games", earlier);
    period_row(ui_, inside.cut_top(26), before, cost.earlier, most, colour::coral);
    period_row(ui_, inside.cut_top(26), tr_n("Last game", "Last {count} games", recent),
               cost.lately, most, cost.lately < cost.earlier ? colour::mint : colour::coral);
  });
}

void HabitView::draw_rule(Rect& room, yahtzee::Habit habit) {
  const yahtzee::RuleSet rules = past_.rules();
  const yahtzee::RuleOfThumb* const rule = rule_against(habit, rules);
  if (rule == nullptr) return;
  const float padding = ui_.is_roomy() ? space::large : space::medium;
  const Rect paper = room.cut_top(rule_flow_.height() + 2 * padding);
  const auto region =
      ui_.open({.role = Role::Region, .name = tr("Rule of thumb"), .rect = paper, .look = "panel"});
  draw_paper(ui_.canvas(), paper);
  rule_flow_.draw(ui_, paper.inset(padding), [&](Rect& inside) {
    flow_paragraph(ui_, inside, rule->text(variant_of(rules)),
                   {ui_.is_roomy() ? font::heading : font::body.bold(), colour::ink}, space::tiny);
    flow_paragraph(ui_, inside,
                   tr("Perfect play follows this rule {share} of the time.",
                      percent(rule->percent_right[place_of_name(rules)] / 100.0, 0)),
                   {font::small, colour::ink_muted}, 0);
  });
}

void HabitView::draw_list(std::span<const app::HabitCost> costs) {
  const float row = 56 + 32 * (ui_.text_scale() - 1);
  Dialog dialog(ui_, {"habits", tr("All habits"), row * static_cast<float>(costs.size())},
                list_open_);
  for (const app::HabitCost& cost : costs) {
    const Rect place = dialog.content().cut_top(row - space::tiny, space::tiny);
    const std::string name = habit_name(cost.habit, variant_of(past_.rules()));
    if (!habit_row(ui_, place, name, cost, costs.front().points_a_game)) continue;
    chosen_ = cost.habit;
    list_open_ = false;
    ui_.focus("practise");
  }
}

}  // namespace chance::ui
