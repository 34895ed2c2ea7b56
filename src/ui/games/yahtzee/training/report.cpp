// Drawing the list of habits and the table of boxes.
#include "ui/games/yahtzee/training/report.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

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
  draw_label(ui, row.cut_right(size::main_action, space::small), concat("−", points),
             {font::body.bold(), colour::coral, Align::Right});
  draw_label(ui, row.cut_top(font::body.line_height()), name, {font::body.bold()});
  draw_label(ui, row.cut_left(72), times, {font::caption, colour::text_muted});
  Rect bar = row.centred(row.width, 6);
  bar.width =
      mix(bar.height, bar.width, most > 0 ? static_cast<float>(cost.points_a_game / most) : 0);
  ui.canvas().fill(bar, colour::coral, bar.height / 2);
  return touch.activated;
}

struct AverageRow {
  std::string_view name;
  std::string own;
  std::string perfect;
  std::string_view short_name = name;
  bool is_sum = false;
};

void average_rows(Ui& ui, Rect area, std::string_view name, std::span<const AverageRow> rows,
                  int most_rows) {
  const auto table = ui.open({.role = Role::Table, .name = std::string(name), .rect = area});
  const bool narrow = area.width < 260;
  const Font font = narrow ? font::small : font::body;
  // Translators: The headings of narrow columns: the player's averages, and perfect play's.
  const AverageRow header{tr("Box"), tr_in("column", "You"), tr_in("column", "Perfect")};
  const auto line = [&](Rect row, const AverageRow& texts, bool is_header) {
    const auto scope = ui.open({.role = Role::Row, .rect = row});
    const float needed = ui.canvas().text_width(texts.perfect, font::caption) + 2;
    const Rect right = row.cut_right(std::max(narrow ? 45.0F : 72.0F, needed));
    const Rect middle = row.cut_right(narrow ? 38 : 72);
    ui.add({.role = is_header ? Role::ColumnHeader : Role::RowHeader,
            .name = std::string(texts.name),
            .rect = row});
    const Font type = is_header ? font::caption : font;
    const Role role = is_header ? Role::ColumnHeader : Role::Cell;
    const Colour ink = is_header ? colour::ink_muted : colour::ink;
    draw_label(ui, row, narrow ? texts.short_name : texts.name,
               {texts.is_sum ? type.bold() : type, ink});
    label(ui, middle, texts.own, {is_header ? type : type.bold(), ink, Align::Right, role});
    label(ui, right, texts.perfect, {type, colour::ink_muted, Align::Right, role});
  };
  line(area.cut_top(20), header, true);
  for (int index = 0; const AverageRow& each : rows) {
    const Rect row = area.row(index++, most_rows);
    ui.canvas().line(row.origin(), {row.right(), row.y}, colour::paper_line);
    line(row, each, false);
  }
}

}  // namespace

std::optional<yahtzee::Habit> habit_list(Ui& ui, Rect area, const app::PastGames& past) {
  constexpr float row = 56;
  const std::vector<app::HabitCost> costs = past.habits();
  const int games = past.games_with_choices();
  const auto scope = panel(ui, area);
  Rect room = area.inset(ui.is_roomy() ? space::large : space::small);
  if (costs.empty()) {
    paragraph(ui, room.centred(320, 4 * font::body.line_height()),
              games == 0
                  ? tr("Finish a game, and the kinds of mistake that you make are named here.")
                  : tr_n("No mistakes in your last game.",
                         "No mistakes in your last {count} games.", games),
              {.align = Align::Centre});
    return std::nullopt;
  }
  flow_paragraph(
      ui, room,
      sentences({tr_n("Points that each cost you in your last game.",
                      "Points that each costs you a game, over your last {count} games.", games),
                 tr("Press one to train on it.")}),
      {font::small, colour::text_muted, Align::Centre});
  auto list =
      ui.scroll("habits", tr("Kinds of mistake"), room, row * static_cast<float>(costs.size()));
  std::optional<yahtzee::Habit> chosen;
  for (const app::HabitCost& cost : costs) {
    const Rect place = list.content.cut_top(row - space::tiny, space::tiny);
    const std::string name = habit_name(cost.habit, variant_of(past.rules()));
    if (habit_row(ui, place, name, cost, costs.front().points_a_game)) chosen = cost.habit;
  }
  return chosen;
}

void box_table(Ui& ui, Rect area, const yahtzee::Variant& variant, const yahtzee::BoxTotals& own,
               const yahtzee::BoxTotals& perfect) {
  const auto yours = [&](const std::string& figure) { return own.games() > 0 ? figure : "–"; };
  const yahtzee::BoxTotals& shown = own.games() > 0 ? own : perfect;
  const auto rows_of = [&](std::span<const yahtzee::BoxRule> section) {
    std::vector<AverageRow> rows;
    for (const yahtzee::BoxRule& line : section) {
      rows.push_back({variant.box_name(line.box), yours(decimal(shown.mean(line.box), 1)),
                      decimal(perfect.mean(line.box), 1), variant.box_short_name(line.box)});
    }
    return rows;
  };
  const auto rate = [](const yahtzee::BoxTotals& totals) {
    return percent(totals.bonus_rate(), 0);
  };
  std::vector<AverageRow> upper = rows_of(variant.upper_section());
  std::vector<AverageRow> lower = rows_of(variant.lower_section());
  upper.push_back({tr("Bonus rate"), yours(rate(shown)), rate(perfect), tr("Bonus"), true});
  upper.push_back({tr_in("noun", "Score"), yours(decimal(shown.mean_score(), 0)),
                   decimal(perfect.mean_score(), 0), tr_in("noun", "Score"), true});

  draw_paper(ui.canvas(), area);
  Rect room = area.inset(ui.is_roomy() ? space::huge : space::small);
  flow_paragraph(
      ui, room,
      own.games() > 0
          ? tr_n("Averages of your last game, and of {thousands} perfect ones.",
                 "Averages of your last {count} games, and of {thousands} perfect ones.",
                 own.games(), grouped(perfect.games()))
          : tr("Finish a game to see your averages beside those of {thousands} perfect ones.",
               grouped(perfect.games())),
      {font::small, colour::ink_muted, Align::Centre}, space::tiny);
  const int most_rows = static_cast<int>(std::max(upper.size(), lower.size()));
  const float gap = room.width < 520 ? space::medium : 2 * space::huge;
  average_rows(ui, room.cut_left((room.width - gap) * 0.46F, gap), tr("Upper boxes"), upper,
               most_rows);
  average_rows(ui, room, tr("Lower boxes"), lower, most_rows);
}

}  // namespace chance::ui
