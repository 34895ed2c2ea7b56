// All of the table's dice that a first visit does not need: sets other than five dice, and the
// dialogs. Its code is in other_dice/, and comes later.
#pragma once

#include <cstdint>
#include <memory>

#include "ui/screen.hpp"
#include "ui/screens/table/result_box.hpp"

namespace chance::ui {

enum class DiceDialog : std::uint8_t { None, Choose, Odds, Check };

class OtherDice {
 public:
  virtual ~OtherDice() = default;

  // Reads the set in the address, and gets its odds.
  virtual void follow(app::App& app) = 0;
  virtual void draw_dice(Rect area, float tumble) = 0;
  // Of the latest roll.
  virtual RollResult result() const = 0;

  virtual void open(DiceDialog dialog) = 0;
  virtual void draw_dialog() = 0;
};

std::unique_ptr<OtherDice> make_other_dice(Ui& ui, const app::App& app);

}  // namespace chance::ui
