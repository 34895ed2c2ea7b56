// History's table of results.
#include "ui/screens/history/results.hpp"

#include <algorithm>

#include "app/history/statistics.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/games/registry.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr const char* none = "–";
constexpr float line_height = 32;
constexpr std::array headings = {msg("Game"), msg_in("column", "Played"), msg_in("column", "Won"),
                                 msg_in("column", "Best"), msg_in("column", "Mean")};

constexpr Message what_counts = msg(
    "Practice and Imported games are left out. Without a score, the mean is the share won. "
    "A game played alone for a score is neither won nor lost, and a win marked Assisted or Altered "
    "is not counted. Games marked Assisted, Altered, Daily, Challenge or Supplied seed set no "
    "best.");

TextStyle cell_style(std::size_t column, bool heading) {
  const Align align = column == 0 ? Align::Left : Align::Right;
  if (heading) return {font::caption, colour::ink_muted, align, Role::ColumnHeader};
  if (column == 0) return {font::small.bold(), colour::ink, align, Role::RowHeader};
  return {font::small, colour::ink, align, Role::Cell};
}

std::string wins_of(const app::Statistics& statistics) {
  if (statistics.contests == 0) return none;
  if (statistics.contests == statistics.played) return grouped(statistics.wins);
  return tr("{number} of {total}", grouped(statistics.wins), grouped(statistics.contests));
}

std::string mean_of(const app::Statistics& statistics, bool points) {
  if (points) return statistics.mean_score ? decimal(*statistics.mean_score, 1) : none;
  if (statistics.contests == 0) return none;
  return percent(static_cast<double>(statistics.wins) / statistics.contests, 0);
}

std::string best_of(const app::Statistics& statistics, bool points) {
  if (points) return statistics.best != nullptr ? concat(statistics.best_score) : none;
  if (statistics.longest_streak == 0) return none;
  // Translators: wins.
  return tr_n("{count} in a row", "{count} in a row", statistics.longest_streak);
}

}  // namespace

std::vector<const GameInfo*> listed_games() {
  std::vector<const GameInfo*> games;
  for (const Rules* rules : all_games()) {
    if (!rules->info.endless && !rules->info.only_keeps_score) games.push_back(&rules->info);
  }
  return games;
}

ResultPanels::ResultPanels(Ui& ui, const app::App& app) : Part(ui, app) {
  for (const GameViews* views : all_game_views()) {
    if (views->make_history_panel != nullptr) panels_.push_back(views->make_history_panel(ui, app));
  }
}

void ResultPanels::follow(app::App& app) {
  for (const auto& panel : panels_) panel->follow(app);
}

void ResultPanels::draw_headlines(Rect& room) {
  for (const auto& panel : panels_) panel->draw_headline(room);
}

void ResultPanels::draw(Rect& room, PeopleQuestions& questions) {
  if (!lines().empty() || app().settings().get().identities.you) {
    table_flow_.panel(ui(), room, tr("Your results"), [&](Rect& inside) {
      questions.draw_you(inside);
      if (!lines().empty()) table(inside);
    });
  }
  for (const auto& panel : panels_) panel->draw(room);
}

const std::vector<ResultPanels::Line>& ResultPanels::lines() const {
  return lines_.of(app().history().listing(), [this] {
    std::vector<Line> counted;
    for (const GameInfo* game : listed_games()) {
      const app::Statistics statistics = app::statistics_of(app().history().people(), game->id);
      if (statistics.played == 0) continue;
      const bool points = game->scores_points;
      counted.push_back({std::string(game->short_title), grouped(statistics.played),
                         wins_of(statistics), best_of(statistics, points),
                         mean_of(statistics, points)});
    }
    return counted;
  });
}

void ResultPanels::table(Rect& room) {
  const auto sheets = fit_columns(room.width - 2 * space::medium);
  for (const auto& columns : sheets) sheet(room, columns, &columns == &sheets.front());
  flow_paragraph(ui(), room, what_counts, {font::caption, colour::text_muted}, 0);
}

float ResultPanels::column_width(std::size_t column) const {
  float width = ui().canvas().text_width(headings[column], cell_style(column, true).font);
  for (const Line& line : lines()) {
    width = std::max(width, ui().canvas().text_width(line[column], cell_style(column, false).font));
  }
  return width + (column == 0 ? 1 : space::small);
}

// Columns that do not fit go on a further sheet, which names the games again.
std::vector<std::vector<std::size_t>> ResultPanels::fit_columns(float width) const {
  std::vector<std::vector<std::size_t>> sheets;
  float left = 0;
  for (std::size_t column = 1; column < headings.size(); ++column) {
    if (column_width(column) > left) {
      sheets.push_back({0});
      left = width - column_width(0);
    }
    sheets.back().push_back(column);
    left -= column_width(column);
  }
  return sheets;
}

void ResultPanels::sheet(Rect& room, const std::vector<std::size_t>& columns, bool first) {
  Rect paper = room.cut_top(line_height * static_cast<float>(lines().size() + 1) + space::medium,
                            space::small);
  const auto table =
      ui().open({.role = Role::Table,
                 .name = first ? tr("Results by game") : tr("Results by game, continued"),
                 .rect = paper});
  draw_paper(ui().canvas(), paper);
  paper = paper.inset(space::medium, space::medium / 2);
  float spare = paper.width;
  for (const std::size_t column : columns) spare -= column_width(column);
  spare /= static_cast<float>(columns.size());

  for (std::size_t line = 0; line <= lines().size(); ++line) {
    const bool heading = line == 0;
    Rect rect = paper.cut_top(line_height);
    const auto row = ui().open({.role = Role::Row, .rect = rect});
    if (!heading) ui().canvas().line(rect.origin(), {rect.right(), rect.y}, colour::paper_line);
    for (const std::size_t column : columns) {
      label(ui(), rect.cut_left(column_width(column) + spare),
            heading ? headings[column].text() : lines()[line - 1][column],
            cell_style(column, heading));
    }
  }
}

}  // namespace chance::ui
