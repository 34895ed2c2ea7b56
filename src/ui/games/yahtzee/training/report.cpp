// Drawing the list of habits and the table of boxes.
#include "ui/games/yahtzee/training/report.hpp"

#include <algorithm>

#include "base/locale.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

std::string latest_games(int count) {
  return count == 1 ? "your last game" : concat("your last ", count, " games");
}

bool habit_row(Ui& ui, Rect row, std::string_view name, const app::HabitCost& cost, double most) {
  const std::string points = fixed(cost.points_a_game, 1);
  const std::string times = cost.times == 1 ? "once" : concat(cost.times, " times");
  const Interaction touch = ui.add({.role = Role::Button,
                                    .id = concat("habit-", static_cast<int>(cost.habit)),
                                    .name = concat(name, ": ", points, " points a game, ", times),
                                    .rect = row});
  ui.canvas().fill(row, touched(colour::control, touch).faded(touch.hovered ? 1 : 0.5F),
                   size::control_radius);
  row = row.inset(space::medium, 6);
  draw_icon(ui.canvas(), row.cut_right(space::large, space::tiny), Icon::Next, colour::text_muted);
  draw_label(ui, row.cut_right(size::main_action, space::small), concat("−", points),
             {font::body.bold(), colour::coral, Align::Right});
  draw_label(ui, row.cut_top(font::body.line_height()), name, {font::body.bold()});
  draw_label(ui, row.cut_left(64), times, {font::caption, colour::text_muted});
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
  const auto line = [&](Rect row, const AverageRow& texts, bool is_header) {
    const auto scope = ui.open({.role = Role::Row, .rect = row});
    const Rect right = row.cut_right(narrow ? 45 : 72);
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
  line(area.cut_top(20), {"Box", "You", "Perfect"}, true);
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
    paragraph(ui, room.centred(320, 3 * font::body.line_height()),
              games == 0 ? "Finish a game, and the kinds of mistake that you make are named here."
                         : concat("No mistakes in ", latest_games(games), '.'),
              {.align = Align::Centre});
    return std::nullopt;
  }
  flow_paragraph(ui, room,
                 concat("Points that each costs you a game, over ", latest_games(games),
                        ". Press one to train on it."),
                 {font::small, colour::text_muted, Align::Centre});
  auto list = ui.scroll("habits", "Kinds of mistake", room, row * static_cast<float>(costs.size()));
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
      rows.push_back({box_name(line.box), yours(fixed(shown.mean(line.box), 1)),
                      fixed(perfect.mean(line.box), 1), box_short_name(line.box)});
    }
    return rows;
  };
  const auto rate = [](const yahtzee::BoxTotals& totals) {
    return fixed(100 * totals.bonus_rate(), 0) + '%';
  };
  std::vector<AverageRow> upper = rows_of(variant.upper_section());
  std::vector<AverageRow> lower = rows_of(variant.lower_section());
  upper.push_back({"Bonus rate", yours(rate(shown)), rate(perfect), "Bonus", true});
  upper.push_back({"Score", yours(fixed(shown.mean_score(), 0)), fixed(perfect.mean_score(), 0),
                   "Score", true});

  draw_paper(ui.canvas(), area);
  Rect room = area.inset(ui.is_roomy() ? space::huge : space::small);
  flow_paragraph(
      ui, room,
      concat(own.games() > 0 ? concat("Averages of ", latest_games(own.games()), ", and of ")
                             : "Finish a game to see your averages beside those of ",
             grouped(perfect.games()), " perfect ones."),
      {font::small, colour::ink_muted, Align::Centre}, space::tiny);
  const int most_rows = static_cast<int>(std::max(upper.size(), lower.size()));
  const float gap = room.width < 520 ? space::medium : 2 * space::huge;
  average_rows(ui, room.cut_left((room.width - gap) * 0.46F, gap), "Upper boxes", upper, most_rows);
  average_rows(ui, room, "Lower boxes", lower, most_rows);
}

}  // namespace chance::ui
