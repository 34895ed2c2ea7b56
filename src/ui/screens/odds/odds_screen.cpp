// Odds: tabs for the experiments and for each one's views, and buttons for more trials. In a class
// the tabs give way to the one experiment that everybody runs.
#include <algorithm>
#include <utility>

#include "app/odds/experiments.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "ui/games/registry.hpp"
#include "ui/screens/odds/class_invitation.hpp"
#include "ui/screens/odds/class_results.hpp"
#include "ui/screens/odds/first_lessons.hpp"
#include "ui/screens/odds/odds_tools.hpp"
#include "ui/screens/odds/results_view.hpp"
#include "ui/screens/odds/run_buttons.hpp"
#include "ui/screens/screen_list.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/top_row.hpp"

namespace chance::ui {
namespace {

using ClassStage = app::Classroom::Stage;

constexpr float widest_tabs = 640;

class OddsScreen final : public Screen {
 public:
  using Screen::Screen;

  void enter() override {
    presenting_ = false;
    leaving_ = false;
    first_lessons_.close_dialog();
  }
  bool presents() const override { return presenting_; }

  void follow(app::App& app) override {
    app.experiments().follow_route();
    if (!results_.refresh()) return;
    if (std::exchange(shown_, &experiment()) != &experiment() || experiments().classroom())
      view_ = 0;
    lessons_.clear();
    for (const ListedLesson& lesson : odds_views(experiment().design.id).lessons) {
      if (!lesson.variant.empty() && lesson.variant != experiments().plan().variant) continue;
      lessons_.push_back({lesson.name, lesson.make(experiments().plan().seed)});
    }
  }

  void draw(Rect area) override {
    const bool has_bar = !is_at(ClassStage::Picking);
    if (experiments().classroom()) {
      draw_class_heading(area);
    } else {
      draw_heading(area);
    }
    const Rect bar = has_bar ? area.cut_bottom(top_row_height(ui())) : Rect{};
    const Rect progress =
        has_bar ? area.cut_bottom(ui().is_roomy() ? space::large : space::medium) : Rect{};
    if (has_first_lessons() && ui().shape() == Shape::Short)
      draw_first_lessons(area.cut_left(size::touch + space::tiny, space::tiny));
    draw_body(area, progress, bar);
    first_lessons_.draw_dialog();
    if (leaving_ && confirm(ui(), tr("Leave the class?"), tr("To come back, you need its link."),
                            tr("Leave"), leaving_))
      leave_class();
  }

 private:
  struct OpenLesson {
    Message name;
    std::unique_ptr<Lesson> view;
  };

  const app::Experiments& experiments() const { return app().experiments(); }
  const odds::Experiment& experiment() const { return experiments().experiment(); }
  bool is_at(ClassStage stage) const {
    return experiments().classroom() && experiments().classroom()->stage == stage;
  }
  bool has_first_lessons() const { return first_lessons_.is_open() && !experiments().classroom(); }
  // The views are the charts, any other figures, and then the lessons.
  int first_lesson() const { return results_.more_name().empty() ? 1 : 2; }
  int view_count() const { return first_lesson() + static_cast<int>(lessons_.size()); }

  void draw_heading(Rect& area) {
    const bool narrow = ui().shape() == Shape::Narrow;
    // In one row, the tabs could not grow with the text.
    Rect top = narrow && ui().text_scale() > 1.2F ? area.cut_top(two_rows_of_choices, space::tiny)
                                                  : cut_top_row(ui(), area);
    const Rect present = cut_present_button(top);
    const Rect beside_tabs = narrow ? Rect{} : cut_views(top);
    draw_tabs(top.cut_left(std::min(top.width, widest_tabs)));
    if (has_first_lessons() && ui().shape() != Shape::Short)
      draw_first_lessons(
          area.cut_top(narrow ? 40 : size::touch, narrow ? space::tiny : space::small));
    if (view_count() > 1) draw_views(narrow ? area.cut_top(32, space::tiny) : beside_tabs);
    draw_present_button(present);
  }

  void draw_class_heading(Rect& area) {
    Rect top = cut_top_row(ui(), area);
    const Rect leave = top.cut_right(size::touch, space::small);
    const bool teaches = is_at(ClassStage::Inviting) || is_at(ClassStage::Pooling);
    const Rect present = teaches || presenting_ ? cut_present_button(top) : Rect{};
    const bool narrow = ui().shape() == Shape::Narrow;
    // Until a pupil has begun, the other views would give the answer away.
    const bool has_views = is_at(ClassStage::Running) && experiments().target() > 0;
    const Rect beside = has_views && !narrow ? cut_views(top) : Rect{};
    if (is_at(ClassStage::Running)) draw_number_button(top);
    label(ui(), top, class_title(),
          {.font = ui().is_roomy() ? font::heading : font::body.bold(),
           .role = Role::Heading,
           .may_shorten = true});
    if (has_views) draw_views(narrow ? area.cut_top(32, space::tiny) : beside);
    if (!has_views) view_ = 0;
    draw_present_button(present);
    if (!button(ui(), leave, close_button("class-leave", tr("Leave the class")))) return;
    // Class brings a teacher back, but it would make a teacher of a pupil too.
    leaving_ = !teaches;
    if (teaches) leave_class();
  }

  void leave_class() {
    ui().act([](app::App& app) { app.experiments().change_class({}); });
  }

  std::string class_title() const {
    const app::Classroom& room = *experiments().classroom();
    std::string dice = first_lessons_.dice_name();
    if (room.stage != ClassStage::Pooling) return dice;
    return concat(dice, " · ", tr_n("{count} pupil", "{count} pupils", room.pupils), " · ",
                  each_text(experiment().trial, room.each));
  }

  void draw_number_button(Rect& row) {
    const app::Classroom& room = *experiments().classroom();
    const Button number = {.id = "class-number",
                           .text = tr("Pupil {number}", room.pupil),
                           .name = tr("Pupil {number}: pick another number", room.pupil),
                           .icon = Icon::People};
    if (!button(ui(), row.cut_left(button_width(ui(), number), space::medium), number)) return;
    ui().act([picking = app::Classroom{ClassStage::Picking, room.pupils, room.each}](
                 app::App& app) { app.experiments().change_class(picking); });
  }

  void draw_first_lessons(Rect rect) {
    constexpr float widest = 760;
    Button start =
        tool_button("class-start", tr_in("of pupils", "Class"), Icon::People, rect.is_wide());
    const Rect place =
        rect.is_wide()
            ? rect.cut_right(std::min(button_width(ui(), start), rect.width * 0.26F), space::tiny)
            : rect.cut_bottom(rect.height / 6, space::tiny);
    first_lessons_.draw(rect.cut_left(std::min(rect.width, widest)));
    if (button(ui(), place, start))
      ui().act([](app::App& app) { app.experiments().start_class(); });
  }

  void draw_tabs(Rect rect) {
    std::vector<std::string> tabs;
    int open = 0;
    std::vector<const odds::Experiment*> listed = all_experiments();
    std::erase_if(listed,
                  [](const odds::Experiment* each) { return !each->borrows_tab_of.empty(); });
    for (const odds::Experiment*& each : listed) {
      if (&each->design == &experiment().design || each->design.id == experiment().borrows_tab_of) {
        open = static_cast<int>(tabs.size());
        each = *find_experiment(experiment().design.id);
      }
      tabs.emplace_back(each->tab);
    }
    const auto chosen = segmented(ui(), rect, "odds-experiment", tr("Experiment"), tabs, open);
    if (chosen)
      ui().act([next = listed[*chosen]](app::App& app) { app.experiments().choose(*next); });
  }

  static Rect cut_views(Rect& top) {
    return top.width >= 780 ? top.cut_right(280, space::huge) : top.cut_right(184, space::small);
  }

  void draw_views(Rect rect) {
    std::vector<std::string> names = {tr("Chart")};
    if (!results_.more_name().empty()) names.emplace_back(results_.more_name());
    for (const OpenLesson& lesson : lessons_) names.emplace_back(lesson.name);
    view_ = segmented(ui(), rect, "odds-view", tr_in("noun", "View"), names, view_).value_or(view_);
  }

  Rect cut_present_button(Rect& top) const {
    // By width too, since large text gives a laptop the layout of a phone on its side.
    if (!ui().is_roomy() && ui().viewport().width < 800 && !presenting_) return {};
    return top.cut_right(top.width >= 900 ? 120 : size::touch, space::small);
  }

  void draw_present_button(Rect rect) {
    if (rect.width == 0) return;
    // In a class, the cross beside it leaves that.
    const Icon icon = presenting_ && !experiments().classroom() ? Icon::Close : Icon::Expand;
    Button present =
        tool_button("odds-present", tr_in("verb", "Present"), icon, rect.width > size::touch);
    present.pressed = presenting_;
    if (button(ui(), rect, present) || (presenting_ && ui().key("Escape")))
      presenting_ = !presenting_;
  }

  void draw_body(Rect area, Rect progress, Rect bar) {
    draw_panel(ui().canvas(), area);
    const bool in_class = experiments().classroom().has_value();
    const Ui::Scope region = ui().open({.role = in_class ? Role::Group : Role::Region,
                                        .name = in_class ? "" : experiment().title.text()});
    if (!in_class) describe(ui(), experiment().title, Role::Heading);
    area = area.inset(std::max(ui().gap(), space::medium), ui().gap());
    if (view_ >= view_count()) view_ = 0;
    if (is_at(ClassStage::Inviting)) {
      invitation_.draw_link(area, bar);
    } else if (is_at(ClassStage::Picking)) {
      invitation_.draw_numbers(area);
    } else if (is_at(ClassStage::Pooling)) {
      class_results_.draw(area, progress, bar);
    } else if (view_ >= first_lesson()) {
      lessons_[view_ - first_lesson()].view->draw(ui(), area, bar,
                                                  app().settings().get().four_colour_deck);
    } else {
      draw_results(area, progress, bar);
    }
  }

  void draw_results(Rect area, Rect progress, Rect bar) {
    // An upright phone's bar has no room for Explain, so its results keep their usual form.
    const bool presented = presenting_ && bar.width >= run_buttons_width;
    // A pupil's seed is the class's.
    const bool has_tools = !presented && !experiments().classroom();
    const bool tools_in_bar =
        has_tools && bar.width >= run_buttons_width + space::huge + OddsTools::row_width;
    results_.draw(area, {view_ == 1, presented, has_tools && !tools_in_bar ? &tools_ : nullptr});
    if (experiments().running())
      progress_bar(ui(), progress, tr("Trials"), experiments().progress());
    const Rect explain = presented ? bar.cut_right(96, space::small) : Rect{};
    const Rect buttons = bar.cut_left(std::min(bar.width, run_buttons_width));
    if (const std::int64_t asked = run_buttons(ui(), buttons, experiments()))
      results_.expect(asked);
    if (presented) results_.draw_explain_button(explain);
    if (tools_in_bar) tools_.draw(bar.cut_right(OddsTools::row_width));
  }

  OddsTools tools_{ui(), app()};
  ResultsView results_{ui(), app()};
  FirstLessons first_lessons_{ui(), app()};
  ClassInvitation invitation_{ui(), app()};
  ClassResults class_results_{ui(), app()};
  const odds::Experiment* shown_ = nullptr;
  std::vector<OpenLesson> lessons_;
  int view_ = 0;
  bool presenting_ = false;
  bool leaving_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_odds_screen(Ui& ui, const app::App& app) {
  return std::make_unique<OddsScreen>(ui, app);
}

}  // namespace chance::ui
