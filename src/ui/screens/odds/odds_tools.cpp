#include "ui/screens/odds/odds_tools.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "odds/report.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

Button csv_button() {
  return {.id = "odds-csv", .text = tr("CSV"), .name = tr("Download CSV"), .icon = Icon::Download};
}

app::Action download_csv(const odds::Plan& plan, std::string_view ending, std::string csv) {
  constexpr std::size_t most_characters = 40;  // keeps the file's name short
  std::string subject(plan.design->id);
  if (plan.design->option.read != nullptr) subject += '-' + plan.variant.substr(0, most_characters);
  std::erase_if(subject, [](char each) { return each == '>' || each == '%'; });
  const std::string name = concat("odds-", subject, '-',
                                  plan.seed.text().substr(0, most_characters), '-', ending, ".csv");
  return app::download(name, "text/csv", std::move(csv));
}

float OddsTools::height(float width) {
  return width < row_width ? 2 * size::touch + space::small : size::touch;
}

void OddsTools::draw(Rect rect) {
  constexpr float buttons_width = 300;
  const Ui::Scope group = row_group(ui(), rect, tr("Seed and results"));
  const Rect buttons = rect.width < row_width ? rect.cut_bottom(size::touch, space::small)
                                              : rect.cut_right(buttons_width, space::small);
  draw_seed(rect);
  draw_buttons(buttons);
}

// A seed takes effect as it is typed, so the figures never belong to another than the one shown.
void OddsTools::draw_seed(Rect rect) {
  if (const std::string seed = experiments().plan().seed.text(); seed != seed_in_use_) {
    seed_in_use_ = seed;
    if (trim(typed_) != seed) typed_ = seed;
    fault_.clear();
  }
  const std::string_view caption = tr("Seed:");
  const float width = std::clamp(rect.width / 3, ui().canvas().text_width(caption, font::small),
                                 wanted_width(ui(), caption, font::small));
  label(ui(), rect.cut_left(width, space::small), caption, {font::small, colour::text_muted});
  const Rect renew = rect.cut_right(size::touch, space::small);
  const Field field = {.id = "odds-seed", .name = tr("Seed"), .invalid = !fault_.empty()};
  const FieldChange change = text_field(ui(), rect, field, typed_);
  if (change.edited)
    ui().act(
        [this](app::App& app) { fault_ = app.experiments().use_seed(typed_).error().message; });

  if (button(ui(), renew, tool_button("odds-new-seed", tr("New seed"), Icon::Shuffle))) {
    ui().act([](app::App& app) { app.experiments().use_fresh_seed(); });
  } else if (!fault_.empty() && (change.submitted || ui().focused() != field.id)) {
    ui().act_unasked([this](app::App& app) {
      app.notices().tell(concat(std::exchange(fault_, {}), ' ',
                                tr("The seed is still {seed}.", in_quotes(seed_in_use_))));
      typed_ = seed_in_use_;
      ui().motion().redraw();
    });
  }
}

void OddsTools::draw_buttons(Rect rect) {
  const bool empty = experiments().tally().trials == 0;
  const auto pressed = [&](int index, const Button& tool) {
    return button(ui(), rect.column(index, 3, space::small), tool);
  };
  if (pressed(
          0, {.id = "odds-clear", .text = tr("Clear"), .icon = Icon::Restart, .disabled = empty})) {
    ui().act([](app::App& app) { app.experiments().clear(); });
  }
  if (pressed(
          1,
          {.id = "odds-link", .text = tr("Link"), .name = tr("Copy link"), .icon = Icon::Copy})) {
    ui().act(app::copy(app().transfers().files().address() + experiments().route().fragment(),
                       app::link_copied));
  }
  if (pressed(2, csv_button().disabled_if(empty))) download();
}

void OddsTools::download() {
  const odds::Plan& plan = experiments().plan();
  const odds::Tally& tally = experiments().tally();
  ui().act(download_csv(plan, concat(tally.trials),
                        odds::to_csv(experiments().experiment().report(plan, tally))));
}

}  // namespace chance::ui
