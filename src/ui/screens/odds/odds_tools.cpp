#include "ui/screens/odds/odds_tools.hpp"

#include "base/text.hpp"
#include "odds/report.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/panels.hpp"
#include "ui/widgets/text.hpp"

namespace chance::ui {

float OddsTools::height(float width) {
  return width < row_width ? 2 * size::touch + space::small : size::touch;
}

void OddsTools::draw(Rect rect) {
  constexpr float buttons_width = 300;
  const Ui::Scope group = row_group(ui(), rect, "Seed and results");
  const Rect buttons = rect.width < row_width ? rect.cut_bottom(size::touch, space::small)
                                              : rect.cut_right(buttons_width, space::small);
  draw_seed(rect);
  draw_buttons(buttons);
}

// A seed takes effect as it is typed, so the figures never belong to another than the one shown.
void OddsTools::draw_seed(Rect rect) {
  if (const std::string seed = experiments_->plan().seed.text(); seed != seed_in_use_) {
    seed_in_use_ = seed;
    if (trim(typed_) != seed) typed_ = seed;
    fault_.clear();
  }
  label(ui(), rect.cut_left(size::touch), "Seed:", {font::small, colour::text_muted});
  const Rect renew = rect.cut_right(size::touch, space::small);
  const Field field = {.id = "odds-seed", .name = "Seed", .invalid = !fault_.empty()};
  const FieldChange change = text_field(ui(), rect, field, typed_);
  if (change.edited) fault_ = experiments_->use_seed(typed_).error().message;

  if (button(ui(), renew, {.id = "odds-new-seed", .name = "New seed", .icon = Icon::Shuffle})) {
    experiments_->use_fresh_seed();
  } else if (!fault_.empty() && (change.submitted || ui().focused() != field.id)) {
    app().notices().tell(concat(fault_, " The seed is still ", in_quotes(seed_in_use_), "."));
    typed_ = seed_in_use_;
    fault_.clear();
  }
}

void OddsTools::draw_buttons(Rect rect) {
  const bool empty = experiments_->tally().trials == 0;
  const auto pressed = [&](int index, const Button& tool) {
    return button(ui(), rect.column(index, 3, space::small), tool);
  };
  if (pressed(0, {.id = "odds-clear", .text = "Clear", .icon = Icon::Restart, .disabled = empty})) {
    experiments_->clear();
  }
  if (pressed(1, {.id = "odds-link", .text = "Link", .name = "Copy link", .icon = Icon::Copy})) {
    app().transfers().copy(app().transfers().files().address() + experiments_->route().fragment(),
                           "Link");
  }
  const Button csv = {.id = "odds-csv",
                      .text = "CSV",
                      .name = "Download CSV",
                      .icon = Icon::Download,
                      .disabled = empty};
  if (pressed(2, csv)) download();
}

void OddsTools::download() {
  constexpr std::size_t most_seed_characters = 40;  // keeps the file's name short
  const odds::Plan plan = experiments_->plan();
  const odds::Tally& tally = experiments_->tally();
  const std::string name =
      concat("odds-", plan.design->id, '-', plan.seed.text().substr(0, most_seed_characters), '-',
             tally.trials, ".csv");
  app().transfers().download(name, "text/csv",
                             odds::to_csv(experiments_->experiment().report(plan, tally)));
}

}  // namespace chance::ui
