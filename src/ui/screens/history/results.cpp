// History's table and chart.
#include "ui/screens/history/results.hpp"

#include "app/app.hpp"
#include "app/history/statistics.hpp"
#include "app/play/game_facts.hpp"
#include "base/text.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr const char* none = "–";
constexpr float line_height = 32;

std::string best_of(const app::Statistics& statistics, bool points) {
  if (points) return statistics.best != nullptr ? concat(statistics.best->player()->score) : none;
  return statistics.longest_streak > 0 ? concat(statistics.longest_streak, " in a row") : none;
}

}  // namespace

ResultPanels::ResultPanels(Ui& ui, app::App& app)
    : ui_(ui), app_(app), losses_(app.history(), app.solved_tables()) {}

void ResultPanels::draw(Rect& room) {
  if (counted_revision_ != app_.history().revision()) count();
  losses_.update();
  if (lines_.empty()) return;
  table_flow_.panel(ui_, room, "Your results", [this](Rect& inside) { table(inside); });
  if (losses_.points().empty() && !losses_.working()) return;
  trend_flow_.panel(ui_, room, "Points lost in Yahtzee", [this](Rect& inside) { trend(inside); });
}

void ResultPanels::count() {
  counted_revision_ = app_.history().revision();
  lines_.clear();
  for (const auto& [id, name] : listed_games) {
    const app::Statistics statistics = app::statistics_of(app_.history().games(), id);
    if (!statistics.mean_score) continue;
    const bool points = app::scores_points(id);
    const double mean = *statistics.mean_score;
    lines_.push_back({std::string(name), grouped(statistics.played),
                      statistics.contests > 0 ? grouped(statistics.wins) : none,
                      best_of(statistics, points),
                      points ? fixed(mean, 1) : fixed(100 * mean, 0) + "%"});
  }
}

void ResultPanels::table(Rect& room) {
  const float height = line_height * static_cast<float>(lines_.size() + 1) + space::medium;
  {
    Rect sheet = room.cut_top(height, space::small);
    const auto table = ui_.open({.role = Role::Table, .name = "Results by game", .rect = sheet});
    draw_paper(ui_.canvas(), sheet);
    sheet = sheet.inset(space::medium, space::medium / 2);
    table_row(sheet.cut_top(line_height), {"Game", "Played", "Won", "Best", "Mean"}, true);
    for (const Line& line : lines_) table_row(sheet.cut_top(line_height), line, false);
  }
  flow_paragraph(ui_, room,
                 "The first person in each game counts as you. "
                 "Games marked Assisted or Supplied seed set no best.",
                 {font::caption, colour::text_muted}, 0);
}

void ResultPanels::table_row(Rect rect, const Line& line, bool header) {
  constexpr std::array<float, 5> shares = {0.21F, 0.17F, 0.17F, 0.27F, 0.18F};
  const auto row = ui_.open({.role = Role::Row, .rect = rect});
  if (!header) ui_.canvas().line(rect.origin(), {rect.right(), rect.y}, colour::paper_line);
  const float width = rect.width;
  for (std::size_t column = 0; column < line.size(); ++column) {
    const bool first = column == 0;
    TextStyle style{first ? font::small.bold() : font::small, colour::ink,
                    first ? Align::Left : Align::Right, first ? Role::RowHeader : Role::Cell};
    if (header) style = {font::caption, colour::ink_muted, style.align, Role::ColumnHeader};
    label(ui_, rect.cut_left(width * shares[column]), line[column], style);
  }
}

void ResultPanels::trend(Rect& room) {
  const auto& points = losses_.points();
  const Rect area = room.cut_top(ui_.is_roomy() ? 190 : 170, space::small);
  if (points.empty()) {
    label(ui_, area, "The coach is looking at your games…",
          {font::small, colour::text_muted, Align::Centre});
    return;
  }
  Chart drawn{.id = "points-lost",
              .title = "Points lost to decisions, game by game",
              .shows_title = false,
              .x = {.title = "Game, oldest first"},
              .y = {.title = "Points lost", .unit = Axis::Unit::Decimal, .least = 0},
              .series = {{.name = "Points lost", .style = Series::Style::Bars}}};
  double total = 0;
  for (const app::LossTrend::Point& point : points) {
    drawn.positions.push_back(static_cast<double>(drawn.positions.size() + 1));
    drawn.names.push_back(concat("Game ", drawn.positions.size(), ", ",
                                 app_.platform().clock.local_date(point.ended)));
    drawn.series.front().values.push_back(point.points_lost);
    total += point.points_lost;
  }
  chart(ui_, area, drawn, cursor_);
  flow_paragraph(
      ui_, room,
      concat("Your choices cost ", fixed(total / static_cast<double>(points.size()), 1),
             points.size() == 1 ? " points in your last game"
                                : concat(" points a game over your last ", points.size()),
             ". Perfect play loses none, whatever the dice."),
      {font::caption, colour::text_muted}, 0);
}

}  // namespace chance::ui
