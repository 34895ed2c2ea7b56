// The Odds screen's seed, and its buttons to clear, share and download the results.
#pragma once

#include <string>

#include "app/odds/experiments.hpp"
#include "ui/kit/ui.hpp"
#include "ui/screen.hpp"

namespace chance::ui {

class OddsTools : Part {
 public:
  static constexpr float row_width = 560;  // with less they take two rows
  static float height(float width);

  OddsTools(Ui& ui, app::App& app, app::Experiments& experiments)
      : Part(ui, app), experiments_(&experiments) {}

  void draw(Rect rect);

 private:
  void draw_seed(Rect rect);
  void draw_buttons(Rect rect);
  void download();

  app::Experiments* experiments_;
  std::string seed_in_use_;
  std::string typed_;
  std::string fault_;  // why what is typed is no seed
};

}  // namespace chance::ui
