// Odds: the experiments, each with its charts, buttons for more trials, and a seed.
#include "ui/screens/odds/odds_screen.hpp"

#include <algorithm>
#include <array>

#include "app/odds/experiments.hpp"
#include "base/text.hpp"
#include "games/experiments.hpp"
#include "ui/screens/odds/figures.hpp"
#include "ui/screens/odds/odds_tools.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

constexpr float least_chart_width = 250;
constexpr float least_map_width = 200;
constexpr float least_chart_height = 230;
constexpr float chart_gap = space::huge;
constexpr float widest_tabs = 640;
constexpr float run_buttons_width = 520;
constexpr float one_line_status = 800;  // the width from which a conclusion fits on a line

class OddsScreen final : public ScreenWith<OddsServices> {
 public:
  OddsScreen(Ui& ui, const OddsServices& services)
      : ScreenWith(ui, services),
        experiments_(services.router, services.notices, services.entropy, services.jobs) {}

  void draw(Rect area) override {
    experiments_.follow_route();
    refresh();
    const float row = top_row_height(ui());
    draw_tabs(cut_top_row(ui(), area).centred(widest_tabs, row));

    Rect bar = area.cut_bottom(row);
    const Rect progress = area.cut_bottom(ui().is_roomy() ? space::large : space::medium);
    const bool tools_in_bar = bar.width >= run_buttons_width + chart_gap + OddsTools::row_width;
    draw_experiment(area, !tools_in_bar);
    if (experiments_.running()) progress_bar(ui(), progress, "Trials", experiments_.progress());
    draw_run_buttons(tools_in_bar ? bar.cut_left(run_buttons_width) : bar);
    if (tools_in_bar) tools_.draw(bar.cut_right(OddsTools::row_width));
  }

 private:
  // What the figures were made from.
  struct Source {
    std::string plan;
    std::int64_t trials = 0;
    int history = 0;

    bool operator==(const Source&) const = default;
  };

  const odds::Experiment& experiment() const { return experiments_.experiment(); }
  int figure_count() const { return static_cast<int>(charts_.size() + figures_.maps.size()); }
  Font prose() const { return ui().is_roomy() ? font::body : font::small; }

  void refresh() {
    const odds::Plan plan = experiments_.plan();
    const odds::Tally& tally = experiments_.tally();
    services().history.load();  // a chart may mark the player's own scores

    Source source{odds::Batch{plan}.request(), tally.trials, services().history.revision()};
    if (source != source_) {
      if (source.plan != source_.plan) cursors_.clear();
      source_ = std::move(source);
      figures_ = experiment().figures(plan, tally);
      conclusion_ = tally.trials == 0 ? "" : experiment().conclusion(plan, tally);
      charts_.clear();
      for (const odds::Figure& figure : figures_.charts) {
        charts_.push_back(chart_of(figure, concat("odds-chart-", charts_.size() + 1),
                                   services().history.scores(plan.design->id)));
      }
      cursors_.resize(figure_count());
    }
    if (was_running_ && !experiments_.running()) {
      ui().announce(concat(counted(tally.trials, experiment().trial), ". ", conclusion_));
    }
    was_running_ = experiments_.running();
  }

  void draw_tabs(Rect rect) {
    std::vector<std::string> tabs;
    int open = 0;
    for (const odds::Experiment* each : all_experiments()) {
      if (each == &experiment()) open = static_cast<int>(tabs.size());
      tabs.emplace_back(each->tab);
    }
    const auto chosen = segmented(ui(), rect, "odds-experiment", "Experiment", tabs, open);
    if (!chosen) return;
    experiments_.choose(*all_experiments()[*chosen]);
    was_running_ = experiments_.running();
    refresh();
    ui().scroll_to("odds-scroll", 0);
  }

  std::string count_text() const {
    const std::int64_t trials = experiments_.tally().trials;
    if (!experiments_.running()) return counted(trials, experiment().trial);
    return concat(grouped(trials), " of ", grouped(experiments_.target()));
  }

  std::string status() const {
    if (!conclusion_.empty()) return conclusion_;
    if (!experiments_.running()) return "No trials yet. Run a few, then many.";
    return std::string(experiment().starting);
  }

  // Everything keeps its place while a run fills the charts. What does not fit scrolls.
  void draw_experiment(Rect rect, bool with_tools) {
    const float gap = ui().gap();
    const Ui::Scope box = panel(ui(), rect, experiment().title, count_text());
    const Rect view = box.content;
    const float notice_height =
        paragraph_height(ui(), view.width, experiment().what_to_notice, prose());
    const float status_height =
        prose().line_height() * (view.width < one_line_status ? 2.0F : 1.0F);
    const float words_height = notice_height + gap / 2 + status_height;
    const float tools_height = with_tools ? OddsTools::height(view.width) + gap : 0;
    const float around = words_height + gap + tools_height;

    const int count = figure_count();
    const float column_width = view.column(0, count, chart_gap).width;
    const bool side_by_side = figures_.maps.empty()
                                  ? view.is_wide() && column_width >= least_chart_width
                                  : column_width >= least_map_width;
    const float row_height = std::min(least_chart_height, view.height) + chart_gap;
    const float least_height =
        static_cast<float>(side_by_side ? 1 : count) * row_height - chart_gap;
    const float content_height = std::max(around + least_height, view.height);

    Ui::Scope scroll = ui().scroll("odds-scroll", "Results", view, content_height);
    Rect& charts = scroll.content;
    Rect tools = charts.cut_bottom(tools_height);
    // On a phone on its side, the words would push the charts out of sight.
    Rect words = ui().shape() == Shape::Short ? charts.cut_bottom(words_height, gap)
                                              : charts.cut_top(words_height, gap);
    paragraph(ui(), words.cut_top(notice_height, gap / 2), experiment().what_to_notice,
              {prose(), colour::text_muted});
    paragraph(ui(), words, status(), {prose().bold()});
    draw_figures(charts, side_by_side);
    if (with_tools) tools_.draw(tools.cut_bottom(tools_height - gap));
  }

  void draw_figures(Rect rect, bool side_by_side) {
    const int count = figure_count();
    for (int index = 0; index < count; ++index) {
      const Rect place =
          side_by_side ? rect.column(index, count, chart_gap) : rect.row(index, count, chart_gap);
      if (figures_.maps.empty()) {
        chart(ui(), place, charts_[index], cursors_[index]);
      } else {
        // Near enough to square that its diagonal looks like one.
        const Rect shaped = place.centred(1.6F * place.height, 1.5F * place.width);
        heat_map(ui(), shaped, figures_.maps[index], cursors_[index]);
      }
    }
  }

  void draw_run_buttons(Rect rect) {
    const Ui::Scope group = row_group(ui(), rect, "Run trials");
    const float gap = ui().shape() == Shape::Narrow ? space::tiny : space::small;
    const Rect stop = rect.cut_right(ui().shape() == Shape::Narrow ? size::touch : 88, gap);

    const std::array<std::int64_t, 4> counts = {1, 100, 10'000, experiment().longest_run};
    constexpr std::array shares = {0.16F, 0.21F, 0.28F, 0.35F};  // of the row, to suit the numbers
    const float room = rect.width - 3 * gap;
    for (std::size_t index = 0; index < counts.size(); ++index) {
      const Button run = {.id = concat("odds-run-", index),
                          .text = "+" + grouped(counts[index]),
                          .name = "Run " + counted(counts[index], experiment().trial),
                          .emphasis = index == 2 ? Emphasis::Primary : Emphasis::Normal};
      if (!button(ui(), rect.cut_left(shares[index] * room, gap), run)) continue;
      const Status added = experiments_.add_trials(counts[index]);
      if (!added) services().notices.warn(added.error().message);
    }
    const Button stop_button = {.id = "odds-stop",
                                .text = stop.width > size::touch ? "Stop" : "",
                                .name = "Stop",
                                .icon = Icon::Stop,
                                .disabled = !experiments_.running()};
    if (button(ui(), stop, stop_button)) experiments_.stop();
  }

  app::Experiments experiments_;
  OddsTools tools_{ui(), services(), experiments_};
  Source source_;
  odds::Figures figures_;
  std::vector<Chart> charts_;
  std::string conclusion_;
  std::vector<ChartCursor> cursors_;
  bool was_running_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_odds_screen(Ui& ui, const OddsServices& services) {
  return std::make_unique<OddsScreen>(ui, services);
}

}  // namespace chance::ui
