// The words stand beside the charts on a wide screen, and otherwise follow the first row of them.
#include "ui/screens/odds/results_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/history/statistics.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/sentences.hpp"
#include "base/text.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/odds/figures.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

constexpr std::string_view results_scroll = "odds-scroll";
constexpr std::string_view notes_scroll = "odds-notes";
constexpr float least_chart_width = 280;
constexpr float least_plot_height = 150;
constexpr float least_pad_height = 120;
constexpr float least_map_width = 230;
constexpr float least_maps_height = 170;
constexpr float map_margins = 108;    // the height of the labels around a map
constexpr float table_margins = 104;  // the height of a chart of categories, less its rows
constexpr float least_table_row = 14;
constexpr float large_table_row = 18;

// Puts it on the chart, and says how it and the trials compare with the exact odds.
std::string add_prediction(Chart& chart, const odds::Figure& figure,
                           const odds::Prediction& prediction) {
  const std::vector<double> predicted = prediction.shares(static_cast<int>(figure.points.size()));
  if (predicted.empty()) return {};
  chart.series.push_back({.name = tr("Your prediction"),
                          .style = Series::Style::Dots,
                          .colour = colour::focus,
                          .values = predicted,
                          .large_dots = true});
  std::vector<double> observed;
  observed.reserve(figure.points.size());
  for (const odds::Point& point : figure.points) observed.push_back(point.observed);
  // Rounded down, so that only a perfect match is 100%.
  const auto match = [&figure](std::span<const double> shares) {
    return percent(std::floor(100 * match_with_exact(shares, figure.points) + 1e-6) / 100, 0);
  };
  return tr("Match with the exact odds: your prediction {predicted}, the trials {observed}.",
            match(predicted), match(observed));
}

}  // namespace

ResultsView::Shown ResultsView::work_out() const {
  const odds::Plan& plan = experiments().plan();
  const odds::Tally& tally = experiments().tally();
  Shown shown;
  if (!tally.is_laid_out()) return shown;
  shown.figures = experiment().figures(plan, tally);
  for (const auto* figures : {&shown.figures.charts, &shown.figures.more}) {
    for (const odds::Figure& figure : *figures) {
      shown.charts.push_back(chart_of(figure, concat("odds-chart-", shown.charts.size() + 1),
                                      app::your_scores(app().history().people(), plan.design->id)));
    }
  }
  if (trials() == 0) return shown;

  if (experiment().takes_prediction)
    shown.verdict = add_prediction(shown.charts.front(), shown.figures.charts.front(),
                                   experiments().prediction());
  if (hides_odds()) {
    std::erase_if(shown.charts.front().series,
                  [](const Series& series) { return series.style == Series::Style::Ticks; });
    shown.verdict = tr("The exact odds appear after your last trial.");
  }
  // A pupil runs as many as the teacher says, so is not told that they are too few.
  if (shown.verdict.empty())
    shown.verdict =
        plan.pupil > 0 ? experiment().conclusion(plan, tally) : experiment().verdict(plan, tally);
  if (plan.pupil > 0) {
    shown.own_row.emplace(tr("Your counts"), shown.figures.charts.front().x.title,
                          experiment().report(plan, tally).digest.front());
    shown.own_row->add_pupil(plan.pupil, tally.counters.front());
  }
  return shown;
}

bool ResultsView::refresh() {
  const std::string plan = odds::Batch{experiments().plan()}.request();
  const bool another = std::exchange(plan_, plan) != plan;
  if (std::exchange(trials_seen_, trials()) > trials() || another) {
    cursors_.clear();
    wants_explanation_.reset();
    one_at_a_time_ = experiments().target() == 1;
    was_running_ = false;
    ui().scroll_to(results_scroll, 0);
    ui().scroll_to(notes_scroll, 0);
  }
  shown_ = &worked_out_.of(plan, trials(), experiments().tally().is_laid_out(), hides_odds(),
                           experiments().prediction(), app().history().listing(),
                           [this] { return work_out(); });
  cursors_.resize(shown_->charts.size() + shown_->figures.maps.size());
  return another;
}

void ResultsView::expect(std::int64_t trials) {
  const bool single = trials == 1;
  if (single || one_at_a_time_) {
    ui().scroll_to(results_scroll, 0);
    ui().scroll_to(notes_scroll, 0);
  }
  one_at_a_time_ = single;
}

bool ResultsView::predicts() const {
  return experiment().takes_prediction && experiments().target() == 0 && !look_.more &&
         !wants_explanation_.value_or(false);
}

// A pupil finds the shape by rolling, before the chart gives it away.
bool ResultsView::hides_odds() const {
  const auto& room = experiments().classroom();
  return experiment().takes_prediction && room && trials() < room->each;
}

bool ResultsView::shows_trial() const {
  return one_at_a_time_ && trials() > 0 && odds_views(experiment().design.id).draw_trial != nullptr;
}

bool ResultsView::explains() const {
  return wants_explanation_.value_or(trials() >= experiment().enough && !experiments().running() &&
                                     !look_.presenting);
}

Font ResultsView::prose() const {
  return ui().is_roomy() || look_.presenting ? font::body : font::small;
}

void ResultsView::draw(Rect area, const Look& look) {
  look_ = look;
  trial_text_.clear();
  trial_progress_ = ui().motion().since_change("odds-trial", trials(), 1);
  if (shown_->charts.empty() && shown_->figures.maps.empty()) {
    label(ui(), area,
          experiments().awaits_odds() ? tr("Working out the exact odds…")
                                      : tr("No trials yet. Run a few, then many."),
          {font::body, colour::text_muted, Align::Centre});
  } else if (predicts()) {
    draw_prediction(area);
  } else {
    draw_charts(area);
  }
  if (std::exchange(was_running_, experiments().running()) && !was_running_) {
    ui().announce(
        sentences({count_text(experiment().trial, trials()) + '.', trial_text_, shown_->verdict}));
  }
}

// The question and the pad take the charts' place, which would give the answer away.
void ResultsView::draw_prediction(Rect area) {
  const Ui::Scope scroll =
      ui().scroll(std::string(results_scroll), tr("Results"), area, main_.height() - ui().gap());
  main_.draw(ui(), scroll.content, [&](Rect& room) {
    const float top = room.y;
    const Font font = ui().is_roomy() ? font::heading : font::body.bold();
    const std::string_view task = tr("Draw your prediction: higher means more often.");
    const auto fit = ui().fit_text([&] {
      const float words = paragraph_height(ui(), room.width, experiment().question, font) +
                          paragraph_height(ui(), room.width, task, prose());
      return words + space::small + least_pad_height <= area.height;
    });
    flow_paragraph(ui(), room, experiment().question,
                   {font, colour::text, Align::Centre, Role::Heading}, 0);
    flow_paragraph(ui(), room, task, {prose(), colour::text_muted, Align::Centre});
    const Rect place =
        room.cut_top(std::max(area.height - (room.y - top), least_pad_height), ui().gap());
    if (auto drawn =
            pad_.draw(ui(), place, shown_->figures.charts.front(), experiments().prediction())) {
      // It gives way to a press, which may come in the same frame on a second finger.
      ui().act_unasked(
          [next = *std::move(drawn)](app::App& app) { app.experiments().predict(next); });
    }
    draw_tools(room);
  });
}

void ResultsView::draw_charts(Rect area) {
  const bool has_notes = !look_.presenting || trials() == 0 || shows_trial() || explains();
  const bool beside = has_notes && area.width > 1.5F * area.height;
  const float side_width = std::clamp(area.width * 0.26F, shows_trial() ? 270.0F : 200.0F, 360.0F);
  const Rect side =
      beside ? area.cut_right(side_width, ui().is_roomy() ? 32 : space::large) : Rect{};
  {
    const Ui::Scope scroll =
        ui().scroll(std::string(results_scroll), tr("Results"), area, main_.height() - ui().gap());
    main_.draw(ui(), scroll.content, [&](Rect& room) {
      const float row =
          shown_->own_row
              ? ClassTableLayout(ui(), *shown_->own_row, room.width).height() + ui().gap()
              : 0;
      if (beside)
        return draw_figures(room, area.height - row, [this](Rect& under) { draw_own_row(under); });
      const float top = room.y;
      draw_trial(room, area.height * 0.45F);
      // Until there are results to read, the question has their place.
      const bool asks = experiments().target() == 0;
      const float lines = (area.width < 600 ? 3.0F : 2.0F) + (asks ? 2.5F : 0);
      const float words = prose().line_height() * lines + 2 * ui().gap();
      draw_figures(room, area.height - std::max(words + row, room.y - top), [&](Rect& under) {
        draw_own_row(under);
        if (asks) draw_note(under);
        draw_count(under);
        draw_verdict(under);
      });
      if (has_notes && !asks) draw_note(room);
      draw_tools(room);
    });
  }
  if (beside) {
    const Ui::Scope scroll =
        ui().scroll(std::string(notes_scroll), tr("Notes"), side, side_.height() - ui().gap());
    side_.draw(ui(), scroll.content, [&](Rect& room) {
      draw_count(room);
      draw_trial(room, side.height - 7 * prose().line_height());
      draw_verdict(room);
      draw_note(room);
      draw_tools(room);
    });
  }
}

// Always side by side, since they are there to be compared.
void ResultsView::draw_maps(Rect& room, float height) {
  const auto count = static_cast<int>(shown_->figures.maps.size());
  const std::span cursors = std::span(cursors_).last(count);
  const float width = room.column(0, count, space::huge).width;
  height = std::min(std::max(height, least_maps_height), width + map_margins);
  const Rect row = room.cut_top(height, ui().gap());
  if (width < least_map_width) return small_heat_maps(ui(), row, shown_->figures.maps, cursors);
  for (int index = 0; index < count; ++index) {
    const Rect place = row.column(index, count, space::huge);
    heat_map(ui(), place.centred(std::max(height - map_margins / 2, 250.0F), height),
             shown_->figures.maps[index], cursors[index]);
  }
}

// Side by side if they all fit, and else one under another. Each is about `height` high.
void ResultsView::draw_figures(Rect& room, float height, const Flow::Body& after_first_row) {
  if (!look_.more && !shown_->figures.maps.empty()) {
    draw_maps(room, height);
    return after_first_row(room);
  }
  const auto count =
      static_cast<int>((look_.more ? shown_->figures.more : shown_->figures.charts).size());
  const std::size_t first = look_.more ? shown_->figures.charts.size() : 0;
  const bool tall = height > room.width;
  const bool all_fit = room.column(0, count, space::huge).width >= least_chart_width;
  const int across = !tall && all_fit ? count : 1;
  if (tall && ui().is_roomy()) height = height * 0.8F / static_cast<float>(count);
  height = std::max(height, least_plot_height);
  if (const Chart& chart = shown_->charts[first]; chart.categories) {
    const auto rows = static_cast<float>(chart.names.size());
    height = std::max(
        height, table_margins + (ui().text_scale() > 1 ? large_table_row : least_table_row) * rows);
  }
  for (int index = 0; index < count;) {
    const Rect row = room.cut_top(height, ui().gap());
    for (int column = 0; column < across; ++column, ++index) {
      chart(ui(), row.column(column, across, space::huge), shown_->charts[first + index],
            cursors_[first + index]);
    }
    if (index == across) after_first_row(room);
  }
}

void ResultsView::draw_own_row(Rect& room) {
  if (!shown_->own_row) return;
  const ClassTableLayout layout(ui(), *shown_->own_row, room.width);
  const Rect place = room.cut_top(layout.height(), ui().gap());
  layout.draw(place, place);
}

void ResultsView::draw_count(Rect& room) {
  const Font font = prose().size > font::small.size ? font::heading : font::small.bold();
  label(ui(), room.cut_top(font.line_height()),
        experiments().running()
            ? tr("{done} of {all}", grouped(trials()), grouped(experiments().target()))
            : count_text(experiment().trial, trials()),
        {font, colour::gold});
}

void ResultsView::draw_trial(Rect& room, float height) {
  if (!shows_trial()) return;
  const odds::Plan& plan = experiments().plan();
  const OddsViews views = odds_views(plan.design->id);
  odds::TrialStream luck(plan);
  luck.begin(trials() - 1);

  const Rect start = room;
  const Rect picture =
      room.cut_top(std::clamp(height, views.trial_height, 1.5F * views.trial_height), space::small);
  const float lines = room.width < 300 ? 3 : 2;
  const Rect words = room.cut_top(lines * prose().line_height(), ui().gap());
  const Ui::Scope group = ui().open({.role = Role::Group,
                                     .name = latest_text(experiment().trial),
                                     .rect = {start.x, start.y, start.width, room.y - start.y}});
  trial_text_ = views.draw_trial(
      ui(), picture,
      {plan, luck, trial_progress_, app().resources(), app().settings().get().four_colour_deck});
  const bool fits =
      paragraph_height(ui(), words.width, trial_text_, prose().bold()) <= words.height;
  const float opacity = std::clamp(trial_progress_ * 4 - 3, 0.0F, 1.0F);
  paragraph(ui(), words, trial_text_,
            {(fits ? prose() : Font{prose().size - 2}).bold(), colour::text.faded(opacity)});
}

void ResultsView::draw_verdict(Rect& room) {
  std::string_view text = shown_->verdict;
  if (trials() == 0) {
    text = experiments().running() ? experiment().starting
                                   : msg("No trials yet. Run a few, then many.");
  }
  flow_paragraph(ui(), room, text, {prose()}, ui().gap());
}

// The question comes first, so that a class can answer it before the charts do.
void ResultsView::draw_note(Rect& room) {
  ui().canvas().fill(room.cut_top(1, space::tiny), colour::line);
  Rect heading = room.cut_top(36, space::tiny);
  const float explain_width =
      std::min(button_width(ui(), {.text = tr("Explain")}) - space::medium, heading.width * 0.45F);
  const Rect explain = heading.cut_right(look_.presenting ? 0 : explain_width);
  const bool explained = explains();
  label(ui(), heading, explained ? tr("What to notice") : tr("Predict first"),
        {.font = prose().bold(), .colour = colour::mint, .role = Role::Heading});
  if (!look_.presenting) draw_explain_button(explain);
  flow_paragraph(ui(), room, explained ? experiment().what_to_notice : experiment().question,
                 {prose()}, ui().gap());
}

void ResultsView::draw_tools(Rect& room) const {
  if (look_.tools == nullptr) return;
  look_.tools->draw(room.cut_top(OddsTools::height(room.width), ui().gap()));
}

void ResultsView::draw_explain_button(Rect rect) {
  if (button(ui(), rect, {.id = "odds-explain", .text = tr("Explain"), .pressed = explains()})) {
    wants_explanation_ = !explains();
    if (look_.presenting) one_at_a_time_ = false;
  }
}

}  // namespace chance::ui
