// The Odds screen's seed, and its buttons to clear, share and download the results.
#pragma once

#include <string>

#include "app/odds/experiments.hpp"
#include "ui/kit/ui.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"

namespace chance::ui {

Button csv_button();
// The file is named by the plan, and then by `ending`.
app::Action download_csv(const odds::Plan& plan, std::string_view ending, std::string csv);

class OddsTools : Part {
 public:
  static constexpr float row_width = 560;  // with less they take two rows
  static float height(float width);

  using Part::Part;

  void draw(Rect rect);

 private:
  const app::Experiments& experiments() const { return app().experiments(); }
  void draw_seed(Rect rect);
  void draw_buttons(Rect rect);
  void download();

  std::string seed_in_use_;
  std::string typed_;
  std::string fault_;  // why what is typed is no seed
};

}  // namespace chance::ui
