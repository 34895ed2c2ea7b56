// History's calendar of daily games, and its chart of the points that the player's decisions cost.
#include "app/yahtzee/loss_trend.hpp"
#include "base/date.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/chart/chart.hpp"
#include "ui/games/yahtzee/ending/calendar.hpp"
#include "ui/games/yahtzee/views.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

class TrendPanel final : public HistoryPanel, Part {
 public:
  TrendPanel(Ui& ui, const app::App& app, const GameInfo& game)
      : Part(ui, app), game_(game), losses_(game.id) {}

  void follow(app::App& app) override {
    if (game_.id == daily_game().id) dailies_ = app.dailies().log();
    losses_.follow(app.history(), app.resources());
  }

  void draw(Rect& room) override {
    if (!dailies_.days.empty()) {
      calendar_flow_.panel(ui(), room, tr("Daily games"), [&](Rect& inside) {
        calendar_.draw(ui(), inside.cut_top(290), dailies_);
      });
    }
    if (losses_.points().empty() && !losses_.working()) return;
    flow_.panel(ui(), room, tr("Points lost in {game}", game_.title),
                [this](Rect& inside) { trend(inside); });
  }

 private:
  void trend(Rect& room) {
    const auto& points = losses_.points();
    const Rect area = room.cut_top(ui().is_roomy() ? 190 : 170, space::small);
    if (points.empty()) {
      label(ui(), area, tr("The coach is looking at your games…"),
            {font::small, colour::text_muted, Align::Centre});
      return;
    }
    Chart drawn{.id = concat("points-lost-", game_.id),
                .title = tr("Points lost to decisions, game by game"),
                .shows_title = false,
                .x = {.title = tr("Game, oldest first")},
                .y = {.title = tr("Points lost"), .unit = Axis::Unit::Decimal, .least = 0},
                .series = {{.name = tr("Points lost"), .style = Series::Style::Bars}}};
    double total = 0;
    for (const app::LossTrend::Point& point : points) {
      drawn.positions.push_back(static_cast<double>(drawn.positions.size() + 1));
      const auto date = parse_date(app().clock().local_date(point.ended));
      drawn.names.push_back(
          tr("Game {number}, {date}", drawn.positions.size(), date ? numeric_date(*date) : ""));
      drawn.series.front().values.push_back(point.points_lost);
      total += point.points_lost;
    }
    chart(ui(), area, drawn, cursor_);
    flow_paragraph(
        ui(), room,
        sentences({tr_n("Your choices cost {points} points in your last game.",
                        "Your choices cost {points} points a game over your last {count}.",
                        points.size(), decimal(total / static_cast<double>(points.size()), 1)),
                   tr("Perfect play loses none, whatever the dice.")}),
        {font::caption, colour::text_muted}, 0);
  }

  const GameInfo& game_;
  app::LossTrend losses_;
  app::DailyLog dailies_;
  DailyCalendar calendar_;
  Flow calendar_flow_;
  Flow flow_;
  ChartCursor cursor_;
};

}  // namespace

std::unique_ptr<HistoryPanel> make_trend(Ui& ui, const app::App& app, const GameInfo& game) {
  return std::make_unique<TrendPanel>(ui, app, game);
}

}  // namespace chance::ui
