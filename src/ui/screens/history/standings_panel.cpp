// Drawing the standings.
#include "ui/screens/history/standings_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr float standings_heading_height = 28;
constexpr std::size_t lines_at_a_time = 8;
constexpr std::size_t most_rivals = 30;
constexpr std::array period_names = {msg("Today"), msg("This month"), msg("All time")};

std::string contest_title(const app::Contest& contest) {
  const std::string title =
      contest.name.empty() ? (*find_game(contest.game))->info.title.text() : contest.name;
  return contest.lowest_wins ? concat(title, " · ", tr("Lowest wins")) : title;
}

// A game without points has no mean and no best, but a share of wins.
std::vector<std::string> figure_headings(const GameInfo& game) {
  // Translators: a column has room for about 7 letters.
  std::vector<std::string> titles = {tr_in("column", "Games"), tr_in("column", "Wins")};
  if (game.scores_points) {
    titles.insert(titles.end(), {tr_in("column", "Mean"), tr_in("column", "Best")});
  } else {
    titles.emplace_back(tr_in("column", "Share"));
  }
  return titles;
}

std::vector<std::string> figures_of(const app::PlayerResults& line, const GameInfo& game) {
  std::vector<std::string> figures = {grouped(line.played), grouped(line.wins)};
  if (!game.scores_points) {
    figures.push_back(percent(static_cast<double>(line.wins) / line.played, 0));
    return figures;
  }
  figures.push_back(
      line.scored > 0 ? with_minus_sign(decimal(line.mean(), std::abs(line.mean()) < 1000 ? 1 : 0))
                      : "–");
  figures.push_back(line.best ? with_minus_sign(concat(*line.best)) : "–");
  return figures;
}

// Cuts a sheet of paper from `room` for a table's headings and its lines.
Ui::Scope paper_table(Ui& ui, Rect& room, std::string name, std::size_t lines, float row_height) {
  const Rect paper =
      room.cut_top(standings_heading_height + row_height * static_cast<float>(lines) + space::small,
                   space::small);
  draw_paper(ui.canvas(), paper);
  Ui::Scope table = ui.open({.role = Role::Table, .name = std::move(name), .rect = paper});
  table.content = paper.inset(space::medium, space::tiny);
  return table;
}

// A row of such a table. `first` draws in what the figures leave.
void paper_row(Ui& ui, Rect rect, const std::vector<std::string>& figures, bool heading,
               const std::function<void(Rect)>& first) {
  const auto row = ui.open({.role = Role::Row, .rect = rect});
  if (!heading) ui.canvas().line(rect.origin(), {rect.right(), rect.y}, colour::paper_line);
  // Larger figures would fill their columns, and two would read as one number.
  const bool enlarged = ui.text_scale() > 1;
  const float width = std::clamp(rect.width / 7, enlarged ? 55.0F : 51.0F, 72.0F);
  first(rect.cut_left(rect.width - width * static_cast<float>(figures.size())));
  const TextStyle style =
      heading ? TextStyle{font::caption, colour::ink_muted, Align::Right, Role::ColumnHeader}
              : TextStyle{font::small, colour::ink, Align::Right, Role::Cell};
  const float gap = !enlarged ? space::tiny : heading ? space::small : space::medium;
  for (const std::string& figure : figures) {
    rect.cut_left(gap);
    label(ui, rect.cut_left(width - gap), figure, style);
  }
}

void paper_headings(Ui& ui, Rect& table, std::string_view first,
                    const std::vector<std::string>& titles) {
  paper_row(ui, table.cut_top(standings_heading_height), titles, true, [&](Rect rect) {
    label(ui, rect, first, {font::caption, colour::ink_muted, Align::Left, Role::ColumnHeader});
  });
}

void draw_contestant(Ui& ui, Rect rect, const app::Contestant& player, Colour ink) {
  if (player.is_bot && !app::is_called_bot(player.name)) {
    draw_icon(ui.canvas(), rect.cut_left(16, space::tiny), Icon::Bot, colour::ink_muted);
  }
  draw_label(ui, rect, shown_name(player.name),
             {.font = font::small.bold(), .colour = ink, .may_shorten = true});
}

}  // namespace

void StandingsPanel::reset() {
  player_open_ = false;
  editor_.close();
  most_lines_ = lines_at_a_time;
}

const std::vector<app::Contest>& StandingsPanel::games() const {
  return games_.of(app().history().listing(),
                   [this] { return app::contests_in(app().history().games()); });
}

const GameInfo& StandingsPanel::game() const { return (*find_game(contest().game))->info; }

std::size_t StandingsPanel::game_index() const {
  const auto wanted = std::ranges::find(games(), wanted_game_);
  return wanted == games().end() ? 0 : static_cast<std::size_t>(wanted - games().begin());
}

app::Selection StandingsPanel::selection() const {
  const auto start = [this] { return start_of(period_, app().clock()); };
  return {contest(), since_.of(period_, app().games().today(), start)};
}

const std::vector<app::PlayerResults>& StandingsPanel::lines() const {
  return lines_.of(app().history().listing(), selection(),
                   [this] { return standings_of(app().history().people().games(), selection()); });
}

const std::vector<app::HeadToHead>& StandingsPanel::rivals() const {
  return rivals_.of(app().history().listing(), selection(), player_, [this] {
    return rivals_of(app().history().people().games(), player_, selection());
  });
}

void StandingsPanel::draw(Rect& room) {
  if (games().empty()) return;
  flow_.panel(ui(), room, tr("Standings"), [this](Rect& inside) {
    choose(inside);
    if (lines().empty()) {
      label(ui(), inside.cut_top(size::main_action),
            period_ == app::Period::Today ? tr("Not played today.") : tr("Not played this month."),
            {font::small, colour::text_muted, Align::Centre});
      return;
    }
    table(inside);
    if (lines().size() > most_lines_ &&
        button(ui(), inside.cut_top(size::touch, space::small),
               {"more-players", tr_in("longer list", "More players")})) {
      most_lines_ += lines_at_a_time;
    }
    flow_paragraph(ui(), inside, tr("Choose a name for its head-to-head records, or to change it."),
                   {font::caption, colour::text_muted}, 0);
  });
}

void StandingsPanel::choose(Rect& room) {
  const Stepper pager{.id = "standings-game",
                      .text = contest_title(contest()),
                      .less = tr("Standings of the previous game"),
                      .more = tr("Standings of the next game"),
                      .value = static_cast<int>(game_index()),
                      .most = static_cast<int>(games().size()) - 1,
                      .pages = true};
  if (const auto turned = stepper(ui(), room.cut_top(size::touch, space::tiny), pager)) {
    wanted_game_ = games()[static_cast<std::size_t>(*turned)];
    ui().announce(contest_title(wanted_game_));
  }
  const std::vector<std::string> periods(period_names.begin(), period_names.end());
  if (const auto picked =
          segmented(ui(), room.cut_top(size::touch, space::small), "standings-period", tr("Period"),
                    periods, static_cast<int>(period_))) {
    period_ = static_cast<app::Period>(*picked);
  }
}

void StandingsPanel::table(Rect& room) {
  const std::size_t count = std::min(most_lines_, lines().size());
  auto sheet = paper_table(ui(), room, tr("Standings by player"), count, size::touch);
  paper_headings(ui(), sheet.content, tr("Player"), figure_headings(game()));
  for (std::size_t index = 0; index < count; ++index)
    line(sheet.content.cut_top(size::touch), index);
}

void StandingsPanel::line(Rect rect, std::size_t index) {
  const app::PlayerResults& results = lines()[index];
  paper_row(ui(), rect, figures_of(results, game()), false, [&](Rect place) {
    const auto cell = ui().open({.role = Role::Group, .rect = place, .look = "cell"});
    const Interaction touch = ui().add({.role = Role::Button,
                                        .id = concat("standing-", index),
                                        .name = shown_name(results.player.name),
                                        .rect = place});
    if (touch.hovered || touch.held) {
      ui().canvas().fill(rect.inset(-space::tiny, 2), colour::paper_green, space::small);
    }
    draw_contestant(ui(), place, results.player, colour::ink_green);
    if (!touch.activated) return;
    player_ = results.player;
    player_open_ = true;
  });
}

void StandingsPanel::draw_dialogs() {
  if (games().empty()) return reset();
  if (player_open_) return player_dialog();
  editor_.draw_dialogs();
}

void StandingsPanel::player_dialog() {
  Dialog dialog(ui(),
                {"player-dialog", tr("Head to head"), player_flow_.height(),
                 player_.is_bot ? 0 : size::touch},
                player_open_);
  player_flow_.draw(ui(), dialog.content(), [this](Rect& room) {
    label(ui(), room.cut_top(font::heading.line_height()), shown_name(player_.name),
          {.font = font::heading, .colour = colour::gold, .may_shorten = true});
    if (!player_.is_bot && editor_.draw_other_names(room, player_.name)) player_open_ = false;
    flow_paragraph(
        ui(), room,
        concat(contest_title(contest()), " · ", period_names[static_cast<std::size_t>(period_)],
               '\n',
               rivals().empty() ? tr("No game against anyone has counted.")
                                : tr("To finish ahead of someone is a win against them.")),
        {.font = font::small, .colour = colour::text_muted, .may_shorten = true});
    if (rivals().empty()) return;
    constexpr float row_height = 32;
    const auto shown = std::span(rivals()).first(std::min(most_rivals, rivals().size()));
    auto sheet = paper_table(ui(), room, tr("Head-to-head records"), shown.size(), row_height);
    paper_headings(ui(), sheet.content, tr("Against"),
                   {tr_in("column", "Won"), tr_in("column", "Lost"), tr_in("column", "Tied")});
    for (const app::HeadToHead& record : shown) {
      paper_row(
          ui(), sheet.content.cut_top(row_height),
          {grouped(record.won), grouped(record.lost), grouped(record.tied)}, false,
          [&](Rect place) {
            ui().add(
                {.role = Role::RowHeader, .name = shown_name(record.rival.name), .rect = place});
            draw_contestant(ui(), place, record.rival, colour::ink);
          });
    }
  });
  if (!player_.is_bot && editor_.draw_buttons(dialog.footer(), player_.name)) player_open_ = false;
}

}  // namespace chance::ui
