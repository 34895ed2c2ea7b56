// Waiting for a game's chances of winning, and charting them.
#include "ui/games/yahtzee/review/win_panel.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

void WinPanel::open(const Match& match, int seat) {
  seat_ = seat;
  players_ = match.setup().players;
  contests_ = yahtzee::contests_of(match);
  progress_ = 1;
  moments_.clear();
}

void WinPanel::update(const Match& match, const yahtzee::Strategy& strategy, Resources& resources,
                      yahtzee::PlayerReview& review) {
  if (!applies() || !moments_.empty()) return;
  const auto answered = std::ranges::count_if(
      contests_, [&](const yahtzee::Contest& contest) { return !awaits_plan(resources, contest); });
  progress_ = static_cast<float>(answered) / static_cast<float>(contests_.size());
  if (!working()) moments_ = review_winning(match, strategy, seat_, resources, review);
}

void WinPanel::draw(Ui& ui, Rect area, Resources& resources, const yahtzee::PlayerReview& review) {
  const auto scope = panel(ui, area);
  const Rect room = scope.content;
  if (working()) return draw_progress(ui, room);
  if (moments_.empty()) return draw_failure(ui, room, resources);
  chart(ui, room, chart_of(review), cursor_);
}

void WinPanel::draw_progress(Ui& ui, Rect area) const {
  Rect block = area.centred(360, 2 * font::small.line_height());
  label(ui, block.cut_top(font::small.line_height()), "Working out who was ahead…",
        {font::small, colour::text_muted, Align::Centre});
  progress_bar(ui, block, "Working out chances", progress_);
}

void WinPanel::draw_failure(Ui& ui, Rect area, Resources& resources) {
  const Button again{.id = "chances-again", .text = "Try again", .icon = Icon::Restart};
  const Rect below = area.cut_bottom(size::touch, space::small);
  std::string cause;
  for (const yahtzee::Contest& contest : contests_) {
    if (cause.empty()) cause = resources.failure(ending_chances_of(contest));
  }
  paragraph(ui, area, "With no chances of winning, moves are graded for points alone. " + cause,
            {.font = font::small, .colour = colour::coral, .may_shorten = true});
  if (!button(ui, below.centred(button_width(ui, again), size::touch), again)) return;
  for (const yahtzee::Contest& contest : contests_) resources.retry(ending_chances_of(contest));
}

// Each point is the end of a turn, so a mistake is marked where it has had its effect.
Chart WinPanel::chart_of(const yahtzee::PlayerReview& review) const {
  Series chance{.name = "Chance", .colour = colour::mint};
  Series mistakes{.name = "Costly turn",
                  .style = Series::Style::Dots,
                  .colour = colour::coral,
                  .large_dots = true};
  Markers exact{.name = "Estimates end", .colour = colour::text_muted};
  Chart chart{.id = "winning",
              .title = "Who was ahead",
              .x = {"Round"},
              .y = {.title = "To win", .unit = Axis::Unit::Percent, .least = 0, .most = 1},
              .baseline = 0.5};
  for (std::size_t turns = 0; turns < moments_.size(); ++turns) {
    const yahtzee::WinChance& win = moments_[turns].win;
    const double position = static_cast<double>(turns) / players_;
    std::string name = "Start";
    bool erred = false;
    if (turns > 0) {
      const yahtzee::Moment& turn = moments_[turns - 1];
      name = concat("Round ", turn.round, turn.seat == seat_ ? "" : ", rival");
      erred = turn.seat == seat_ && std::ranges::any_of(review.decisions, [&](const auto& made) {
                return made.round == turn.round && made.is_mistake();
              });
      if (win.exact && !turn.win.exact) exact.at = {position};
    }
    chart.positions.push_back(position);
    chart.names.push_back(win.exact ? name : name + " (estimate)");
    chance.values.push_back(win.chance);
    mistakes.values.push_back(erred ? win.chance : no_value);
  }
  chart.series = {std::move(chance), std::move(mistakes)};
  chart.markers = {std::move(exact)};
  return chart;
}

}  // namespace chance::ui
