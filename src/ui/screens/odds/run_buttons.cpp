#include "ui/screens/odds/run_buttons.hpp"

#include <array>

#include "app/app.hpp"
#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"

namespace chance::ui {
namespace {

Button run_button(const app::Experiments& experiments, std::size_t index, std::int64_t count) {
  return {.id = concat("odds-run-", index),
          .text = "+" + grouped(count),
          .name = run_text(experiments.experiment().trial, count)};
}

std::int64_t free_buttons(Ui& ui, Rect rect, const app::Experiments& experiments) {
  const float gap = ui.shape() == Shape::Narrow ? space::tiny : space::small;
  const Rect stop = rect.cut_right(ui.shape() == Shape::Narrow ? size::touch : 88, gap);

  const std::array<std::int64_t, 4> counts = {1, 100, 10'000, experiments.experiment().longest_run};
  constexpr std::array shares = {0.16F, 0.21F, 0.28F, 0.35F};  // of the row, to suit the numbers
  const float room = rect.width - 3 * gap;
  std::int64_t asked = 0;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    Button run = run_button(experiments, index, counts[index]);
    // A first lesson begins with few enough to be surprised by.
    if (index == (experiments.experiment().takes_prediction ? 1 : 2))
      run.emphasis = Emphasis::Primary;
    if (button(ui, rect.cut_left(shares[index] * room, gap), run)) asked = counts[index];
  }
  const Button stop_button =
      tool_button("odds-stop", tr("Stop"), Icon::Stop, stop.width > size::touch)
          .disabled_if(!experiments.running());
  if (button(ui, stop, stop_button)) ui.act([](app::App& app) { app.experiments().stop(); });
  return asked;
}

std::int64_t pupil_buttons(Ui& ui, Rect rect, const app::Experiments& experiments) {
  const std::int64_t left = experiments.classroom()->each - experiments.target();
  const Rect all = rect.cut_right(rect.width * 0.56F, space::small);
  std::int64_t asked = 0;
  for (int index = 0; const int count : {1, 10}) {
    // The last ones are the large button's.
    const Button few = run_button(experiments, index, count).disabled_if(count >= left);
    if (button(ui, rect.column(index++, 2, space::small), few)) asked = count;
  }
  const std::string rest =
      left > 0 ? run_text(experiments.experiment().trial, left) : tr("All done");
  return button(ui, all, primary_button("odds-run-rest", rest).disabled_if(left == 0)) ? left
                                                                                       : asked;
}

}  // namespace

std::int64_t run_buttons(Ui& ui, Rect rect, const app::Experiments& experiments) {
  const Ui::Scope group = row_group(ui, rect, tr("Run trials"));
  const std::int64_t asked = experiments.classroom() ? pupil_buttons(ui, rect, experiments)
                                                     : free_buttons(ui, rect, experiments);
  if (asked == 0) return 0;
  ui.act([asked](app::App& app) {
    if (const Status added = app.experiments().add_trials(asked); !added)
      app.notices().warn(added.error().message);
  });
  return asked;
}

}  // namespace chance::ui
