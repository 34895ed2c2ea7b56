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
