// Waiting for a game's chances of winning, and charting them.
#include "ui/coach/win_panel.hpp"

#include "base/sentences.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

void draw_failure(Ui& ui, Rect area, Resources& resources, const Winning& winning) {
  const Button again{.id = "chances-again", .text = tr("Try again"), .icon = Icon::Restart};
  const Rect below = area.cut_bottom(size::touch, space::small);
  paragraph(ui, area,
            sentences({tr("With no chances of winning, moves are graded for points alone."),
                       resources.failure(winning.failed.front())}),
            {.font = font::small, .colour = colour::coral, .may_shorten = true});
  if (!button(ui, below.centred(button_width(ui, again), size::touch), again)) return;
  for (const Resource& resource : winning.failed) resources.retry(resource);
}

std::string point_name(const Winning::Turn& turn) {
  const std::string name = turn.round == 0 ? tr_in("noun", "Start")
                           : turn.own      ? tr("Round {round}", turn.round)
                                           : tr("Round {round}, rival", turn.round);
  // Translators: {moment} is a point of a chart, such as "Round 4".
  return turn.win.exact ? name : tr("{moment} (estimate)", name);
}

// Each point is the end of a turn, so a mistake is marked where it has had its effect.
Chart chart_of(const Winning& winning) {
  Series chance{.name = tr_in("of winning", "Chance"), .colour = colour::mint_mark};
  Series mistakes{.name = tr("Costly turn"),
                  .style = Series::Style::Dots,
                  .colour = colour::coral,
                  .large_dots = true};
  Markers exact{.name = tr("Estimates end"), .colour = colour::text_muted};
  Chart chart{.id = "winning",
              .title = tr("Who was ahead"),
              .x = {tr("Round")},
              .y = {.title = tr("To win"), .unit = Axis::Unit::Percent, .least = 0, .most = 1},
              .baseline = 0.5};
  bool was_exact = true;
  for (const Winning::Turn& turn : winning.turns) {
    const double position = static_cast<double>(chart.positions.size()) / winning.players;
    if (turn.win.exact && !was_exact) exact.at = {position};
    was_exact = turn.win.exact;
    chart.positions.push_back(position);
    chart.names.push_back(point_name(turn));
    chance.values.push_back(turn.win.chance);
    mistakes.values.push_back(turn.costly ? turn.win.chance : no_value);
  }
  chart.series = {std::move(chance), std::move(mistakes)};
  if (!exact.at.empty()) chart.markers = {std::move(exact)};
  return chart;
}

}  // namespace

void win_panel(Ui& ui, Rect area, Resources& resources, const Winning& winning,
               ChartCursor& cursor) {
  const auto scope = panel(ui, area);
  if (!winning.turns.empty()) return chart(ui, scope.content, chart_of(winning), cursor);
  if (winning.progress < 1 || winning.failed.empty()) {
    return win_progress(ui, scope.content, winning);
  }
  draw_failure(ui, scope.content, resources, winning);
}

void win_progress(Ui& ui, Rect area, const Winning& winning) {
  Rect block = area.centred(360, 2 * font::small.line_height());
  label(ui, block.cut_top(font::small.line_height()), tr("Working out who was ahead…"),
        {font::small, colour::text_muted, Align::Centre});
  progress_bar(ui, block, tr("Working out chances"), winning.progress);
}

}  // namespace chance::ui
