// Odds: tabs for the experiments and for each one's views, and buttons for more trials.
#include <algorithm>
#include <array>

#include "app/odds/experiments.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/odds/odds_tools.hpp"
#include "ui/screens/odds/results_view.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

constexpr float widest_tabs = 640;
constexpr float run_buttons_width = 520;

class OddsScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override { presenting_ = false; }
  bool presents() const override { return presenting_; }

  void follow(app::App& app) override {
    app.experiments().follow_route();
    if (!results_.refresh()) return;
    if (std::exchange(shown_, &experiment()) != &experiment()) view_ = 0;
    lessons_.clear();
    for (const ListedLesson& lesson : lessons())
      lessons_.push_back(lesson.make(app.experiments().plan().seed));
  }

  void draw(Rect area) override {
    Rect top = cut_top_row(ui(), area);
    const bool narrow = ui().shape() == Shape::Narrow;
    const bool wide = top.width >= 900;
    const Rect present = ui().is_roomy() || presenting_
                             ? top.cut_right(wide ? 120 : size::touch, space::small)
                             : Rect{};
    const Rect beside_tabs = narrow ? Rect{} : top.cut_right(wide ? 260 : 168, space::huge);
    draw_tabs(top.cut_left(std::min(top.width, widest_tabs)));
    if (first_lesson() > 1 || !lessons().empty()) {
      draw_views(narrow ? area.cut_top(32, space::tiny) : beside_tabs);
    }
    if (present.width > 0) draw_present_button(present);

    const Rect bar = area.cut_bottom(top_row_height(ui()));
    const Rect progress = area.cut_bottom(ui().is_roomy() ? space::large : space::medium);
    draw_panel(ui().canvas(), area);
    const Ui::Scope region =
        ui().open({.role = Role::Region, .name = std::string(experiment().title)});
    describe(ui(), experiment().title, Role::Heading);
    area = area.inset(std::max(ui().gap(), space::medium), ui().gap());
    if (view_ >= first_lesson()) {
      lessons_[view_ - first_lesson()]->draw(ui(), area, bar,
                                             app().settings().get().four_colour_deck);
    } else {
      draw_results(area, progress, bar);
    }
  }

 private:
  const odds::Experiment& experiment() const { return app().experiments().experiment(); }
  std::span<const ListedLesson> lessons() const {
    return odds_views(experiment().design.id).lessons;
  }
  // The views are the charts, any other figures, and then the lessons.
  int first_lesson() const { return results_.more_name().empty() ? 1 : 2; }

  void draw_tabs(Rect rect) {
    std::vector<std::string> tabs;
    int open = 0;
    std::vector<const odds::Experiment*> listed = all_experiments();
    std::erase_if(listed, [this](const odds::Experiment* each) {
      if (each == &experiment()) return false;
      return !each->borrows_tab_of.empty() || each->design.id == experiment().borrows_tab_of;
    });
    for (const odds::Experiment* each : listed) {
      if (each == &experiment()) open = static_cast<int>(tabs.size());
      tabs.emplace_back(each->tab);
    }
    const auto chosen = segmented(ui(), rect, "odds-experiment", tr("Experiment"), tabs, open);
    if (chosen)
      ui().act([next = listed[*chosen]](app::App& app) { app.experiments().choose(*next); });
  }

  void draw_views(Rect rect) {
    std::vector<std::string> names = {tr("Chart")};
    if (!results_.more_name().empty()) names.emplace_back(results_.more_name());
    for (const ListedLesson& lesson : lessons()) names.emplace_back(lesson.name);
    view_ = segmented(ui(), rect, "odds-view", tr_in("noun", "View"), names, view_).value_or(view_);
  }

  void draw_present_button(Rect rect) {
    const Icon icon = presenting_ ? Icon::Close : Icon::Expand;
    Button present =
        tool_button("odds-present", tr_in("verb", "Present"), icon, rect.width > size::touch);
    present.pressed = presenting_;
    if (button(ui(), rect, present) || (presenting_ && ui().key("Escape"))) {
      presenting_ = !presenting_;
    }
  }

  void draw_results(Rect area, Rect progress, Rect bar) {
    // An upright phone's bar has no room for Explain, so its results keep their usual form.
    const bool presented = presenting_ && bar.width >= run_buttons_width;
    const bool tools_in_bar =
        !presented && bar.width >= run_buttons_width + space::huge + OddsTools::row_width;
    results_.draw(area, {view_ == 1, presented, tools_in_bar || presented ? nullptr : &tools_});
    if (app().experiments().running())
      progress_bar(ui(), progress, tr("Trials"), app().experiments().progress());
    const Rect explain = presented ? bar.cut_right(96, space::small) : Rect{};
    draw_run_buttons(bar.cut_left(std::min(bar.width, run_buttons_width)));
    if (presented) results_.draw_explain_button(explain);
    if (tools_in_bar) tools_.draw(bar.cut_right(OddsTools::row_width));
  }

  void draw_run_buttons(Rect rect) {
    const Ui::Scope group = row_group(ui(), rect, tr("Run trials"));
    const float gap = ui().shape() == Shape::Narrow ? space::tiny : space::small;
    const Rect stop = rect.cut_right(ui().shape() == Shape::Narrow ? size::touch : 88, gap);

    const std::array<std::int64_t, 4> counts = {1, 100, 10'000, experiment().longest_run};
    constexpr std::array shares = {0.16F, 0.21F, 0.28F, 0.35F};  // of the row, to suit the numbers
    const float room = rect.width - 3 * gap;
    for (std::size_t index = 0; index < counts.size(); ++index) {
      const Button run = {.id = concat("odds-run-", index),
                          .text = "+" + grouped(counts[index]),
                          .name = run_text(experiment().trial, counts[index]),
                          .emphasis = index == 2 ? Emphasis::Primary : Emphasis::Normal};
      if (!button(ui(), rect.cut_left(shares[index] * room, gap), run)) continue;
      ui().act([count = counts[index]](app::App& app) {
        const Status added = app.experiments().add_trials(count);
        if (!added) app.notices().warn(added.error().message);
      });
      results_.expect(counts[index]);
    }
    const Button stop_button =
        tool_button("odds-stop", tr("Stop"), Icon::Stop, stop.width > size::touch)
            .disabled_if(!app().experiments().running());
    if (button(ui(), stop, stop_button)) ui().act([](app::App& app) { app.experiments().stop(); });
  }

  OddsTools tools_{ui(), app()};
  ResultsView results_{ui(), app()};
  const odds::Experiment* shown_ = nullptr;
  std::vector<std::unique_ptr<Lesson>> lessons_;
  int view_ = 0;
  bool presenting_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_odds_screen(Ui& ui, const app::App& app) {
  return std::make_unique<OddsScreen>(ui, app);
}

}  // namespace chance::ui
