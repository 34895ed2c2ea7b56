// On a wide screen the rows stand beside the charts, and otherwise under them.
#include "ui/screens/odds/class_results.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "odds/class_sheet.hpp"
#include "ui/screens/odds/figures.hpp"
#include "ui/screens/odds/odds_tools.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {
namespace {

using Counts = odds::Pool::Counts;

double share_of_own(const odds::Pool& pool, std::int64_t count) {
  return static_cast<double>(count) / static_cast<double>(pool.trials_each());
}

// The experiment's own chart, with the pupils' spread in place of any band.
Chart pooled_chart(odds::Figure figure, const odds::Pool& pool) {
  using enum odds::Trace::Kind;
  const Counts fewest = pool.fewest();
  const Counts most = pool.most();
  for (std::size_t index = 0; odds::Point& point : figure.points) {
    point.band = {share_of_own(pool, fewest[index]), share_of_own(pool, most[index])};
    ++index;
  }
  figure.title = tr("Everybody together");
  figure.traces = {
      {tr_in("of pupils", "Class"), Bars}, {tr("Spread"), Range}, {tr("Exact"), ExactTicks}};
  figure.columns.clear();
  return chart_of(figure, "class-pooled", {});
}

// Each pupil's share of one outcome, and that of all the pupils up to them.
Chart closing_in_chart(const odds::Pool& pool, const Axis& share, int outcome, double exact) {
  Chart chart = {.id = "class-closing-in",
                 .title = tr("Closing in, pupil by pupil"),
                 .x = {.title = tr("Pupil"),
                       .least = 0.5,
                       .most = static_cast<double>(pool.rows.size()) + 0.5},
                 .y = {share.title, share.unit},
                 .series = {{tr("Each pupil"), Series::Style::Dots, colour::mint_mark},
                            {tr("Exact"), Series::Style::DashedLine, colour::text},
                            {tr("Pooled"), Series::Style::Line, colour::gold_mark}}};
  double pupils = 0;
  double sum = 0;
  for (const Counts& row : pool.rows) {
    const double own = share_of_own(pool, row[outcome]);
    sum += own;
    chart.positions.push_back(++pupils);
    chart.series[0].values.push_back(own);
    chart.series[1].values.push_back(exact);
    chart.series[2].values.push_back(sum / pupils);
  }
  return chart;
}

}  // namespace

ClassResults::Shown ClassResults::work_out() const {
  const odds::Experiment& experiment = experiments().experiment();
  odds::Measure outcomes = experiment.report(experiments().plan(), pool().all).digest.front();
  const odds::Figure figure = experiment.figures(experiments().plan(), pool().all).charts.front();
  ClassTable table(tr("Each pupil’s counts"), figure.x.title, outcomes);
  for (int pupil = 0; const Counts& row : pool().rows) table.add_pupil(++pupil, row);
  Counts expected;
  for (const odds::Row& row : outcomes.rows)
    expected.push_back(std::llround(*row.exact * static_cast<double>(row.out_of)));
  // Translators: these four head rows of a table, and should be short.
  table.add_sum(tr_in("of any pupil", "Fewest"), pool().fewest());
  table.add_sum(tr_in("of any pupil", "Most"), pool().most());
  table.add_sum(tr_in("all pupils together", "All"), pool().all.counters.front());
  table.add_sum(tr("Expected"), expected);

  // Of equals the last: heads, or a 6. Equal chances may differ in their last digits.
  int likeliest = 0;
  for (int index = 0; index < std::ssize(outcomes.rows); ++index) {
    if (*outcomes.rows[index].exact > *outcomes.rows[likeliest].exact - 1e-12) likeliest = index;
  }
  return {std::move(outcomes), pooled_chart(figure, pool()), std::move(table), likeliest};
}

void ClassResults::draw(Rect area, Rect progress, Rect bar) {
  const app::Pooling& pooling = experiments().pooling();
  if (pooling.pool() != nullptr && pooling.failure().empty()) {
    draw_pool(area);
    if (was_running_ && !pooling.running()) ui().announce(summary_);
  } else {
    draw_waiting(area);
  }
  was_running_ = pooling.running();
  if (pooling.running())
    progress_bar(ui(), progress, tr("Trials"), static_cast<float>(pooling.progress()));
  draw_buttons(bar);
}

void ClassResults::draw_pool(Rect area) {
  constexpr float two_panes = 820;
  const Shown& shown = *shown_.of(experiments().pooling().request(), pool().rows.size(),
                                  [this] { return work_out(); });
  if (const std::string plan = odds::Batch{experiments().plan()}.request(); plan != plan_) {
    plan_ = plan;
    outcome_ = shown.likeliest;
  }
  // On paper the charts are long tables, so the rows go before them.
  const bool plain = ui().frame().plain;
  const bool beside = area.width >= two_panes && !plain;
  const float wanted = ClassTableLayout(ui(), shown.table, area.width * 0.4F).unbroken_width();
  const Rect pane = beside ? area.cut_right(std::clamp(wanted + space::small, area.width * 0.24F,
                                                       area.width * 0.45F),
                                            space::huge)
                           : area;
  const ClassTableLayout table(ui(), shown.table, pane.width);
  {
    const Ui::Scope scroll =
        ui().scroll("class-results", tr("Results"), area, flow_.height() - ui().gap());
    flow_.draw(ui(), scroll.content, [&](Rect& room) {
      const float top = room.y;
      flow_paragraph(
          ui(), room,
          tr("These are the results that each number gets. Nothing is sent from the phones."),
          {font::small, colour::text_muted});
      draw_summary(room, shown);
      if (plain) table.draw(room.cut_top(table.height()), area);
      draw_charts(room, area.height - (room.y - top), shown);
      if (!beside && !plain) table.draw(room.cut_top(table.height(), ui().gap()), area, outcome_);
    });
  }
  if (!beside) return;
  const Ui::Scope scroll = ui().scroll("class-rows", tr("Pupils"), pane, table.height());
  table.draw(Rect(scroll.content).cut_top(table.height()), pane, outcome_);
}

// Of one outcome, which the teacher chooses.
void ClassResults::draw_summary(Rect& room, const Shown& shown) {
  const odds::Row& row = shown.outcomes.rows[outcome_];
  const auto share = [](double fraction) {
    return fraction < 0.01 ? percent(fraction) : percent(fraction, 1);
  };
  const std::string name = concat(shown.pooled.x.title, ": ", row.outcome);
  const std::string words = concat(
      tr_n("Pupils had it from {fewest} to {count} time.",
           "Pupils had it from {fewest} to {count} times.", pool().most()[outcome_],
           grouped(pool().fewest()[outcome_])),
      '\n', tr("Together: {pooled}. Exact: {exact}.", share(row.observed()), share(*row.exact)));
  summary_ = concat(name, ". ", words);

  const bool beside = room.width >= 500;
  const Font font = ui().is_roomy() ? font::body.bold() : font::small.bold();
  Rect text = room;
  Rect choice = beside ? text.cut_left(std::min(room.width * 0.4F, 240.0F), space::large) : room;
  choice = choice.cut_top(beside ? size::touch : 36);
  const Stepper outcomes = {"class-outcome",
                            name,
                            tr("Previous outcome"),
                            tr("Next outcome"),
                            outcome_,
                            0,
                            static_cast<int>(shown.outcomes.rows.size()) - 1,
                            true};
  draw_control_face(ui().canvas(), choice);
  outcome_ = stepper(ui(), choice, outcomes).value_or(outcome_);

  const float height = paragraph_height(ui(), text.width, words, font);
  text.cut_top(beside ? std::max((choice.height - height) / 2, 0.0F) : choice.height + space::tiny);
  paragraph(ui(), text.cut_top(height), words, {font});
  room.cut_top(std::max(text.y, choice.bottom()) - room.y, ui().gap());
}

// Side by side where they fit. The first screen has `height` for them.
void ClassResults::draw_charts(Rect& room, float height, const Shown& shown) {
  const bool across = room.width >= 500;
  height = std::clamp(height, shown.pooled.categories ? 230.0F : 200.0F,
                      std::max(room.width * 0.6F, 230.0F));
  const Rect first = room.cut_top(height, ui().gap());
  const Rect second = across ? first.column(1, 2, space::huge) : room.cut_top(height, ui().gap());
  chart(ui(), across ? first.column(0, 2, space::huge) : first, shown.pooled, cursors_[0]);
  chart(ui(), second,
        closing_in_chart(pool(), shown.pooled.y, outcome_, *shown.outcomes.rows[outcome_].exact),
        cursors_[1]);
}

void ClassResults::draw_waiting(Rect area) {
  const std::string& failure = experiments().pooling().failure();
  if (failure.empty())
    return label(ui(), area, experiments().experiment().starting,
                 {font::body, colour::text_muted, Align::Centre});
  area = area.centred(400, 160);
  const Rect again = area.cut_bottom(size::touch, space::small).centred(200, size::touch);
  paragraph(ui(), area, concat(tr("The trials have stopped."), ' ', failure),
            {font::body, colour::coral, Align::Centre});
  if (button(ui(), again, primary_button("class-retry", tr("Try again")))) {
    ui().act([](app::App& app) { app.experiments().retry_pooling(); });
  }
}

void ClassResults::draw_buttons(Rect bar) {
  const app::Pooling& pooling = experiments().pooling();
  const bool unfinished =
      pooling.running() || !pooling.failure().empty() || pooling.pool() == nullptr;
  const bool prints = app().transfers().files().can_print();
  const int count = prints ? 3 : 2;
  bar = bar.cut_left(std::min(bar.width, 560.0F));
  const Ui::Scope group = row_group(ui(), bar);
  if (button(ui(), bar.column(0, count, space::small),
             tool_button("class-invite", tr("Invite"), Icon::People, true))) {
    app::Classroom room = *experiments().classroom();
    room.stage = app::Classroom::Stage::Inviting;
    ui().act([room](app::App& app) { app.experiments().change_class(room); });
  }
  if (button(ui(), bar.column(1, count, space::small), csv_button().disabled_if(unfinished))) {
    const odds::Plan& plan = experiments().plan();
    const odds::Measure outcomes =
        experiments().experiment().report(plan, pool().all).digest.front();
    ui().act(
        download_csv(plan, concat("class-", pool().rows.size()), odds::to_csv(pool(), outcomes)));
  }
  if (prints && button(ui(), bar.column(2, count, space::small),
                       tool_button("class-print", tr_in("verb", "Print"), Icon::Print, true)
                           .disabled_if(unfinished))) {
    ui().act([](app::App& app) { app.transfers().print(); });
  }
}

}  // namespace chance::ui
