// The choice under the Dice tab: a coin, one die, two, five, or any.
#pragma once

#include "app/odds/experiments.hpp"
#include "ui/dice/dice_chooser.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/flow.hpp"

namespace chance::ui {

class FirstLessons : Part {
 public:
  using Part::Part;

  void close_dialog() { choosing_ = false; }

  // Whether the open experiment is one of them.
  bool is_open() const;
  // The lesson's name, or for any other dice their notation.
  std::string dice_name() const;
  // In a row, or in a column if `rect` is tall. They have names where there is room.
  void draw(Rect rect);
  // Call it after the rest of the screen.
  void draw_dialog();

 private:
  void choose(const odds::Experiment& experiment, std::string variant);
  void open_dialog();

  DiceChooser chooser_{ui()};
  Flow flow_;
  bool choosing_ = false;
};

}  // namespace chance::ui
